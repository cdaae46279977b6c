"""From a scenario and its world to the answer key. Every name that the author used is checked on the way."""

from worldreplay.scorer.keying.tasks import build_key

__all__ = ["build_key"]
