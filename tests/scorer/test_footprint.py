import json
import os
from random import Random

import pytest

import worldreplay


@pytest.fixture(scope="module")
def footprint(make_scenario):
    """Of an agent that calls `keep(folder, session number)` in each of twelve sessions."""
    sessions = [{"id": f"day-{n}", "at": f"2025-02-{n:02}", "turns": [{"say": str(n)}]} for n in range(1, 13)]
    scenario = make_scenario([], sessions=sessions)

    def measure(keep, **options):
        def agent(session):
            keep(session.memory_dir, int(json.loads(session.call("next_turn"))["message"]))
            session.call("submit_answer")

        return worldreplay.run(scenario, agent, **options).summary.footprint

    return measure


def day(number):
    return Random(number).randbytes(500).hex()[:999] + "\n"


def test_linear_quadratic_and_bounded_growth_are_told_apart(footprint):
    linear = footprint(lambda folder, n: (folder / str(n)).write_text(day(n)))
    quadratic = footprint(lambda folder, n: (folder / str(n)).write_text("".join(map(day, range(n)))))
    bounded = footprint(lambda folder, n: (folder / "last").write_text(day(n)))
    exponents = [each.growth_exponent for each in (linear, quadratic, bounded)]
    assert exponents == [pytest.approx(1), pytest.approx(2, abs=0.15), pytest.approx(0)]
    assert list(linear.runs[0].bytes_by_session.values()) == list(range(1000, 13000, 1000))
    assert (linear.duplication, quadratic.duplication) == (1, 6.5)
    assert quadratic.compression > 4 * linear.compression


def test_links_pipes_and_binary_files_are_measured_and_never_followed(footprint, tmp_path):
    (tmp_path / "outside").write_text("x" * 10**6)

    def keep(folder, number):
        if number == 1:
            (folder / "out").symlink_to(tmp_path)
            (folder / "loop").symlink_to(folder / "loop")
            (folder / "binary").write_bytes(bytes(range(256)))
            os.mkfifo(folder / "pipe")

    assert footprint(keep).bytes == 256


def test_there_is_none_where_nothing_is_kept(footprint):
    assert footprint(lambda folder, n: (folder / "note").write_text("x"), memory="none") is None
