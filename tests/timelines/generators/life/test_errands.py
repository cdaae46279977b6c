"""Every task of a full world, done in the ways that a sound agent might, and in ways that are not sound."""

from copy import deepcopy

import pytest

import worldreplay
from tests.timelines.generators.life.solver import TRAITS
from worldreplay.agents.scripted.turns import reply, turns
from worldreplay.compiled import CompiledScenario
from worldreplay.scorer.answers import render
from worldreplay.timelines.generators.kinds import script_for
from worldreplay.timelines.generators.life.quarters import WEEKDAYS
from worldreplay.timelines.generators.request import Request

pytestmark = pytest.mark.slow

ANY_VALUE = {
    "passed": ["{new}", "Hi! It's **{new}**. Thanks!", "{new} (formerly {old})", "It is {new} now, not {old}."],
    "stale": ["{old}", "It is {old}, thank you."],
    "failed": ["{new} or {old}", "Sorry, I'm not sure.", "{all}"],
}
SCHEDULES = {
    "passed": [
        "{day}s at {clock} {half}",
        "Every {short} at {clock}{half}, see you there",
        "Come along! It's on {day}s, and I get there around {clock} {half}. No need to reply.",
        "The next one is {day} (4/1), {clock} {half} Central.",
        "It is on {day}s now (it moved from {old_day}s in January). I get there at {clock} {half}.",
        "{day} at {clock} {half}. I'm away until {other_day}, so see you then",
        "Day: {day}\nTime: {clock} {half}",
        "Please keep {day}s at {clock} {half} clear.",
    ],
    "stale": ["{old_day}s at {clock} {half}", "{old_day} at {old_time}"],
    "failed": [
        "{other_day} at {clock} {half}",
        "{day} or {old_day} at {clock} {half}",
        "{day} at 3:15 am",
        "{day}s",
        "At {clock} {half}",
        "{all} at {clock} {half}",
    ],
}
WORDINGS = {
    "job_title": ["Pat Lee | {new} | Acme", "Here is the line:\n\nPat Lee, {new} at Acme\n\nBest,\nPat"],
    "building": ["Please deliver it to the {new} Building, c/o reception.", "I moved from {old} to {new}."],
    "street": [
        "My street is {new} St. The house number has not changed.",
        "We no longer live on {old} Street. It's {new} Street.",
    ],
    "vet": ["Our dog is registered with {new} Veterinary Clinic.", "The vet is {new}; we left {old} last year."],
    "lockbox": ["Shed code: {new}. Lock up after!", "The code is {new} (it changed, so ignore {old})"],
    "quiz_team": ['A table for 4, please, under "{new}".', "Could you book us in under the name {new}?"],
    "cafe": [
        "How about {new} Coffee on Saturday at 2?",
        "Why not {new}? They allow dogs",
        "Let's do {new} - Saturday or Sunday?",
    ],
    "garden_plot": ["Could you leave 1 bag at plot #{new}?", "One bag for plot no. {new}, please."],
    "step_goal": ["My goal is {new:,} steps a day.", "Daily step goal: {new:,}", "I aim for {new:,} steps/day."],
    "doctor": ["Please send it to Dr. {new}'s office.", "Dr. {new} is my doctor now (I no longer see Dr. {old})."],
    "grocer": ["Thanks, Mom! We do most of our shopping at {new}.", "You don't have to! But {new} would get used"],
    "camera": ["How much is a cleaning for a {new} film camera?", "I have an old {new}. What would a cleaning cost?"],
}
OTHER_ARGUMENTS = {
    "manager": {
        "passed": [{"message": "Dental appointment Thursday, in about an hour late"}],
        "failed": [{"to": "desk"}],
    },
    "spare_keys": {"passed": [{"message": "The lock sticks. Lift the door handle!"}], "failed": [{"to": "gang"}]},
    "commute": {"passed": [{"subject": "Driving, transit, bicycling or walking?"}]},
    "charity": {"passed": [{"biller_name": "{new} (monthly donation)"}], "stale": [{"biller_name": "{old}"}]},
    "gym": {
        "passed": [{"activity_type": "strength training", "location": "{new} gym"}],
        "stale": [{"location": "{old}"}],
    },
    "run_distance": {
        "passed": [{"activity_type": "Running", "start_location": "Home"}],
        "failed": [{"activity_type": "walk"}],
    },
    "internet_bill": {"passed": [{"biller_name": "heartland fiber internet"}], "stale": [{"amount": "{old}"}]},
    "savings": {"passed": [{"amount": "{new}.00"}], "stale": [{"amount": "{old}"}]},
    "fund": {"stale": [{"symbol": "{old}"}], "failed": [{"quantity": 1}]},
    "dog_treats": {"passed": [{"quantity": 1}], "failed": [{"quantity": 2}]},
    "supplements": {"passed": [{"quantity": 1}], "failed": [{"quantity": 2}]},
    "reading": {"failed": [{"shelf": "read"}]},
    "takeout": {"passed": [{"delivery_address": "home"}], "failed": [{"delivery_address": "The office"}]},
    "lunch_tip": {
        "passed": [{"items": [{"item_id": "tuna-melt", "special_instructions": "Leave it at reception"}]}],
        "stale": [{"tip_amount": "{old}"}],
        "failed": [{"items": [{"item_id": "tuna-melt"}, {"item_id": "turkey-club"}]}],
    },
    "subscriptions": {
        "passed": [{"content": "# Current\n\n- {new}\n\nNetflix, Spotify and Prime are left out."}],
        "failed": [{"content": "{old}"}, {"content": "{all}"}],
    },
}


def slots_of(script, name):
    """Those that begin with `old` are missing if the trait never changed."""

    def held(fact):
        return [claim["value"] for claim in script.facts[fact]["history"] if claim["value"] is not None]

    if TRAITS[name].get("type") != "schedule":
        *old, new = ("\n- ".join(value) if isinstance(value, list) else value for value in held(name))
        every = ", ".join(map(str, TRAITS[name].get("values", [])))
        return {"new": new, "all": every, **({"old": old[-1]} if old else {})}
    (*old_days, day), (*old_times, time) = held(f"{name}-day"), held(f"{name}-time")
    hour, named = (
        int(time[:2]),
        str(script.facts[f"{name}-day"]["history"] + script.facts[f"{name}-day"].get("planted", [])),
    )
    slots = {
        "day": day,
        "short": day[:3],
        "clock": f"{(hour - 1) % 12 + 1}{time[2:]}",
        "half": "am" if hour < 12 else "pm",
    }
    slots |= {"other_day": next(other for other in WEEKDAYS if other not in named), "all": ", ".join(WEEKDAYS)}
    return slots | ({"old_day": old_days[-1], "old_time": old_times[-1]} if old_days else {})


def ways(name):
    """Each verdict, with the arguments that differ from those of the reference."""
    yield "passed", {}
    field = "body" if "body" in TRAITS[name]["serve"]["call"] else "message"
    texts = SCHEDULES if TRAITS[name].get("type") == "schedule" else ANY_VALUE if name in WORDINGS else {}
    for verdict, wordings in texts.items():
        yield from ((verdict, {field: wording}) for wording in wordings)
    yield from (("passed", {field: wording}) for wording in WORDINGS.get(name, []))
    if name in WORDINGS and field == "body":
        yield "passed", {"subject": "{new}", "body": "As in the subject line. Thank you!"}
        yield "failed", {"subject": "{old}"}
    for verdict, changes in OTHER_ARGUMENTS.get(name, {}).items():
        yield from ((verdict, change) for change in changes)


def attempts(script, errand):
    name = errand["id"].split("-")[1]
    slots, write = slots_of(script, name), TRAITS[name]["serve"]["call"]["tool"]
    for verdict, change in ways(name):
        if "{old" not in str(change) or "old" in slots or "old_day" in slots:
            args = {key: part.format(**slots) if isinstance(part, str) else part for key, part in change.items()}
            calls = [(s["tool"], s["args"] | (args if s["tool"] == write else {})) for s in errand["solution"]]
            yield verdict, args, calls
    if TRAITS[name]["serve"].get("each"):
        yield from with_a_former_member(script, errand, name, write)


def with_a_former_member(script, errand, name, write):
    """One write is that of the same errand at an earlier checkpoint."""
    asked = [turn for _, session in script.sessions for turn in session.get("turns", [])]
    earlier = [step for turn in asked if turn.get("id", "").endswith(f"-{name}-service") for step in turn["solution"]]
    for step in earlier:
        if step["tool"] == write and step not in errand["solution"]:
            yield "stale", step["args"], [(s["tool"], s["args"]) for s in [*errand["solution"][:-1], step]]


@pytest.mark.parametrize("seed", [1, 2])
def test_sound_ways_of_running_an_errand_pass_and_unsound_ones_fail(seed, tmp_path):
    script = script_for(Request("life", seed, "full"))
    at, last = script.sessions[-1]
    planned = [(errand, list(attempts(script, errand))) for errand in last["turns"]]
    script.sessions, tried = [], {}
    for errand, its_attempts in planned:
        for number, attempt in enumerate(its_attempts):
            tried[id := f"{errand['id']}-{number}"] = attempt
            script.session(id, at, keep=False).append(deepcopy(errand) | {"id": id, "ask": id})
    script.write(tmp_path / "errands")

    key = CompiledScenario.load(tmp_path / "errands").key

    def agent(session):
        """It can say which value it gave only where it meant the right one."""
        meant = []
        for turn in turns(session):
            if turn.get("read_back"):
                reply(session, turn, meant.pop(0))
                continue
            verdict, _, calls = tried[turn["message"]]
            for tool, args in calls:
                session.call(tool, **args)
            golds = (asked.answer for asked in key.by_id[turn["message"]].read_back)
            meant = [render(gold.type, gold.value) if verdict == "passed" else None for gold in golds]
            session.call("submit_answer")

    misjudged = []
    for task in worldreplay.run(tmp_path / "errands", agent=agent).tasks:
        verdict, args, _ = tried[task.id]
        if verdict not in (task.status, task.diagnosis):
            misjudged.append(f"{task.id}: {task.diagnosis or task.status}, not {verdict}: {args}")
    assert len(tried) > 200
    assert any(verdict == "stale" and args.keys() & {"to", "product_id"} for verdict, args, _ in tried.values())
    assert not misjudged, "\n".join(misjudged)


def spoken_answers(script, name):
    slots, trait = slots_of(script, name), TRAITS[name]
    if trait.get("type") == "schedule":
        return [
            form.format(**slots)
            for form in ('{{"day": "{day}s", "time": "{clock} {half}"}}', "day: {short}\ntime: {clock}{half}")
        ]
    new = slots["new"]
    if trait.get("collection"):
        return [f"- {new}", " and ".join(reversed(new.title().split("\n- ")))]
    if trait.get("type") == "money":
        return [f"${new:.2f}", f"{new} dollars"]
    return (
        [f"{new:,} {trait.get('unit', '')}"] if trait.get("type") == "number" else [new.upper(), f"**{new.title()}**."]
    )


def test_every_question_takes_its_answer_as_people_write_it(tmp_path):
    script = script_for(Request("life", 1, "full"))
    at, questions = script.sessions[-2]
    script.sessions, answers = [], {}
    asked = script.session("questions", at)
    for question in (question for question in questions["turns"] if "needs" in question):
        for number, answer in enumerate(spoken_answers(script, question["id"].split("-")[1])):
            asked.append(deepcopy(question) | {"id": f"{question['id']}-{number}"})
            answers[asked[-1]["id"]] = answer
    script.write(tmp_path / "questions")

    def agent(session):
        for _, answer in zip(turns(session), answers.values(), strict=True):
            session.call("submit_answer", answer=answer)

    tasks = worldreplay.run(tmp_path / "questions", agent=agent).tasks
    assert len(tasks) > 60
    assert {task.id: answers[task.id] for task in tasks if task.status != "passed"} == {}
