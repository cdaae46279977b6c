"""What a task accepts and refuses, tried by rewording the last call of its solution."""

import pytest

import worldreplay
from tests.timelines.generators.learn.apprentice import BANK
from worldreplay.agents.scripted.turns import turns
from worldreplay.compiled import CompiledScenario
from worldreplay.timelines.generators.kinds import script_for
from worldreplay.timelines.generators.request import Request

PROFILES = ["office", "support", "assistant", "coding"]


def tasks_of(script):
    return [turn for _, session in script.sessions for turn in session["turns"] if "changes" in turn]


def passes(tmp_path, profile, task, *rewordings):
    """Whether the task passes with each rewording, which is given the call's arguments and the world's facts."""
    script = script_for(Request("learn", profile=profile))
    script.sessions = [
        (at, session)
        for at, session in script.sessions
        if session.get("keep", True) or session["turns"][0]["id"] == task
    ]
    script.write(tmp_path / "world")
    compiled = CompiledScenario.load(tmp_path / "world")
    ((asked_in, turn),) = ((session, turn) for session, turn in compiled.scenario.tasks() if turn.id == task)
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

        score = worldreplay.run(tmp_path / "world", agent, checkpoints=[asked_in.id], memory="none")
        results.append(score.tasks[0].status == "passed")
    return results


def test_a_case_outside_the_exception_is_not_passed_by_naming_both_values(tmp_path):
    def worded(wording, meant):
        def reword(args, facts, ask):
            special, usual = (claim.value for claim in facts["support-refunds-exception-ledger"].history)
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


@pytest.mark.parametrize("profile", PROFILES)
def test_every_database_that_a_task_writes_to_is_there(profile):
    script = script_for(Request("learn", size="full", profile=profile))
    wanted = {change["where"].get("database_name") for task in tasks_of(script) for change in task["changes"]}
    assert wanted - {None} == {event.args.get("database_name") for _, event in script.events} - {None}


def test_a_lesson_that_is_graded_on_an_emails_subject_says_so_even_when_it_is_not_spelled_out():
    for lesson in (lesson for group in BANK["lessons"].values() for lesson in group):
        subject = lesson["does"][0].get("email", {}).get("subject", "")
        if any(f"{{{slot}}}" in subject for slot in lesson["values"]):
            assert all("subject" in remark for remark in lesson["failed"]), lesson["name"]
