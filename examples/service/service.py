"""A long-lived agent with a store of its own. It uses no model: it answers with a number from its closest note.

python service.py PORT
"""

import json
import re
import sys

import uvicorn
from fastapi import FastAPI
from mcp import Client
from pydantic import BaseModel
from store import notes, remember

app = FastAPI()


class WakeRequest(BaseModel):
    mcp_url: str
    run_id: str


@app.post("/wake")
async def wake(request: WakeRequest) -> None:
    """Reply once the session is over."""
    async with Client(request.mcp_url) as client:

        async def call(tool: str, **arguments: object) -> dict:
            return json.loads((await client.call_tool(tool, arguments)).content[0].text)

        while (turn := await call("next_turn"))["status"] == "turn":
            answer = None
            if turn["kind"] == "feed":
                page = {"next_cursor": ""}
                while page["next_cursor"] is not None:
                    page = await call("read_feed", cursor=page["next_cursor"])
                    remember(request.run_id, [event["text"] for event in page["events"]])
            elif turn["answer_format"] is None:
                remember(request.run_id, [turn["message"]])
            else:
                answer = recall(request.run_id, turn["message"])
            if not answer or (await client.call_tool("submit_answer", {"answer": answer})).is_error:
                await call("submit_answer", abstain=bool(turn["answer_format"]))  # A refusal leaves the turn open.


def recall(run_id: str, question: str) -> str | None:
    asked = set(re.findall(r"\w{4,}", question.lower()))
    closest = max(reversed(notes(run_id)), key=lambda note: sum(word in note.lower() for word in asked), default="")
    return next(reversed(re.findall(r"\b\d+\b", closest)), None)


if __name__ == "__main__":
    uvicorn.run(app, port=int(sys.argv[1]), log_level="warning")
