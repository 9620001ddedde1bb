"""Prints warnings on standard error, so that they never mix with a command's result."""

import sys
from collections.abc import Iterable


def print_warnings(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)
