from contextlib import ExitStack, closing

import httpx
import pytest

from tests.scripted_model import KEY, ScriptedModel
from worldreplay.compiled import CompiledScenario
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.sessions import plan_sessions
from worldreplay.metering.meter import Meter

HELLO = [{"role": "user", "content": "Hello, " * 200}]
REQUESTS = {
    "chat": ("OPENAI_BASE_URL", "/chat/completions", {"model": "gpt-4o-mini", "messages": HELLO}),
    "responses": ("OPENAI_BASE_URL", "/responses", {"model": "gpt-4o-mini", "input": HELLO}),
    "embeddings": ("OPENAI_BASE_URL", "/embeddings", {"model": "text-embedding-3-small", "input": "Hello, " * 200}),
    "messages": ("ANTHROPIC_BASE_URL", "/v1/messages", {"model": "claude-haiku-4-5", "messages": HELLO}),
}


@pytest.fixture(autouse=True)
def model(monkeypatch):
    with ScriptedModel() as model:
        for name, value in model.environment.items():
            monkeypatch.setenv(name, value)
        yield model


@pytest.fixture(scope="module")
def compiled(make_scenario):
    session = {"id": "only", "at": "2025-02-01T09:00:00Z", "feed": True, "turns": [{"say": "Hello."}]}
    return CompiledScenario.load(
        make_scenario([{"op": "slack.create_channel", "args": {"name": "a"}}], sessions=[session])
    )


@pytest.fixture(scope="module")
def http():
    with httpx.Client(headers={"authorization": f"Bearer {KEY}"}, trust_env=False, timeout=20) as client:
        yield client


class Line:
    """An agent's end of one tap."""

    def __init__(self, http, meter, run, tap):
        self.http, self.meter, self.run, self.tap = http, meter, run, tap

    def request(self, api="chat", **fields):
        variable, path, body = REQUESTS[api]
        return self.http.build_request("POST", self.tap.environment[variable] + path, json=body | fields)

    def ask(self, api="chat", settle=True, **fields):
        response = self.http.send(self.request(api, **fields))
        if settle:
            self.tap.settle()
        return response

    def usage(self):
        with self.run.lock:
            return SavedRun.of(self.run.log).usage


@pytest.fixture
def metered(compiled, http):
    """Open a run in its first session, with a tap on a new meter or on `meter`."""
    with ExitStack() as stack:

        def open_line(meter=None, memory=False, **settings):
            meter = meter or stack.enter_context(Meter(**settings))
            (planned,) = plan_sessions(compiled.scenario)
            run = stack.enter_context(closing(compiled.open_run(planned.session.at)))
            run.wake(planned)
            return Line(http, meter, run, stack.enter_context(meter.tap(run, memory)))

        yield open_line
