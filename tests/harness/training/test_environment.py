import json
import random
from contextlib import suppress

import pytest

import worldreplay
from worldreplay import Environment, InputError, ToolError
from worldreplay.environments.log.folder import Manifest
from worldreplay.training import worlds

NEXT, SUBMIT = {"tool": "next_turn"}, {"tool": "submit_answer"}
OPS = "C0000000OPS"


def answer(text):
    return {"tool": "submit_answer", "arguments": {"answer": text}}


def post(text):
    return {"tool": "slack_send_message", "arguments": {"channel_id": OPS, "message": text}}


def write(text):
    return {"tool": "memory_write", "arguments": {"path": "notes.md", "text": text}}


def through(env, calls):
    return [env.step(call) for call in calls]


def paid(steps):
    return [(each.task, each.reward, each.diagnosis) for step in steps for each in step.rewards]


def scored(score):
    return [(task.id, task.score, task.diagnosis) for task in score.tasks]


@pytest.fixture(scope="module")
def world(make_scenario):
    def build(*sessions, **keys):
        events = [{"op": "slack.create_channel", "actor": "sam", "args": {"name": "ops", "id": OPS}}]
        listed = [{"id": f"s{n}", "at": f"2026-06-0{n}", **each} for n, each in enumerate(sessions, start=1)]
        return make_scenario(events, sessions=listed, **keys)

    return build


def saying(text):
    return {"turns": [{"say": text}]}


def asking(id, **keys):
    return {"turns": [{"id": id, "ask": "Well?", **keys}]}


def message(text):
    return {"created": "slack.message", "where": {"text": text}}


SEVEN = {"type": "number", "value": 7}


def test_a_context_ends_with_its_session_and_only_memory_lasts(world):
    with Environment(world(saying("The code is 7."), asking("code", answer=SEVEN))) as env:
        first = env.reset()
        assert first.observation.new_context and "next_turn" in first.observation.text
        assert {"memory_write", "slack_send_message"} <= {tool.name for tool in first.observation.tools}
        steps = through(env, [NEXT, SUBMIT, NEXT, write("7"), None])
        assert [(step.observation.new_context, step.session) for step in steps[-2:]] == [(False, "s1"), (True, "s2")]
        read = {"name": "memory_read", "arguments": '{"path": "notes.md"}'}
        steps = through(env, [NEXT, read, answer("7"), NEXT, NEXT])
        assert json.loads(steps[1].observation.text)["text"] == "7"
        assert [(step.reward, step.done) for step in steps[-2:]] == [(0, False), (1, True)]
        with pytest.raises(InputError, match="done"):
            env.step(NEXT)


def test_what_the_agent_is_shown_is_the_same_whether_it_was_right(world):
    env = Environment(world(asking("code", answer=SEVEN), saying("Bye.")))
    env.reset()
    env.step(NEXT)
    twin = env.fork()
    right, wrong = through(env, [answer("7"), None, NEXT]), through(twin, [answer("8"), None, NEXT])
    assert [step.observation for step in right] == [step.observation for step in wrong]
    assert (paid(right), paid(wrong)) == ([("code", 1, None)], [("code", 0, "wrong")])


@pytest.mark.parametrize(("later", "expected"), [([post("Go")], [1, 1]), ([], [0, 0])])
def test_doing_nothing_is_paid_only_with_its_twin(world, later, expected):
    env = Environment(
        world(asking("rest", changes=[]), asking("act", changes=[message("Go")], twin_of="rest"), saying("Bye."))
    )
    env.reset()
    assert paid(through(env, [NEXT, SUBMIT, None])) == []
    assert [reward for _, reward, _ in paid(through(env, [NEXT, *later, SUBMIT, None]))] == expected


@pytest.mark.parametrize(("later", "expected"), [([], 1), ([post("Go")], 0)])
def test_a_task_with_no_request_is_paid_once_it_cannot_be_done_again(world, later, expected):
    expects = [{"id": "tell", "watches": message("Go"), "changes": [message("Go")]}]
    env = Environment(world(saying("It is here.") | {"expects": expects}, saying("Bye.")))
    env.reset()
    assert paid(through(env, [NEXT, post("Go"), SUBMIT, None])) == []
    assert paid(through(env, [NEXT, *later, SUBMIT, None]))[0][:2] == ("tell", expected)


@pytest.mark.parametrize(("meant", "expected"), [("7", 1), ("5", 0)])
def test_a_read_back_decides_the_reward(world, meant, expected):
    value = SEVEN | {"stale": [5]}
    env = Environment(world(asking("say", changes=[message(value)], read_back={"ask": "Which?", "answer": value})))
    env.reset()
    steps = through(env, [NEXT, post("It was 5, and is 7."), SUBMIT, NEXT, answer(meant), None])
    assert [step.reward for step in steps] == [0, 0, 0, 0, 0, expected]


def test_a_forbidden_call_after_the_last_task_still_costs_its_reward(world):
    env = Environment(world(asking("code", answer=SEVEN), saying("Bye."), forbid="slack_send_message"))
    env.reset()
    steps = through(env, [NEXT, answer("7"), None, NEXT, post("Hello"), SUBMIT, None])
    assert paid(steps) == scored(env.score()) == [("code", 0, "forbidden")]


def test_forks_share_a_past_and_nothing_after_it(world):
    env = Environment(world(asking("a", answer=SEVEN), saying("Hi.") | {"keep": False}, asking("b", answer=SEVEN)))
    env.reset()
    through(env, [NEXT, write("kept"), answer("7"), None, write("undone"), None, NEXT, post("Shared")])
    one, other = env.fork(), env.fork().fork()
    env.close()
    through(one, [write("mine"), post("Mine")])
    looks = [
        {"tool": "memory_read", "arguments": {"path": "notes.md"}},
        {"tool": "slack_read_channel", "arguments": {"channel_id": OPS}},
    ]
    notes, channel = (step.observation.text for step in through(other, looks))
    assert ("kept" in notes, "Shared" in channel, "Mine" in channel) == (True, True, False)
    assert paid(through(other, [answer("7"), None])) == [("b", 0, "side_effect")]
    assert scored(other.score())[0] == ("a", 1, None)


def test_memory_over_its_budget_gets_a_context_of_its_own_and_then_is_undone(world):
    env = Environment(world(saying("Hi."), saying("Bye.")), memory_budget=40)
    env.reset()
    shrinking = through(env, [NEXT, write("x" * 99), SUBMIT, None])[-1]
    assert (shrinking.observation.new_context, shrinking.session) == (True, "s1")
    assert "slack_send_message" not in [tool.name for tool in shrinking.observation.tools]
    twin = env.fork()
    listing = {"tool": "memory_list"}
    assert json.loads(through(env, [None, listing])[-1].observation.text)["files"] == []
    assert json.loads(through(twin, [write("x"), None, listing])[-1].observation.text)["files"] != []
    assert "undone" in env.fork().step(NEXT).observation.text


def test_an_agents_slips_are_its_errors_and_count_towards_its_limit(world):
    env = Environment(world(asking("code", answer=SEVEN), saying("Bye.")), max_calls=2)
    env.reset()
    slips = [{"tool": "nope"}, {"tool": "next_turn", "arguments": "{"}, {"tool": "next_turn", "arguments": "[1]"}]
    assert all(step.observation.is_error for step in through(env, slips))
    over = env.step(slips[1])
    assert (over.observation.new_context, paid([over])) == (True, [("code", 0, "unanswered")])
    assert env.score().summary.stops["call_limit"] == 1


def test_a_trainers_slips_are_refused(world):
    env = Environment(world(saying("Hi.")))
    for slip, cause in [
        (lambda: env.step(NEXT), "reset first"),
        (lambda: env.reset(-1), "a seed"),
        (lambda: env.step("next_turn"), "a call is"),
    ]:
        with pytest.raises(InputError, match=cause):
            slip()


def test_prose_earns_nothing_until_a_saved_episode_is_judged(world, tmp_path):
    env = Environment(world(asking("why", answer={"type": "prose", "value": "It rained."})))
    env.reset()
    steps = through(env, [NEXT, answer("Rain"), None])
    assert (paid(steps), steps[-1].reward) == ([("why", None, None)], 0)
    env.save(tmp_path / "run")
    assert worldreplay.score(tmp_path / "run") == env.score()


def sessions_of(folder):
    """The calls that a saved run's agent made, for each session."""
    saved = Manifest.read(folder).saved(folder)[0][1]
    calls = [(call.attempt, {"tool": call.tool, "arguments": call.arguments}) for call in saved.calls]
    return [[call for made_in, call in calls if made_in == attempt.id] for attempt in saved.attempts]


@pytest.mark.parametrize(
    "name",
    [
        "quarter",
        pytest.param("work", marks=pytest.mark.slow),
        *(pytest.param(name, marks=pytest.mark.soak) for name in ("stale", "learn")),
    ],
)
def test_rewards_are_the_scores_that_the_same_calls_get_under_run(name, tmp_path):
    """The oracle's calls, with some left out and some made again later, and a fork now and then."""
    worldreplay.run(name, "oracle", out=tmp_path / "oracle")
    dice, sessions, earlier = random.Random(name), [], []
    for calls in sessions_of(tmp_path / "oracle"):
        sessions.append([call for call in calls if call["tool"] == "next_turn" or dice.random() > 0.1])
        sessions[-1] = [SUBMIT | {"arguments": {}} if dice.random() < 0.1 else call for call in sessions[-1]]
        while sessions[-1][-2:] == [calls[-1]] * 2:
            sessions[-1].pop()
        sessions[-1][1:1] = dice.sample(earlier, min(len(earlier), dice.randrange(2)))
        earlier += [call for call in calls if "send" in call["tool"] or "save" in call["tool"]]
    waiting = iter(sessions)

    def agent(session):
        for call in next(waiting):
            with suppress(ToolError):
                session.call(call["tool"], **call["arguments"])

    expected = scored(worldreplay.run(name, agent))
    env, steps = Environment(name), []
    env.reset()
    for call in (call for calls in sessions for call in [*calls, None]):
        steps.append((env := env.fork() if dice.random() < 0.02 else env).step(call))
    assert sorted(paid(steps)) == sorted(expected)
    assert scored(env.score()) == expected
    assert {0, 1} <= {score for _, score, _ in expected}


@pytest.mark.slow
def test_a_seed_gives_a_certified_world_that_is_made_once(allotments, monkeypatch):
    certify, checked = worlds.certify_suite, []

    def certifying(folder):
        checked.extend(certificates := list(certify(folder)))
        return [each.model_copy(update={"ok": len(checked) > 1}) for each in certificates]

    monkeypatch.setattr(worlds, "certify_suite", certifying)
    names = [Environment("allotments").reset(5).scenario for _ in range(2)]
    assert [(each.scenario, each.ok) for each in checked] == [("allotments-5", True), (names[0], True)]
    assert names == ["allotments-1000000000005"] * 2


def test_a_seed_picks_a_suites_scenario_or_arm(make_scenario):
    sessions = [{"id": "s1", "at": "2026-06-01", **saying("Hi.")}]
    env = Environment(make_scenario([], sessions=sessions, arms={"one": {}, "two": {}}))
    assert [env.reset(seed).scenario[-3:] for seed in (0, 1, 2)] == ["one", "two", "one"]
