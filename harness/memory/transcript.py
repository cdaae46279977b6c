"""What an agent was shown in a session, as the raw log that `full`, `search` and `rag` keep."""

import json
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from worldreplay.environments.log.writer import RunLog
from worldreplay.environments.simulated_user import NO_OPINION
from worldreplay.memory.backend import pieces
from worldreplay.memory.store import Input

_PIECE = 2_000
# The bound on `id` is found from the end of the log, so that the earlier sessions' calls are never read.
_CALLS = """
    SELECT exchange, tool, in_world, arguments, reply, told FROM call
    WHERE id > coalesce((SELECT max(id) FROM call WHERE {0} < ?1), 0) AND {0} = ?1 AND outcome = 'ok' AND {1}
    ORDER BY id
"""
_IN_A_TURN = "(SELECT kind FROM exchange WHERE exchange.id = call.exchange) != 'shrink'"
_OF_SESSION = _CALLS.format("attempt", f"app != 'memory' AND {_IN_A_TURN}")
_QUESTIONS = _CALLS.format("exchange", "tool = 'ask_user'")


def from_event(event: Mapping[str, Any], number: int | str) -> Input:
    """Who spoke, and with what standing, is part of what happened."""
    origin = f"{event['app']}, by {event['actor']}, {event['role']}" if event["role"] else event["app"]
    return Input(f"[{origin}] {event['text']}", event["at"], number)


def from_user(message: str, at: str, id: int | str | None) -> Input:
    return Input(f"The user said: {message}", at, id)


def transcript(log: RunLog, attempt: int, now: str) -> list[Input]:
    """What was read twice in one turn is kept once. What memory itself gave is left out."""
    turns = groupby(log.connection.execute(_OF_SESSION, (attempt,)), lambda row: row[0])
    return [
        given for _, rows in turns for given in dict.fromkeys(given for row in rows for given in _shown(now, *row[1:]))
    ]


def users_replies(log: RunLog, exchange: int, now: str) -> list[Input]:
    """What the user replied, in one turn, to the agent's questions."""
    rows = log.connection.execute(_QUESTIONS, (exchange,))
    return list(dict.fromkeys(given for row in rows for given in _shown(now, *row[1:])))


def _shown(now: str, tool: str, in_world: bool, arguments: str, reply: str, told: str) -> Iterator[Input]:
    if in_world:
        call = f"{tool}({_given(arguments)})"
        yield from (Input(f"{call[:_PIECE]} returned: {piece}", now) for piece in pieces(reply, _PIECE))
        return
    asked, said, ids = json.loads(arguments), json.loads(reply), json.loads(told)
    if tool == "read_feed":
        yield from map(from_event, said["events"], ids)
    elif tool == "next_turn" and said.get("kind") == "message":
        yield from_user(said["message"], now, next(iter(ids), None))
    elif tool == "ask_user" and said["reply"] != NO_OPINION.say:
        yield from_user(f"{said['reply']} (You had asked: {asked['question']})", now, next(iter(ids), None))
    elif tool == "submit_answer" and (answer := " ".join(filter(None, [asked["answer"], asked["note"]]))):
        yield Input(f"You replied: {answer}", now)


def _given(arguments: str) -> str:
    named = json.loads(arguments).items()
    return ", ".join(f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in named if value is not None)
