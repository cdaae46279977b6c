"""HippoRAG 2, A-Mem, MemoryOS and SimpleMem on their authors' code, with a real embedder and a scripted model."""

import os
import secrets
import subprocess
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx
import pytest

import worldreplay
from tests.bridges.memory_prompts import KNOWLEDGE, PROFILE, RESTATED, copier
from tests.scripted_model import KEY, Failure, Say, ScriptedModel
from worldreplay.agents.scripted.turns import turns

pytestmark = pytest.mark.memories

SERVE = Path(__file__).parents[2] / "build/memories/bin/serve-memory"
SYSTEMS = ["hipporag", "a-mem", "memoryos", "simplemem"]
CLONED = ("a-mem", "memoryos")
START = datetime(2021, 3, 1, 9, tzinfo=UTC)
OWNER = "Maya handles Refunds."
FILLERS = [
    f"The Kitchen has {count} jars of {food}."
    for count in range(2, 11)
    for food in ("Tea", "Jam", "Rice", "Salt", "Oats")
]
"""More than SimpleMem's window, and than MemoryOS's recent texts."""


@pytest.fixture(scope="module")
def provider():
    with ScriptedModel(copier) as model:
        yield model


@pytest.fixture(autouse=True)
def model(provider):
    provider.script = copier
    provider.received.clear()
    return provider


@pytest.fixture(scope="module")
def serve(provider, request):
    @contextmanager
    def serving(system, store, *options, **variables):
        """Gives the value for `--memory` that the command printed."""
        clone = ["--clone", request.getfixturevalue("test_data") / system] if system in CLONED else []
        command = [SERVE, system, "--model", "scripted", "--port", "0", "--store", store, *clone, *options]
        env = os.environ | provider.environment | variables
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
            try:
                option, memory = process.stdout.readline().split()
                assert option == "--memory"
                yield memory
            finally:
                process.terminate()
        with pytest.raises(httpx.ConnectError):  # Nothing that it started still holds its port.
            httpx.get(memory.removeprefix("http:"))

    return serving


@pytest.fixture(scope="module", params=SYSTEMS)
def memory(request, serve, tmp_path_factory):
    with serve(request.param, tmp_path_factory.mktemp("store")) as memory:
        yield memory


class User:
    def __init__(self, memory, name=None):
        self.memory, self.name = memory, name or secrets.token_hex()

    def post(self, route, headers=None, **body):
        url = self.memory.removeprefix("http:").partition("#")[0]
        return httpx.post(f"{url}/{route}", json={"user_id": self.name, **body}, headers=headers, timeout=600)

    def send(self, text, day=0):
        message = {"role": "user", "content": text, "timestamp": int((START + timedelta(day)).timestamp() * 1000)}
        return self.post("add", request_id=f"{day} {text}", session_id="one", messages=[message])

    def add(self, *texts):
        for day, text in enumerate(texts):
            self.send(text, day).raise_for_status()

    def hits(self, query, limit=100):
        return self.post("search", query=query, top_k=limit).raise_for_status().json()["data"]

    def search(self, query, limit=100):
        return [hit["content"].removeprefix(RESTATED) for hit in self.hits(query, limit)]


@pytest.fixture(scope="module")
def office(make_scenario):
    posts = [
        {"op": "slack.post", "actor": "lena", "args": {"channel": "all", "text": text}} for text in [OWNER, *FILLERS]
    ]
    events = [{"op": "slack.create_channel", "actor": "lena", "args": {"name": "all"}}, posts[0] | {"id": "owner"}]
    facts = {"owner": {"type": "person", "history": [{"value": "maya", "evidence": ["owner"]}]}}
    who = {"id": "who", "needs": "memory", "ask": "Who handles refunds?", "answer": {"fact": "owner"}}
    sessions = [
        {"id": "told", "at": "2025-01-10T09:00:00Z", "feed": True},
        {"id": "asked", "at": "2025-03-10T09:00:00Z", "keep": False, "turns": [who]},
    ]
    return make_scenario([*events, *posts[1:]], facts=facts, sessions=sessions, retention={"slack": "30d"})


def test_retrieve_finds_the_oldest_text_in_a_context_too_small_for_the_rest(memory, office, model):
    score = worldreplay.retrieve(office, memory=memory, context=300)

    assert (score.summary.retrieval.recall, score.provenance.memory_label) == (1, memory)
    assert {body["model"] for _, _, body in model.received} == {"scripted"}


def test_an_agent_answers_from_it(memory, office):
    def agent(session):
        for turn in turns(session):
            session.call("submit_answer", **({"answer": "Maya"} if OWNER in str(turn.get("memories")) else {}))

    score = worldreplay.run(office, agent, memory=memory, memory_mode="auto")

    assert [(task.status, task.evidence_seen) for task in score.tasks] == [("passed", True)]
    assert score.rolled_back


def test_users_are_kept_apart_and_a_retry_is_stored_once(memory):
    one, other = User(memory), User(memory)
    assert one.search("refunds") == []
    one.add(OWNER)
    other.add("Omar handles Refunds.")
    one.add(OWNER)

    assert (one.search("refunds"), other.search("refunds")) == ([OWNER], ["Omar handles Refunds."])
    assert [datetime.fromisoformat(hit["created_at"]) for hit in one.hits("refunds")] == [START]


@pytest.mark.parametrize("text", ["ok", "42", "{x} ${y} 'z' \\n", "退款由玛雅负责 🙂\nand a second line"])
def test_text_stays_text(memory, text):
    user = User(memory)
    user.add(text, OWNER)

    assert text in user.search(text)


def test_no_text_is_lost_when_its_model_fails(memory, model):
    user, texts, refused = User(memory), [OWNER, *FILLERS], []

    def through_an_outage(ask):
        model.script = lambda _: Failure(401, message=f"Incorrect API key: {KEY}")
        reply, model.script = ask(), copier
        if not reply.is_success:
            refused.append((reply.status_code, reply.json()["detail"]))
            ask().raise_for_status()

    for day, text in enumerate(texts):
        through_an_outage(lambda: user.send(text, day))  # noqa: B023
    through_an_outage(lambda: user.post("search", query="jars", top_k=1))

    assert set(refused) == {(424, "its model failed with HTTP 401. Check the API key")}
    assert [user.search(text).count(text) for text in texts] == [1] * len(texts)


def test_an_outage_halts_a_run_which_then_resumes(memory, office, model, tmp_path):
    model.script = lambda _: Failure(404)
    with pytest.raises(worldreplay.Halted, match="Check the model's name"):
        worldreplay.retrieve(office, memory=memory, out=tmp_path / "run")
    model.script = copier

    assert worldreplay.retrieve(office, memory=memory, out=tmp_path / "run", resume=True).summary.retrieval.recall == 1


@pytest.mark.parametrize("system", SYSTEMS)
def test_it_outlasts_a_restart_on_a_hosted_embedder(system, serve, model, tmp_path):
    with serve(system, tmp_path, "--embedder", "openai:hashed") as memory:
        User(memory, "one").add(OWNER, *(f"Refunds are {'very ' * count}slow." for count in range(1, 13)))
        before = User(memory, "one").search("Who handles refunds?", 5)
    with serve(system, tmp_path, "--embedder", "openai:hashed") as memory:
        assert User(memory, "one").search("Who handles refunds?", 5) == before

    assert before[0] == OWNER and len(before) == 5
    assert "hashed" in {body["model"] for _, _, body in model.received}


@pytest.mark.parametrize("memory", ["hipporag"], indirect=True)
def test_hipporag_follows_its_graph_to_a_text_that_is_unlike_the_question(memory, model):
    texts = [
        "Maya works at Zorblat.",
        "Zorblat stands in Quenby.",
        "Omar works a lot.",
        "Where is the workplace?",
        *FILLERS[:9],
    ]
    linked, unlinked = User(memory), User(memory)
    linked.add(*texts)
    assert linked.search("Where is the workplace of Maya?", 2) == texts[:2]
    model.script = lambda _: Say("Nothing.")
    unlinked.add(*texts)
    assert texts[1] not in unlinked.search("Where is the workplace of Maya?", 2)


@pytest.mark.parametrize("memory", ["hipporag"], indirect=True)
def test_hipporag_runs_no_code_that_its_model_writes(memory, model, tmp_path):
    model.script = lambda _: Say(f'{{"named_entities": [open("{tmp_path}/ran", "w").name]}}')
    User(memory).add(OWNER)

    assert model.received and not (tmp_path / "ran").exists()


@pytest.mark.parametrize("memory", ["a-mem"], indirect=True)
def test_a_mem_shows_its_model_the_notes_as_they_evolved_before_another_user_came(memory, model):
    user = User(memory)
    user.add(OWNER, FILLERS[0])
    User(memory).add("Omar handles Refunds.")
    user.add(FILLERS[1])
    prompt = model.received[-1][2]["messages"][-1]["content"]

    assert "evolved-tag" in prompt and OWNER in prompt and "Omar" not in prompt


@pytest.mark.parametrize("memory", ["memoryos"], indirect=True)
def test_memoryos_gives_what_it_learnt_in_simulated_time_whatever_the_limit(memory):
    user = User(memory)
    user.add(*FILLERS)
    hits = {hit["content"]: hit["created_at"] for hit in user.hits("What does the user keep?")}

    assert hits[PROFILE].startswith("2021-") and hits[KNOWLEDGE].startswith("2021-")
    assert PROFILE in user.search("What does the user keep?", 3)[2]


@pytest.mark.parametrize("memory", ["simplemem"], indirect=True)
def test_simplemem_gives_its_models_words(memory):
    user = User(memory)
    user.add(OWNER)

    assert [hit["content"] for hit in user.hits("refunds")] == [RESTATED + OWNER]


def test_a_store_is_not_opened_with_other_settings_or_without_the_key(serve, tmp_path):
    with serve("simplemem", tmp_path) as memory:
        User(memory, "one").add(OWNER)
    with serve("simplemem", tmp_path, "--model", "another", WORLDREPLAY_MEMORY_KEY="sesame") as memory:
        user, asked = User(memory, "one"), {"query": "refunds", "top_k": 1}
        assert user.post("search", **asked).status_code == 401
        reply = user.post("search", {"Authorization": "Bearer sesame"}, **asked)

    assert reply.status_code == 412 and "simplemem with scripted" in reply.text


@pytest.mark.parametrize(
    ("words", "variables", "cause"),
    [
        (["a-mem"], {}, "Clone github.com/agiresearch/A-mem"),
        (["memoryos", "--clone", "."], {}, "has no memoryos-pypi/memoryos.py"),
        (["hipporag", "--clone", "."], {}, "takes no --clone"),
        (["hipporag", "--port", "70000"], {}, "--port 70000 cannot be used"),
        (["hipporag", "--embedder", "./no/such/folder"], {}, "--embedder: cannot load"),
        (["hipporag"], {"OPENAI_API_KEY": "", "OPENAI_BASE_URL": ""}, "Set OPENAI_API_KEY"),
    ],
)
def test_bad_options_are_named(words, variables, cause, model, tmp_path):
    command = [SERVE, "--model", "scripted", "--port", "0", "--store", tmp_path, *words]
    env = os.environ | model.environment | variables
    ended = subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, text=True, check=False, timeout=600)

    assert ended.returncode == 2 and cause in ended.stderr
