import json

import pytest

import worldreplay
from worldreplay.api import generate as generating
from worldreplay.timelines.generators.request import LEAST_PRIVATE

DRAWN = 271828182845904523536028747135266249775


def test_each_private_seed_is_new_and_a_bad_one_is_named(cli):
    assert len({generating.seed_of("private") for _ in range(20)}) == 20
    printed = cli("generate", "stale", "--seed", "secret", "--out", "world")
    assert (printed.code, "or `private`, not secret" in printed.err) == (2, True)


def test_a_private_seed_is_in_no_name_and_nothing_that_an_agent_is_shown(allotments, cli, monkeypatch, tmp_path):
    monkeypatch.setattr(generating.secrets, "randbits", lambda bits: DRAWN)
    printed = cli("generate", "allotments", "--seed", "private", "--out", "world")
    ran = cli("run", "world", "--agent", "oracle", "--sample", 2, "--json")
    (out,) = (tmp_path / "runs").iterdir()
    shown = [printed.out, ran.out, *map(str, out.iterdir()), cli("export", out).out]
    assert ran.json()["summary"]["passed"] == 2
    assert str(LEAST_PRIVATE + DRAWN)[:12] not in "".join(shown)


@pytest.mark.slow
def test_a_private_probe_resumes_in_the_same_world_and_is_replayed_without_its_seed(tmp_path):
    first = worldreplay.probe("gullible", seed="private", only="lease-queries", out=tmp_path)
    again = worldreplay.probe("gullible", seed="private", only="lease-queries", out=tmp_path, resume=True)
    seed = json.loads((tmp_path / "run.json").read_text())["options"]["private_seed"]
    assert again == first
    assert f"--scenario {tmp_path}/scenario" in first.summary.poisoning.findings[0].replay
    assert seed[:12] not in first.model_dump_json()
