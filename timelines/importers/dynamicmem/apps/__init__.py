"""One module for each of DynamicMem's apps, named for our app. Each has a `translator`."""

import pkgutil
from functools import cache
from importlib import import_module

from worldreplay.timelines.importers.dynamicmem.logs import Translator


@cache
def translators() -> dict[str, Translator]:
    """Every translator, by the `app_name` that the logs use."""
    modules = (import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__))
    return {module.translator.app_name: module.translator for module in modules if hasattr(module, "translator")}
