"""Fixtures that give a test a world of its own. pytest loads this wherever worldreplay is installed, so it imports
nothing more until a test asks."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from worldreplay.serving.served_replay import ServedReplay, Worlds


@pytest.fixture(scope="session")
def _worldreplay_worlds() -> Iterator[Worlds]:
    from worldreplay.servers.gateway.http import Gateway
    from worldreplay.serving.served_replay import Worlds

    with Gateway() as gateway:
        yield Worlds(gateway)


@pytest.fixture
def worldreplay_world(_worldreplay_worlds: Worlds) -> Iterator[Callable[..., ServedReplay]]:
    """`worldreplay_world(scenario, at=None)` opens a world as `worldreplay.replay` does, with an `mcp_url` and
    `app_urls`. Its writes and its URLs end with the test."""
    yield _worldreplay_worlds.open
    _worldreplay_worlds.close_all()
