name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # Debian 12, because the program needs a glibc as new as the one it was built on.
    container: python:3.11-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v5
        with:
          name: download-linux
          path: dist/*.tar.gz*
          if-no-files-found: error
      - if: failure()
        uses: actions/upload-artifact@v5
        with:
          name: smoke-test-pictures
          path: build/smoke

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        include:
          - runner: windows-latest
            python: "3.13"
            program: lost-grace-console.exe
          - runner: macos-15 # Apple silicon
            python: "3.12"
            program: Lost Grace.app/Contents/MacOS/lost-grace
          - runner: macos-15-intel
            python: "3.12"
            program: Lost Grace.app/Contents/MacOS/lost-grace
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python run.py test
      - if: github.ref_type == 'tag'
        name: Build, and verify the recorded games with the built program
        env:
          PROGRAM: ${{ matrix.program }}
        run: |
          python run.py build
          built=(dist/*/"$PROGRAM")
          for replay in tests/storage/fixtures/catalogue/*.lgreplay; do
            "${built[0]}" replay "$replay" --verify >/dev/null
          done
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v5
        with:
          name: download-${{ matrix.runner }}
          path: |
            dist/*.zip*
            dist/*.tar.gz*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, other-systems]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          pattern: download-*
          merge-multiple: true
      - name: Draft a release, if the tag is the game's version
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum --check ./*.sha256
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes "lost-grace-${GITHUB_REF_NAME#v}"-*
