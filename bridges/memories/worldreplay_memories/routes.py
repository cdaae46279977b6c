"""The add and search protocol of the Agent Memory Leaderboard."""

import secrets
from datetime import UTC, datetime
from typing import Annotated

from fastapi import Depends, FastAPI, Header, HTTPException
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from pydantic import BaseModel, Field

from worldreplay_memories.store import Store, digest


class Message(BaseModel):
    content: str = Field(min_length=1)
    timestamp: int | None = Field(None, ge=0, lt=10**14)

    @property
    def at(self) -> datetime:
        return datetime.now(UTC) if self.timestamp is None else datetime.fromtimestamp(self.timestamp / 1000, UTC)


class Addition(BaseModel):
    request_id: str
    user_id: str
    session_id: str
    messages: list[Message]


class Search(BaseModel):
    query: str = Field(min_length=1)
    user_id: str
    top_k: int = Field(ge=1)


def make_app(store: Store, key: str) -> FastAPI:
    def check_key(authorization: Annotated[str, Header()] = "") -> None:
        if key and not secrets.compare_digest(authorization.rpartition(" ")[2].encode(), key.encode()):
            raise HTTPException(401, "Wrong key.")

    app = FastAPI()
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])

    @app.get("/health")
    def health() -> dict[str, str]:
        return {"status": "ok"}

    @app.post("/add", dependencies=[Depends(check_key)])
    def add(asked: Addition) -> dict[str, object]:
        for number, message in enumerate(asked.messages):
            store.add(asked.user_id, f"{asked.request_id} {number}", message.content, message.at)
        return {"success": True, **asked.model_dump(exclude={"messages"})}

    @app.post("/search", dependencies=[Depends(check_key)])
    def search(asked: Search) -> dict[str, object]:
        found = store.search(asked.user_id, asked.query, asked.top_k)
        return {"data": [{"id": digest(f"{at} {text}"), "content": text, "created_at": at} for text, at in found]}

    return app
