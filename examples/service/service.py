"""A long-lived agent with a store of its own. It uses no model: it answers with a number from its closest note.

python service.py serve 8000
python service.py reset|snapshot|restore RUN_ID [SNAPSHOT_DIR]
"""

import json
import os
import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from mcp import Client
from pydantic import BaseModel

STORE = os.environ.get("NOTES_DB", "notes.db")

app = FastAPI()


class Waking(BaseModel):
    mcp_url: str
    run_id: str


@app.post("/wake")
async def wake(waking: Waking) -> None:
    """Reply once the session is over."""
    async with Client(waking.mcp_url) as client:

        async def call(tool: str, **arguments: object) -> dict:
            return json.loads((await client.call_tool(tool, arguments)).content[0].text)

        while (turn := await call("next_turn"))["status"] == "turn":
            answer = None
            if turn["kind"] == "feed":
                page = {"next_cursor": ""}
                while page["next_cursor"] is not None:
                    page = await call("read_feed", cursor=page["next_cursor"])
                    remember(waking.run_id, [event["text"] for event in page["events"]])
            elif turn["answer_format"] is None:
                remember(waking.run_id, [turn["message"]])
            else:
                answer = recall(waking.run_id, turn["message"])
            await call("submit_answer", answer=answer or "", abstain=bool(turn["answer_format"]) and not answer)


def sql(statement: str, rows: list[tuple]) -> list[tuple]:
    with closing(sqlite3.connect(STORE, timeout=30)) as store, store:
        store.execute("CREATE TABLE IF NOT EXISTS note (run_id, text)")
        return [found for row in rows for found in store.execute(statement, row)]


def remember(run_id: str, texts: list[str]) -> None:
    """Every note is kept under the run's id, so that no run learns from another."""
    sql("INSERT INTO note VALUES (?, ?)", [(run_id, text) for text in texts])


def notes(run_id: str) -> list[str]:
    return [text for (text,) in sql("SELECT text FROM note WHERE run_id = ? ORDER BY rowid", [(run_id,)])]


def recall(run_id: str, question: str) -> str | None:
    asked = set(re.findall(r"\w{4,}", question.lower()))
    closest = max(reversed(notes(run_id)), key=lambda note: sum(word in note.lower() for word in asked), default="")
    return next(reversed(re.findall(r"\b\d+\b", closest)), None)


def main(command: str, argument: str, snapshot_dir: str = ".") -> None:
    saved = Path(snapshot_dir) / "notes.json"
    if command == "serve":
        uvicorn.run(app, port=int(argument), log_level="warning")
    if command == "snapshot":
        saved.write_text(json.dumps(notes(argument), indent=0))
    if command in ("reset", "restore"):
        sql("DELETE FROM note WHERE run_id = ?", [(argument,)])
    if command == "restore":
        remember(argument, json.loads(saved.read_text()))


if __name__ == "__main__":
    main(*sys.argv[1:])
