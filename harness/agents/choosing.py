"""From what `--agent` names to an agent."""

from pathlib import Path

from worldreplay.agents.protocol import Agent
from worldreplay.agents.scripted.catalog import AGENTS
from worldreplay.timelines.errors import InputError, suggest

LLM = {"name": "llm", "role": "agent", "description": "A plain tool-using agent on the model that --model names."}


def named_agent(name: str, model: str | None = None, prices: Path | None = None) -> Agent:
    if name in AGENTS:
        return AGENTS[name]
    if name != LLM["name"]:
        known = suggest(name, [*AGENTS, LLM["name"]])
        raise InputError(f"unknown agent {name!r}.{known} For a program of yours, use --agent-cmd.")
    if model is None:
        raise InputError("--agent llm needs --model PROVIDER:NAME, such as openai:gpt-6-luna.")
    from worldreplay.agents.llm.agent import LlmAgent
    from worldreplay.providers.prices import Prices

    return LlmAgent(model, Prices(prices))
