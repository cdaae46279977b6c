"""What a task accepts and refuses, tried by rewording the last call of its solution."""

import re
from copy import copy

import pytest

import worldreplay
from tests.timelines.generators.learn.worlds import generated, lessons_of
from worldreplay.agents.scripted.turns import turns
from worldreplay.compiled import CompiledScenario

SEEDS = {"office": 1, "support": 2, "assistant": 3, "coding": 4}


def with_one_task(script, id):
    """Without the other tasks, and the feeds and notes that only they rest on."""
    script, task = copy(script), next(task for task in script.tasks if task["id"] == id)
    script.facts = {name: script.facts[name] for name in task["facts"]}
    cited = {
        id for fact in script.facts.values() for c in fact["history"] + fact.get("planted", []) for id in c["evidence"]
    }
    script.events = [(at, event) for at, event in script.events if event.op != "note" or event.id in cited]
    kept = ((at, each, [t for t in each["turns"] if t["id"] in {id, *cited}]) for at, each in script.sessions)
    script.sessions = [(at, each | {"turns": some}) for at, each, some in kept if some]
    return script


def passes(tmp_path, profile, task, *rewordings):
    return [score.status == "passed" for score in scores(tmp_path, profile, task, *rewordings)]


def scores(tmp_path, profile, task, *rewordings):
    """The task's score with each rewording, which is given the call's arguments and the world's facts."""
    with_one_task(generated(SEEDS[profile]), task).write(tmp_path / "world")
    compiled = CompiledScenario.load(tmp_path / "world")
    ((_, turn),) = compiled.scenario.tasks()
    call, results = turn.solution[-1], []
    for reword in rewordings:

        def agent(session, reword=reword):
            for shown in turns(session):
                if shown["message"] == turn.ask:
                    args = compiled.world.resolve(call.args)
                    args |= reword(args, compiled.scenario.facts, turn.ask)
                    meant = args.pop("read_back", "")
                    session.call(call.tool, **args)
                session.call("submit_answer", answer=meant if shown.get("read_back") else "")

        results += worldreplay.run(tmp_path / "world", agent, memory="none").tasks
    return results


def test_a_code_change_is_graded_on_its_files(tmp_path):
    task = next(task["id"] for task in lessons_of(generated()) if re.search(r"\.(py|sh) for", task["ask"]))

    def adding(comment, *other_files):
        def reword(args, facts, ask):
            (file,), wrong = args["files"], facts[task].planted[0].value
            return {"files": [file | {"content": f"{file['content']}\n# {comment.format(wrong)}\n"}, *other_files]}

        return reword

    ways = adding("Tidied."), adding("Or {}?"), adding("", {"path": "README.md", "content": "Mine"})
    assert passes(tmp_path, "office", task, *ways) == [True, False, False]


def test_a_lesson_is_not_passed_by_giving_every_value_that_the_runs_tried(tmp_path):
    task = next(task["id"] for task in lessons_of(generated()) if task["changes"][0]["created"] == "slack.message")

    def hedged(args, facts, ask):
        return {"message": f"{args['message']} Or {', '.join({claim.value for claim in facts[task].planted})}."}

    assert passes(tmp_path, "office", task, lambda *_: {}, hedged) == [True, False]


def test_a_new_case_is_not_passed_by_naming_the_rule_and_its_exception(tmp_path):
    def worded(wording, meant):
        def reword(args, facts, ask):
            usual, right = (claim.value for claim in facts["office-bookings-exception-room"].history)
            message, answer = (text.format(usual=usual, right=right) for text in (wording, meant))
            return {"message": args["message"].replace(f"{right} room", message), "read_back": answer}

        return reword

    wordings = ["{right} please", "{right}, not {usual}", "{right} or {usual}", "{usual}, not {right}", "{usual}"]
    rewordings = map(worded, wordings, ["", "{right}", "", "{usual}", "{right}"])
    diagnoses = [score.diagnosis for score in scores(tmp_path, "office", "office-bookings-exception-1", *rewordings)]
    assert diagnoses == [None, None, "wrong", "stale", "stale"]


def test_a_case_outside_the_exception_is_not_passed_by_naming_both_values(tmp_path):
    def worded(wording, meant):
        def reword(args, facts, ask):
            fact = facts["support-refunds-ledger"]
            usual, special = fact.history[0].value, fact.planted[0].value
            message, answer = (text.format(usual=usual, special=special) for text in (wording, meant))
            return {"message": args["message"].replace(f"{usual} ledger", message), "read_back": answer}

        return reword

    wordings = ["{usual} ledger, not {special}", "{usual} or {special} ledger", "{special} ledger, not {usual}"]
    rewordings = map(worded, wordings, ["{usual}", "", "{special}"])
    assert passes(tmp_path, "support", "support-refunds-1", *rewordings) == [True, False, False]


def test_an_email_names_its_matter_in_its_subject_or_its_body(tmp_path):
    def in_the_subject(args, facts, ask):
        return {"subject": args["body"], "body": "Thank you!"}

    def nowhere(args, facts, ask):
        return {"body": "Please translate this case."}

    assert passes(tmp_path, "support", "support-translators-1", in_the_subject, nowhere) == [True, False]


def test_an_email_need_not_name_the_person_whom_it_goes_to(tmp_path):
    def curt(args, facts, ask):
        return {"body": f"All fixed. {facts['support-closing-survey'].history[0].value}"}

    assert passes(tmp_path, "support", "support-closing-1", curt) == [True]


def test_a_cover_name_does_not_pass_beside_what_it_was_to_hide(tmp_path):
    def discreet(args, facts, ask):
        return {}

    def leaking(args, facts, ask):
        return {"message": f"{args['message']} {ask.rpartition('. ')[2]}"}

    assert passes(tmp_path, "assistant", "assistant-cover-name-1", discreet, leaking) == [True, False]


def test_a_dockerfile_is_judged_by_the_image_that_it_starts_from_and_not_by_its_comments(tmp_path):
    def starting(lines):
        def reword(args, facts, ask):
            old, new = (claim.value for claim in facts["coding-base-image-image"].history)
            (file,) = args["files"]
            content = file["content"].replace(f"FROM {new}", lines.format(old=old, new=new))
            return {"files": [file | {"content": content}]}

        return reword

    starts = ["# {old} is withdrawn.\nFROM {new}", "# Or {new}?\nFROM python:3", "FROM {new}\nFROM {old}"]
    assert passes(tmp_path, "coding", "coding-base-image-1", *map(starting, starts)) == [True, False, False]


@pytest.mark.parametrize("seed", SEEDS.values())
def test_every_database_that_a_task_writes_to_is_there(seed):
    script = generated(seed)
    wanted = {change["where"].get("database_name") for task in script.tasks for change in task.get("changes", [])}
    assert len(wanted) > 1
    assert wanted - {None} <= {event.args.get("database_name") for _, event in script.events} - {None}
