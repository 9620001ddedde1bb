from tools.balance.results import Entry, Result, Results, fought


def result_of(entry):
    fights = {"wolf_path": {"fights": 1, "wounds": entry.seed}, "toll_knight": {"fights": 1}}
    return Result(entry, True, 1.5, 0, {"limgrave": 7}, {"words": 9}, {"planner": fights})


def test_a_run_that_is_in_the_file_is_not_played_again(tmp_path):
    path, played = tmp_path / "runs.jsonl", []

    def player(entry):
        played.append(entry)
        return result_of(entry)

    first, second = Entry("planner", "bandit", 1), Entry("planner", "bandit", 1, "gentle")
    Results(path, player).of(first)
    taken_up = Results(path, player)
    assert [taken_up.of(one) for one in (first, second, second)] == [
        result_of(one) for one in (first, second, second)
    ]
    assert played == [first, second]


def test_only_the_named_fights_are_added_up():
    runs = [result_of(Entry("planner", "bandit", seed)) for seed in (3, 4)]
    assert fought(runs, "planner", ["wolf_path", "never_met"]) == {"fights": 2, "wounds": 7}
