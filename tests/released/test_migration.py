"""A run that format 1 saved with one of two sessions done. Its world numbered records otherwise than today's."""

import json
import shutil
from pathlib import Path

import pytest

import worldreplay
from worldreplay.environments.log.folder import Manifest


def agent(session):
    turn = json.loads(session.call("next_turn"))
    session.call("slack_read_channel", channel_id="C0000000001")
    session.call("linear_get_issue", id="SHOP-1")
    if not turn["answer_format"]:
        session.call("linear_save_issue", id="SHOP-1", priority=1)
        session.call("slack_send_message", channel_id="C0000000001", message="Noted.")
    session.call("linear_get_issue", id="SHOP-1")
    session.call("submit_answer", answer="chen")


@pytest.fixture
def halted(tmp_path):
    return shutil.copytree(Path(__file__).with_name("halted-format-1"), tmp_path / "halted")


def numbers(out):
    [(_, saved)] = Manifest.read(out).saved(out)
    overlay = json.loads(saved.blob(saved.attempts[-1].overlay))
    return [(call.shown, call.bases) for call in saved.calls], [entry[3:] for entry in overlay["entries"]]


@pytest.mark.parametrize("way", ["resume", "resume twice", "from", "resume and from"])
def test_it_goes_on_as_if_today_had_begun_it(halted, tmp_path, way):
    scenario, out = halted / "scenario", halted / "run"
    worldreplay.run(scenario, agent, out=tmp_path / "new")
    for _ in range(way.count("resume") + way.count("twice")):
        score = worldreplay.run(scenario, agent, out=out, resume=True)
    if "from" in way:
        score = worldreplay.run(scenario, agent, out=(out := tmp_path / "on"), start_from=f"{halted / 'run'}@january")

    assert numbers(out) == numbers(tmp_path / "new")
    assert [(task.status, task.evidence_seen) for task in score.tasks] == [("passed", True)]
