"""One rollout through OpenEnv, by any OpenAI-compatible model: python rollout.py URL MODEL WORLD [SEED]"""

import sys

from openai import OpenAI
from openenv.core import GenericEnvClient

url, model, world, *seed = sys.argv[1:]
chat = OpenAI().chat.completions

with GenericEnvClient(base_url=url, message_timeout_s=1800).sync() as env:
    result, total = env.reset(world=world, seed=int(seed[0]) if seed else None), 0.0
    while not result.done:
        if result.observation["new_context"]:
            messages = [{"role": "user", "content": result.observation["text"]}]
            tools = [{"type": "function", "function": tool} for tool in result.observation["tools"]]
        said = chat.create(model=model, messages=messages, tools=tools).choices[0].message
        messages.append(said.model_dump(exclude_none=True))
        for call in said.tool_calls or [None]:  # A reply with no call ends the session.
            result = env.step({"tool": call.function.name, "arguments": call.function.arguments} if call else {})
            total += result.reward
            if result.done or result.observation["new_context"]:
                break
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result.observation["text"]})
    for each in env.state()["rewards"]:
        print(each["task"], each["reward"], each["diagnosis"] or "")
    print("reward", total)
