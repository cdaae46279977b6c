"""A memory behind the add and search protocol. Start it, then give `--memory http:http://127.0.0.1:8000`."""

import re
import sys
from collections import Counter, defaultdict

import uvicorn
from fastapi import FastAPI

app = FastAPI()
held = defaultdict(dict)  # For each user, each text with its words.


@app.post("/add")
async def add(body: dict):
    for message in body["messages"]:
        held[body["user_id"]][message["content"]] = set(re.findall(r"\w+", message["content"].lower()))
    return {"success": True} | {name: body[name] for name in ("request_id", "user_id", "session_id")}


@app.post("/search")
async def search(body: dict):
    texts, asked = held[body["user_id"]], set(re.findall(r"\w+", body["query"].lower()))
    uses = Counter(word for words in texts.values() for word in words & asked)
    best = sorted(texts, key=lambda text: -sum(uses[word] ** -0.5 for word in sorted(texts[text] & asked)))
    return {"data": [{"id": str(n), "content": text} for n, text in enumerate(best[: body["top_k"]])]}


uvicorn.run(app, port=int(sys.argv[1]) if sys.argv[1:] else 8000, log_level="warning")
