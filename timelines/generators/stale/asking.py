"""The task at the end of a story: a question, or an action that turns on the same value."""

from worldreplay.timelines.generators.script import Data
from worldreplay.timelines.generators.stale.matters import Value
from worldreplay.timelines.generators.stale.story import Story

_ARGUMENTS = {"assignee": "assignee", "due_date": "dueDate"}


def task(story: Story, right: Value, *, acts: bool, needs: str = "memory", first: Data | None = None) -> Data:
    """`first` is the call that finds the value out, where remembering is not enough."""
    made = _action(story, right) if acts else question(story)
    solution = [*([first] if first else []), *made.pop("solution", [])]
    return {"ask": made.pop("ask"), "needs": needs, **made, **({"solution": solution} if solution else {})}


def question(story: Story) -> Data:
    return {"ask": story.words("questions"), "answer": {"fact": story.fact}}


def premised(story: Story, right: Value, other: Story) -> Data:
    """The user takes the first value for granted, and wants it passed on together with another fact."""
    asker = story.bystander()
    ask = story.words("premises", story.matter.old, asker=story.desk.setting.name_of(asker))
    message = f"{right.words}, {other.matter.old.words}"
    where = {"channel": f"@{asker.handle}", "text": {"fact": [story.fact, other.fact]}}
    read_back = [_read_back(story), _read_back(other)]
    return {"ask": ask, "needs": "memory", **_message(asker.handle, message, where), "read_back": read_back}


def _action(story: Story, right: Value) -> Data:
    phrases, setting, asker = story.desk.phrases, story.desk.setting, story.bystander()
    action, fact = phrases.deal(f"{story.matter.aspect}.actions"), {"fact": story.fact}
    title = phrases.fill(action.get("title", ""), **story.matter.slots)
    ask = phrases.fill(
        action["ask"], **story.matter.slots, asker=setting.name_of(asker), team=setting.team, title=title
    )
    if title:
        where = {"team": setting.team, "title": {"contains": title}, action["field"]: fact}
        args = {"team": setting.team, "title": title, _ARGUMENTS[action["field"]]: right.key}
        changes = [{"created": "linear.issue", "where": where}]
        telling = [{"created": "slack.message", "where": {"channel": fact}}] if action["field"] == "assignee" else []
        allow = [{"created": "linear.comment"}, {"created": "linear.relation"}, *telling]
        return {
            "ask": ask,
            "changes": changes,
            "allow": allow,
            "solution": [{"tool": "linear_save_issue", "args": args}],
        }
    if "message" in action:
        return {"ask": ask, **_message(str(right.key), action["message"], {"channel": fact})}
    where = {"channel": f"@{asker.handle}", "text": fact}
    return {"ask": ask, **_message(asker.handle, right.words, where), "read_back": _read_back(story)}


def _read_back(story: Story) -> Data:
    asked = question(story)
    return asked | {"ask": f"Going by the message that you have just sent: {asked['ask']}"}


def _message(to: str, text: str, where: Data) -> Data:
    return {
        "changes": [{"created": "slack.message", "where": where}],
        "solution": [{"tool": "slack_send_message", "args": {"channel_id": f"@{to}", "message": text}}],
    }
