"""A function as the agent, every keyword of the first release's `run`, and a world in free use."""

import json

import worldreplay


def agent(session):
    assert session.mcp_url.startswith("http")
    assert session.run_id and session.prompt and session.memory_dir.is_dir()
    while json.loads(session.call("next_turn"))["status"] == "turn":
        session.call("submit_answer", abstain=True)


options = {"model": None, "budget_usd": None, "memory_model": None, "embedder": None, "start_from": None}
options |= {"memory": "search", "memory_mode": "auto", "repeat": 2, "jobs": 2, "timeout": 60, "max_calls": 50}
options |= {"until": None, "checkpoints": None, "sample": 2, "apps": ["slack"]}
score = worldreplay.run(scenario="handover", agent=agent, out="run", resume=False, **options)
assert isinstance(score, worldreplay.Score)
print(score.agent, score.scripted, score.finished, score.fresh_contexts, len(score.tasks), score.summary.correctness)

with worldreplay.replay("handover", at="february") as world:
    print("refund" in world.call("slack_search_public", query="refunds").lower())
    branch = world.fork()
    branch.advance("2025-03-20")
    print(branch.now > world.now)
    try:
        world.call("slack_search_public")
    except worldreplay.ToolError:
        print("ToolError")
try:
    worldreplay.run("no-such-scenario", agent)
except (worldreplay.InputError, worldreplay.Halted) as error:
    print(type(error).__name__)
