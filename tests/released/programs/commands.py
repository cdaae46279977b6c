"""A CI job: a program as the agent, then the commands that read its run, with their JSON and exit codes."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

AGENT = """
import json, os, urllib.request
def call(tool, **args):
    body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": args}}
    headers = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    request = urllib.request.Request(os.environ["WORLDREPLAY_MCP_URL"], json.dumps(body).encode(), headers)
    reply = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request)
    return json.loads(json.load(reply)["result"]["content"][0]["text"])
open(os.path.join(os.environ["WORLDREPLAY_MEMORY_DIR"], "woken"), "a").write("x")
while call("next_turn")["status"] == "turn":
    call("submit_answer", abstain=True)
"""


def command(*words):
    return subprocess.run([sys.executable, "-m", "worldreplay", *words], capture_output=True, text=True, check=False)


Path("agent.py").write_text(AGENT)
mine = command("run", "handover", "--agent-cmd", shlex.join([sys.executable, "agent.py"]), "--out", "mine", "--json")
print(mine.returncode, list(json.loads(mine.stdout)["summary"]["stops"]))
print(command("run", "handover", "--agent", "oracle", "--out", "oracle").returncode)
print(command("score", "mine", "--min-correctness", "0.9", "--junit", "tasks.xml").returncode)
print(json.loads(command("compare", "oracle", "mine", "--json").stdout)["correctness"]["difference"] < 0)
print(command("score", "nowhere").returncode, Path("tasks.xml").exists())
