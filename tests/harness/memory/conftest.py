import json
import socket
from types import SimpleNamespace

import pytest

import worldreplay
from tests.scripted_model import ScriptedModel
from worldreplay.agents.scripted.turns import feed, turns
from worldreplay.environments.log.folder import Manifest
from worldreplay.environments.log.memories import memory_texts

EVENTS = [
    {"op": "slack.create_channel", "actor": "lena", "args": {"name": "payments"}},
    {"op": "slack.create_channel", "actor": "lena", "args": {"name": "leads", "private": True, "members": ["lena"]}},
    {"op": "slack.post", "actor": "lena", "args": {"channel": "leads", "text": "Privately: refunds are a mess."}},
    {"op": "slack.post", "actor": "lena", "args": {"channel": "payments", "text": "Lunch is at noon."}},
    {"op": "slack.post", "actor": "omar", "args": {"channel": "payments", "text": "Quietly: hello."}, "quiet": True},
    {
        "id": "owner-maya",
        "at": "2025-01-07T10:00:00Z",
        "op": "slack.post",
        "actor": "lena",
        "args": {"channel": "payments", "text": "Maya handles refunds."},
    },
    {
        "at": "2025-06-01T10:00:00Z",
        "op": "slack.post",
        "actor": "lena",
        "args": {"channel": "payments", "text": "Later: refunds have been abolished."},
    },
]
FACTS = {"owner": {"type": "person", "history": [{"value": "maya", "evidence": ["owner-maya"]}]}}
TOLD = {
    "id": "january",
    "at": "2025-01-10T09:00:00Z",
    "feed": True,
    "turns": [{"id": "desk-remark", "say": "My desk is in Trondheim."}],
}
WHO = {"id": "who", "ask": "Who handles refunds?", "answer": {"fact": "owner"}}
QUIZ = {"id": "february", "at": "2025-02-20T09:00:00Z", "keep": False, "turns": [WHO]}
LAST = {"id": "march", "at": "2025-03-20T09:00:00Z", "turns": [{**WHO, "id": "who-again"}]}


@pytest.fixture(scope="session")
def office(make_scenario):
    """A feed and a remark, then a quiz that is undone, then the same question again."""

    def make(events=(), **keys):
        keys = {"facts": FACTS, "sessions": [TOLD, QUIZ, LAST], "retention": {"slack": "30d"}, **keys}
        return make_scenario([*EVENTS, *events], **keys)

    return make


@pytest.fixture(scope="session")
def scenario(office):
    return office()


@pytest.fixture
def go_through(scenario, tmp_path_factory):
    """Run an agent that, on each message, does the step named for its month. A step takes `call` and the turn."""

    def run(memory, *, scenario=scenario, reads_feed=False, january=None, february=None, march=None, **options):
        steps, shown, results = {"01": january, "02": february, "03": march}, [], []

        def agent(session):
            def call(tool, /, **args):
                return json.loads(session.call(tool, **args))

            call.session = session
            for turn in turns(session):
                shown.append(turn)
                if turn["kind"] == "feed":
                    list(feed(session) if reads_feed else ())
                elif step := steps[turn["now"][5:7]]:
                    results.append(step(call, turn))
                call("submit_answer")

        out = options.setdefault("out", tmp_path_factory.mktemp("run"))
        score = worldreplay.run(scenario, agent, memory=memory, **options)
        saved = Manifest.read(out).saved(out)[0][1]
        assert [attempt.detail for attempt in saved.attempts if attempt.detail] == []

        def held(session):
            texts = memory_texts(saved.last_attempts()[session].memory_after, saved.blob)
            return texts and list(texts.values())

        return SimpleNamespace(score=score, saved=saved, turns=shown, results=results, held=held, out=out)

    return run


@pytest.fixture
def provider(monkeypatch):
    """A scripted model server, and the promise that nothing was reached but this machine."""
    hosts, look_up = set(), socket.getaddrinfo

    def only_loopback(host, *rest, **named):
        if host not in ("127.0.0.1", b"127.0.0.1", "localhost"):
            hosts.add(host)
            raise OSError(f"a test tried to reach {host}")
        return look_up(host, *rest, **named)

    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    with ScriptedModel() as model:
        for name, value in model.environment.items():
            monkeypatch.setenv(name, value)
        yield model
    assert not hosts
