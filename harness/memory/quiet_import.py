"""Importing a library that reads its settings from the environment as it is imported."""

import os
import threading
import warnings
from collections.abc import Mapping
from importlib import import_module
from types import ModuleType

_importing = threading.Lock()


def import_with(module: str, variables: Mapping[str, str]) -> ModuleType:
    """The variables are put back afterwards, so that agents do not inherit them, and so are the warning filters."""
    with _importing, warnings.catch_warnings(action="ignore"):
        before = {name: os.environ.get(name) for name in variables}
        os.environ.update(variables)
        try:
            return import_module(module)
        finally:
            for name, value in before.items():
                if value is None:
                    del os.environ[name]
                else:
                    os.environ[name] = value
