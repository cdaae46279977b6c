"""Fixtures for a test module to import."""

import pytest

from tests.scripted_model.errand import EVENTS, KEYS, diligent
from tests.scripted_model.server import ScriptedModel


@pytest.fixture(scope="session")
def errand(make_scenario):
    return make_scenario(EVENTS, **KEYS)


@pytest.fixture(autouse=True)
def model(monkeypatch):
    """Every test of a module that imports this has its providers on loopback."""
    with ScriptedModel(diligent) as model:
        for name, value in model.environment.items():
            monkeypatch.setenv(name, value)
        yield model
