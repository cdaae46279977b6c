import pytest

AGENT = """
careful = {careful}
notes, heard = os.environ["WORLDREPLAY_MEMORY_DIR"] + "/notes", []
def save():
    open(notes, "a").write("".join(heard))
    heard.clear()
for turn in turns():
    if turn["kind"] == "feed":
        heard += [event["text"] + "\\n" for event in json.loads(call("read_feed"))["events"]]
    elif "ticket for" in turn["message"] and not (careful and "Postage" in call("linear_list_issues")):
        call("linear_save_issue", team="SHOP", title="Postage is kept", assignee="jonas", priority=1)
    if careful:
        save()
    call("submit_answer")
save()
"""


@pytest.mark.parametrize(
    ("careful", "lost", "twice", "verdict"),
    [(False, ["refunds", "window"], ["linear.issue"], "side_effect"), (True, [], [], None)],
)
def test_a_killed_agent_is_started_again_and_its_losses_are_named(cli, program, careful, lost, twice, verdict):
    score = cli(
        "run", "handover", "--agent-cmd", program(AGENT.format(careful=careful)), "--kill-agent", "--json"
    ).json()
    first, second = score["summary"]["crashes"]
    assert (first["lost"], [record.split()[0] for record in second["written_twice"]]) == (
        [*lost, "urgency"],
        twice,
    )
    assert score["summary"]["stops"] == {"finished": 2}
    assert next(task["diagnosis"] for task in score["tasks"] if task["id"] == "ticket") == verdict


def test_an_agent_in_this_process_can_be_killed_too(cli):
    summary = cli("run", "handover", "--agent", "oracle", "--kill-agent", "--json").json()["summary"]
    assert (summary["not_scored"], summary["diagnoses"]) == (0, {"side_effect": 1})
