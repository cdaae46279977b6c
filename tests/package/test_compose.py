"""The Dockerfiles and docker-compose.yml, with no Docker engine: their own commands run as processes on loopback."""

import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
import time
import tomllib
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
from packaging.utils import canonicalize_name
from ruamel.yaml import YAML

from worldreplay.servers.gateway.client import McpClient

ROOT = Path(__file__).parents[2]
SCENARIO = "handover"
COMPOSE = YAML(typ="safe").load(re.sub(r"\$\{SCENARIO:-\w+\}", SCENARIO, (ROOT / "docker-compose.yml").read_text()))
SERVICES = COMPOSE["services"]
AGENT_REQUIREMENTS = (ROOT / "examples/container/requirements.txt").read_text().split()

# In place of compose's DNS. A name that is not on the service's networks fails, and is never looked up.
RESOLVER = """
import socket

def resolve(host, *rest, look_up=socket.getaddrinfo, **named):
    name = host.decode() if isinstance(host, bytes) else host
    if name not in {names}:
        raise socket.gaierror(socket.EAI_NONAME, "not on this network")
    return look_up("127.0.0.1", *rest, **named)

socket.getaddrinfo = resolve
"""


def image(service):
    """The instructions of its Dockerfile, as pairs."""
    build = SERVICES[service]["build"]
    text = (ROOT / ("Dockerfile" if build == "." else build["dockerfile"])).read_text().replace("\\\n", " ")
    return [line.split(" ", 1) for line in text.splitlines() if line and not line.startswith("#")]


def command(service):
    settings, built = SERVICES[service], dict(image(service))
    entrypoint = settings.get("entrypoint") or json.loads(built.get("ENTRYPOINT", "[]"))
    return [*entrypoint, *(shlex.split(settings["command"]) if "command" in settings else json.loads(built["CMD"]))]


def health_check(service):
    own = SERVICES[service].get("healthcheck", {}).get("test")
    return own[1:] if own else json.loads(dict(image(service))["HEALTHCHECK"].partition("CMD")[2])


def neighbours(service):
    networks = {name: set(each.get("networks", ["default"])) for name, each in SERVICES.items()}
    return {name for name in SERVICES if networks[name] & networks[service]}


class Stack:
    """Each service has a folder of its own. Only the ports, and the address that is listened on, are changed."""

    def __init__(self, folder, cleanup):
        self.folder, self.cleanup, self.ports = folder, cleanup, {}

    def start(self, service, *more, programs=Path(sys.executable).parent):
        home = self.folder / service
        home.mkdir(exist_ok=True)
        (home / "sitecustomize.py").write_text(RESOLVER.format(names={"127.0.0.1", *neighbours(service)}))
        variables = {"PATH": f"{programs}{os.pathsep}{os.defpath}", "HOME": str(home), "PYTHONPATH": str(home)}
        process = subprocess.Popen(
            self.local([*command(service), *more]), cwd=home, env=variables, stdout=subprocess.PIPE, text=True
        )
        self.cleanup.enter_context(process)
        self.cleanup.callback(process.terminate)
        return process

    def local(self, words):
        def free(port):
            with socket.create_server(("127.0.0.1", 0)) as listener:
                return self.ports.setdefault(port[0], str(listener.getsockname()[1]))

        return [re.sub(r"\b8\d{3}\b", free, word).replace("0.0.0.0", "127.0.0.1") for word in words]

    def is_healthy(self, service):
        check = self.local(health_check(service))
        return subprocess.run([sys.executable, *check[1:]], env={}, capture_output=True).returncode == 0

    def await_health(self, service):
        deadline = time.monotonic() + 120
        while not self.is_healthy(service):
            assert time.monotonic() < deadline, f"{service} never became healthy"
            time.sleep(0.5)

    def score(self, service):
        process = self.start(service, "--json")
        printed, _ = process.communicate(timeout=240)
        assert process.returncode == 0
        return json.loads(printed)


@pytest.fixture
def stack(tmp_path):
    with ExitStack() as cleanup:
        yield Stack(tmp_path, cleanup)


def test_compose_accepts_the_file_and_reads_the_same_commands():
    for program in (["docker-compose"], ["docker", "compose"]):
        if shutil.which(program[0]) and subprocess.run([*program, "version"], capture_output=True).returncode == 0:
            break
    else:
        pytest.skip("neither docker-compose nor docker's compose plugin is installed")
    config = [*program, "--profile", "cluster", "config", "--format", "json"]
    read = json.loads(subprocess.check_output(config, cwd=ROOT, env=os.environ | {"SCENARIO": SCENARIO}))["services"]
    assert {name: each["command"] or [] for name, each in read.items()} == {
        name: shlex.split(each.get("command", "")) for name, each in SERVICES.items()
    }


def test_the_agents_container_is_given_neither_the_answers_nor_the_key(needed):
    assert neighbours("agent") == {"agent", "runner"}
    assert COMPOSE["networks"]["agent"]["internal"]
    assert not {"volumes", "volumes_from", "environment", "env_file", "secrets", "pid"} & set(SERVICES["agent"])
    copied = {source for verb, rest in image("agent") if verb == "COPY" for source in rest.split()[:-1]}
    assert all(source == "constraints.txt" or source.startswith("examples/") for source in copied)
    assert "worldreplay" not in needed(AGENT_REQUIREMENTS)


@pytest.mark.parametrize("service", SERVICES)
def test_no_service_is_root_or_open_to_other_machines(service):
    assert int(dict(image(service))["USER"]) > 0
    assert all(port.startswith("127.0.0.1:") for port in SERVICES[service].get("ports", []))


@pytest.mark.slow
def test_every_package_of_both_images_is_pinned(needed):
    pytest.importorskip("distributed")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = dict(image("apps"))["ARG"].removeprefix("EXTRAS=").split(",")
    optional = [line for extra in extras for line in project["optional-dependencies"][extra]]
    pinned = re.findall(r"^([\w.-]+)==", (ROOT / "constraints.txt").read_text(), re.MULTILINE)
    installed = needed([*project["dependencies"], *optional, *AGENT_REQUIREMENTS])
    assert set(map(canonicalize_name, installed)) - set(map(canonicalize_name, pinned)) == set()


@pytest.mark.slow
def test_the_apps_become_healthy_and_their_log_gives_urls_that_work(stack):
    assert not stack.is_healthy("apps")
    server = stack.start("apps")
    stack.await_health("apps")
    with McpClient(server.stdout.readline().split()[-1]) as client:
        assert json.loads(client.call("next_turn", {}))["status"] == "turn"
    page, key = next(line for line in server.stdout if line.startswith("viewer")).split()[1].split("#key=")
    outline = httpx.get(f"{page}data/outline", headers={"authorization": f"Bearer {key}"}, trust_env=False)
    assert outline.json()["name"] == SCENARIO


@pytest.mark.slow
def test_an_agent_without_worldreplay_is_woken_by_name_and_scored(stack, environment):
    programs, home = environment(AGENT_REQUIREMENTS), stack.folder / "agent"
    (programs / "uvicorn").write_text(f'#!/bin/sh\nexec "{programs / "python"}" -m uvicorn "$@"\n')
    (programs / "uvicorn").chmod(0o755)
    home.mkdir()
    for source in dict(image("agent"))["COPY"].split()[:-1]:
        shutil.copy(ROOT / source, home)
    assert not stack.is_healthy("agent")
    stack.start("agent", programs=programs)
    stack.await_health("agent")
    score = stack.score("runner")
    assert score["summary"]["not_scored"] == 0
    assert next(task["answer"] for task in score["tasks"] if task["id"] == "window") == "14"  # From an earlier feed.
    assert "unanswered" not in score["summary"]["diagnoses"]
    assert list((stack.folder / "runner" / "runs").glob("*/run.json"))


@pytest.mark.slow
def test_the_cluster_profile_scores_as_one_process_does(stack, cli):
    pytest.importorskip("distributed")
    stack.start("scheduler")
    stack.await_health("scheduler")
    for _ in range(SERVICES["worker"]["deploy"]["replicas"]):
        stack.start("worker", "--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0")
    alone = cli("run", SCENARIO, "--agent", "keyword", "--json").json()["summary"]
    spread = stack.score("cluster")["summary"]
    assert (spread["tasks"], spread["passed"]) == (8 * alone["tasks"], 8 * alone["passed"])
