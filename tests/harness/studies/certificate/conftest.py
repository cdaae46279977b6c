import pytest

from worldreplay.compiled import CompiledScenario
from worldreplay.studies.certificate import certify

HISTORY = [
    {"op": "slack.create_channel", "id": "pay", "actor": "lena", "args": {"name": "payments"}},
    {"op": "linear.create_team", "args": {"key": "PAY", "name": "Payments"}},
]


@pytest.fixture(scope="session")
def world_of(make_scenario):
    """Slack keeps 30 days. The feed of `january` offers what came by 10 January, and `march` asks the turns."""

    def write(events, facts, turns, *, january=None, march=None, **keys):
        sessions = [
            {"id": "january", "at": "2025-01-10T09:00:00Z", "feed": True, **(january or {})},
            {"id": "march", "at": "2025-03-20T09:00:00Z", "turns": turns, **(march or {})},
        ]
        keys = {"retention": {"slack": "30d"}, **keys}
        return make_scenario([*HISTORY, *events], facts=facts, sessions=sessions, **keys)

    return write


@pytest.fixture(scope="session")
def certificate_of(world_of):
    return lambda *parts, **keys: certify(CompiledScenario.load(world_of(*parts, **keys)))


@pytest.fixture(scope="session")
def post():
    def event(id, text, day="01-07", **keys):
        args = {"channel": "payments", "text": text}
        return {"op": "slack.post", "id": id, "at": f"2025-{day}T09:00:00Z", "actor": "lena", "args": args, **keys}

    return event
