"""Inspect's ReAct agent on a scenario: inspect eval examples/inspect/task.py --model PROVIDER/NAME"""

from inspect_ai import Task, task
from inspect_ai.agent import react

from worldreplay.inspect_plugin import scenario, tools


@task
def remembers(name: str = "work", memory_budget: str = "8KB") -> Task:
    agent = react(prompt="Keep short notes, and read them first.", tools=[tools()], submit=False)
    return scenario(name, solver=agent, memory_budget=memory_budget)
