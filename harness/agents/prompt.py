"""The prompt that every agent is given."""

from worldreplay.environments.session_tools import INSTRUCTIONS


def standard_prompt(memory_advice: str) -> str:
    return (
        f"{INSTRUCTIONS} You are woken for one session after another, each with an empty context, and old history "
        f"may expire from the apps. {memory_advice}"
    )
