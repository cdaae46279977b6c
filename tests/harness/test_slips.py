from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("score nowhere", "nowhere: this is not a run: there is no such folder."),
        ("score runs", "runs: this is not a run: it holds runs. Name one of them, such as runs/first."),
        ("score .", "this is not a run: it has no run.json."),
        ("serve nothing --allow nowhere", "nowhere: --allow names no folder."),
        ("call URL", "protocol. Is `worldreplay serve` running?"),
    ],
)
def test_a_slip_is_named_in_one_line(cli, words, said):
    Path("runs/first").mkdir(parents=True)
    Path("runs/first/run.json").touch()
    code, out, err = cli(*words.split())
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert said in err
