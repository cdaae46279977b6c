"""A stand-in for the model providers, on loopback. It follows a script, so nothing it scores is a model's score."""

from tests.scripted_model.conversation import Conversation, Say, Use
from tests.scripted_model.server import KEY, Failure, PrefixCache, ScriptedModel, Verbatim, totals

__all__ = ["KEY", "Conversation", "Failure", "PrefixCache", "Say", "ScriptedModel", "Use", "Verbatim", "totals"]
