import pytest

import worldreplay
from tests.reported_runs import MUDDLED, SHARP, make_refunds, run_full_of_markup, run_replies, run_unfinished, scripted


@pytest.fixture(scope="session")
def refunds(make_scenario):
    return make_refunds(make_scenario)


@pytest.fixture(scope="session")
def runs(tmp_path_factory):
    return tmp_path_factory.mktemp("runs")


@pytest.fixture
def run_with(refunds, tmp_path):
    return lambda replies, **options: run_replies(refunds, tmp_path / "run", replies, **options)


@pytest.fixture(scope="session")
def muddled(refunds, runs):
    """It leaves out of its notes whatever names Omar."""
    return run_replies(refunds, runs / "muddled", MUDDLED, notes=lambda text: text * ("Omar" not in text), cost_usd=0.1)


@pytest.fixture(scope="session")
def sharp(refunds, runs):
    return run_replies(refunds, runs / "sharp", SHARP, cost_usd=0.5, repeat=2)


@pytest.fixture(scope="session")
def oracle(refunds, runs):
    worldreplay.run(refunds, "oracle", out=runs / "oracle")
    return runs / "oracle"


@pytest.fixture(scope="session")
def unfinished(refunds, runs):
    return run_unfinished(refunds, runs / "unfinished")


@pytest.fixture(scope="session")
def markup(runs, make_scenario):
    return run_full_of_markup(make_scenario, runs / "markup")


@pytest.fixture(scope="session")
def quiz(make_scenario, tmp_path_factory):
    """Runs of 40 separate questions, by how many the agent gets wrong."""
    turns = [{"id": f"q{n}", "ask": f"Say <{n}>.", "answer": {"type": "number", "value": n}} for n in range(40)]
    scenario = make_scenario([], apps=["slack"], sessions=[{"id": "s", "at": "2025-02-01", "turns": turns}])
    folder = tmp_path_factory.mktemp("quiz")
    for wrong in (0, 2, 12):
        worldreplay.run(scenario, scripted({f"<{n}>": str(n) for n in range(wrong, 40)}), out=folder / str(wrong))
    return folder
