import io
import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest

from tests.exports import ISSUE, said, slack_files, write_csv, write_zip
from worldreplay.cli import progress_bars
from worldreplay.cli.progress_bars import BARS
from worldreplay.cli.terminal import say
from worldreplay.timelines.progress import tracked, watcher, working

ERASED = ("\x1b[2K\x1b[?25h\r", "\x1b[?25h\r\x1b[1A\x1b[2K")
"""The line is wiped, and the cursor is shown again, in either order."""


class Terminal(io.StringIO):
    def __init__(self):
        super().__init__()
        self.written = threading.Condition()

    def isatty(self):
        return True

    def write(self, text):
        with self.written:
            self.written.notify_all()
            return super().write(text)

    def shows(self, pattern, within=30):
        with self.written:
            return self.written.wait_for(lambda: re.search(pattern, self.getvalue()), within)


@pytest.fixture
def on_terminal(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(progress_bars, "_TICK_S", 0.001)

    @contextmanager
    def shown(delay):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stderr", terminal := Terminal())
            patch.setattr(progress_bars, "_DELAY_S", delay)
            with BARS.shown():
                yield terminal

    return shown


@pytest.fixture
def counted():
    """How far each piece of work had come when it ended, and its total."""
    ended = {}

    @contextmanager
    def watch(work):
        yield
        ended[work.label] = (work.done, work.total)

    token = watcher.set(watch)
    yield ended
    watcher.reset(token)


def test_long_work_shows_the_time_left_and_leaves_results_and_the_terminal_clean(on_terminal, capsys):
    with on_terminal(delay=0) as terminal:
        for step in tracked(range(4), "Sorting [b]"):
            assert terminal.shows(f"{step}/4")
        say("result " * 30)
    assert terminal.shows(r"Sorting \[b\].* 3/4, 0:\d\d:\d\d left")
    assert terminal.getvalue().endswith(ERASED)
    assert capsys.readouterr().out == "result " * 30 + "\n"


def test_an_error_takes_down_the_bar_of_a_loop_that_it_left_unfinished(on_terminal):
    with pytest.raises(KeyboardInterrupt), on_terminal(delay=0) as terminal:
        next(steps := tracked(range(4), "Sorting"))
        assert terminal.shows("Sorting")
        raise KeyboardInterrupt
    assert (drawn := terminal.getvalue()).endswith(ERASED)
    steps.close()
    assert terminal.getvalue() == drawn


def test_work_that_ends_within_the_delay_draws_nothing(on_terminal):
    with on_terminal(delay=3600) as terminal, working("Sorting"):
        assert not terminal.shows("Sorting", within=0.02)
    assert terminal.getvalue() == ""


def test_off_a_terminal_nothing_is_watched_or_counted():
    with BARS.shown(), working("Sorting", lambda: pytest.fail("it was counted")) as work:
        assert (watcher.get(), work.total) == (None, None)


def test_imports_and_a_first_compile_count_up_to_their_totals(cli, counted, tmp_path, monkeypatch):
    monkeypatch.setenv("WORLDREPLAY_CACHE_DIR", str(tmp_path / "cache"))
    export = write_zip(tmp_path / "slack.zip", slack_files([said(0), said(1), said(2)]))
    assert cli("import", "slack", export, "--out", "acme").code == 0
    assert cli("import", "linear", write_csv(tmp_path / "issues.csv", [ISSUE]), "--into", "acme").code == 0
    assert counted.pop("Importing") == (0, None)
    assert counted["Replaying messages"] == (3, 3)
    assert {"Reading files", "Reading issues", "Replaying changes", "Writing events", "Compiling"} <= counted.keys()
    assert [label for label, (done, total) in counted.items() if not 0 < done == total] == []


def test_help_loads_nothing_heavy_on_a_terminal():
    ours, theirs = os.openpty()
    code = "import atexit, sys, worldreplay.cli as cli; atexit.register(lambda: print(*sys.modules)); cli.main()"
    with open(ours), open(theirs) as stderr:  # noqa: PTH123
        printed = subprocess.run([sys.executable, "-c", code, "--help"], stdout=subprocess.PIPE, stderr=stderr)
    assert {b"typer", b"rich", b"pydantic", b"mcp"} & set(printed.stdout.split()) == {b"typer"}
