import json
import re
import shlex
import shutil
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from tests.scripted_model import Failure, totals
from worldreplay.cli import app
from worldreplay.environments.log.folder import Manifest


@pytest.fixture
def run(errand, tmp_path):
    def run(command, *options):
        words = ["run", str(errand), "--agent-cmd", shlex.join(map(str, command)), "--out", str(tmp_path / "run")]
        result = CliRunner().invoke(app, [*words, "--json", *options], catch_exceptions=False)
        score = json.loads(result.stdout)
        assert score["summary"]["stops"] == {"finished": 2}, result.stderr
        assert (score["sandboxed"], score["isolated"]) == (True, True)
        return score

    return run


@pytest.fixture
def finishes(run, model, tmp_path):
    def check(*command):
        if command[-1].suffix == ".py":  # The sandbox keeps no bytecode, so each session would compile the framework.
            imports = re.findall(r"(?m)^(?:from|import) .*", command[-1].read_text())
            subprocess.run([command[0], "-c", "\n".join(imports)], check=True)
        model.upcoming.append(Failure(429))
        summary = run(command, "--meter")["summary"]
        assert summary["passed"] == 4
        assert summary["cost_usd"] > 0
        assert totals(Manifest.read(tmp_path / "run").saved(tmp_path / "run")[0][1].usage) == model.totals()

    return check


@pytest.mark.slow
def test_the_example_with_no_model_answers_from_its_notes_and_the_apps(run, examples):
    score = run([sys.executable, examples / "mcp_client" / "agent.py"], "--meter")
    assert [task["id"] for task in score["tasks"] if task["status"] == "passed"] == ["who", "timeout", "state"]
    assert score["summary"]["cost_usd"] is None


@pytest.mark.slow
def test_pydantic_ai_finishes_a_scenario(finishes, examples):
    finishes(sys.executable, examples / "pydantic_ai" / "agent.py")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["openai_agents", "langchain"])
def test_a_python_framework_finishes_a_scenario(finishes, examples, python_with, name):
    both = [(examples / each / "requirements.txt").read_text().strip() for each in ("openai_agents", "langchain")]
    finishes(python_with("frameworks", both), examples / name / "agent.py")


@pytest.mark.slow
def test_the_typescript_sdk_finishes_a_scenario(finishes, examples, node_with, tmp_path):
    folder = shutil.copytree(examples / "typescript", tmp_path / "agent", ignore=lambda *_: ["node_modules"])
    installed = node_with("typescript", json.loads((folder / "package.json").read_text())["dependencies"])
    (folder / "node_modules").symlink_to(installed / "node_modules")
    finishes("node", folder / "agent.ts")
