"""A long compile forgets what it has written, and looks it up again. Here it does so every few events."""

import sqlite3
from contextlib import closing

import pytest

from worldreplay.compiled import CompiledScenario
from worldreplay.environments.store import draft, packing
from worldreplay.timelines.errors import InputError

CHANNEL = {"op": "slack.create_channel", "id": "made", "args": {"name": "general"}}
POSTS = [{"op": "slack.post", "id": f"post-{n}", "args": {"channel": "general", "text": "Hello"}} for n in range(20)]


def forget_often(monkeypatch):
    monkeypatch.setattr(draft, "_MOST_RECENT", 4)
    monkeypatch.setattr(draft, "_BATCH", 3)


def compiled(cache, monkeypatch):
    monkeypatch.setenv("WORLDREPLAY_CACHE_DIR", str(cache))
    CompiledScenario.load("quarter")
    [file] = cache.glob("worlds/*.db")
    with closing(sqlite3.connect(file)) as connection:
        return [
            connection.execute(f"SELECT * FROM {table}").fetchall() for table in ("block", "moment", "named", "version")
        ]


def test_the_world_is_the_same(tmp_path, monkeypatch):
    whole = compiled(tmp_path / "whole", monkeypatch)
    forget_often(monkeypatch)
    assert compiled(tmp_path / "forgetful", monkeypatch) == whole


def test_packed_records_read_as_plain_ones_do(tmp_path, monkeypatch):
    def contents(cache):
        monkeypatch.setenv("WORLDREPLAY_CACHE_DIR", str(cache))
        world = CompiledScenario.load("quarter").world
        [file] = cache.glob("worlds/*.db")
        with closing(sqlite3.connect(file)) as connection:
            rows = connection.execute("SELECT id, length(data) FROM version").fetchall()
        return [world.version(number) for number, _ in rows], sum(size for _, size in rows)

    plain, plain_size = contents(tmp_path / "plain")
    monkeypatch.setattr(packing, "_SAMPLES", 20)
    forget_often(monkeypatch)
    packed, packed_size = contents(tmp_path / "packed")
    assert packed == plain
    assert packed_size < plain_size


@pytest.mark.parametrize(
    ("last", "cause"),
    [
        (POSTS[0], "another event already has the id 'post-0'"),
        ({"op": "slack.pin", "args": {"message": "posst-1"}}, "no earlier event has the id .* Did you mean 'post-1'"),
        ({"op": "slack.pin", "args": {"message": "made"}}, "event 'made' is about slack.channel, not slack.message"),
    ],
)
def test_so_are_the_errors(make_scenario, monkeypatch, last, cause):
    forget_often(monkeypatch)
    with pytest.raises(InputError, match=cause):
        CompiledScenario.load(make_scenario([CHANNEL, *POSTS, last]))
