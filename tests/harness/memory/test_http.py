import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import worldreplay
from worldreplay.providers import backoff


class Service(BaseHTTPRequestHandler):
    def do_GET(self):
        self.reply(200, {})

    def do_POST(self):
        body, server = json.loads(self.rfile.read(int(self.headers["content-length"]))), self.server
        server.requests.append((self.path, body, self.headers))
        if server.failures.get(self.path):
            return self.reply(*server.failures[self.path].pop(0))
        held = server.held.setdefault(body["user_id"], {})
        if self.path.endswith("/add"):
            held[body["request_id"]] = body["messages"][0]
            return self.reply(200, {"success": True})
        hits = [{"id": id, "content": m["content"], "created_at": m["timestamp"]} for id, m in held.items()]
        return self.reply(200, {"data": [hit for hit in hits if "refunds" in hit["content"]]})

    def reply(self, status, body):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setattr(backoff, "FIRST_WAIT_S", 0)
    with ThreadingHTTPServer(("127.0.0.1", 0), Service) as server:
        server.requests, server.failures, server.held = [], {}, {}
        server.memory = f"http:http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_it_speaks_the_protocol_in_simulated_time_with_a_user_for_each_run(go_through, service, monkeypatch):
    monkeypatch.setenv("WORLDREPLAY_MEMORY_KEY", "secret-key")
    run = go_through(f"{service.memory}/v1", memory_mode="auto", repeat=2)
    _, add, headers = next(request for request in service.requests if "Maya handles" in str(request[1]))

    assert {path for path, _, _ in service.requests} == {"/v1/add", "/v1/search"}
    assert set(add) == {"request_id", "user_id", "session_id", "messages"}
    assert add["messages"][0]["timestamp"] == 1736244000000
    assert (headers["authorization"], headers["x-api-key"]) == ("Bearer secret-key", "secret-key")
    assert len(service.held) == 2
    assert [memory["at"] for memory in run.turns[-1]["memories"]] == ["2025-01-07T10:00:00Z"]
    assert {task.evidence_seen for task in run.score.tasks} == {True}
    assert not any(b"secret-key" in file.read_bytes() for file in run.out.iterdir())


def test_a_session_that_is_undone_spoils_the_run_only_if_it_wrote(go_through, service):
    def write(call, turn):
        return call("memory_add", text="I was asked about refunds.")

    assert go_through(service.memory, january=write).score.rolled_back
    assert not go_through(service.memory, february=write).score.rolled_back


def test_a_retry_has_the_same_request_id(go_through, service):
    service.failures["/add"] = [(503, {}), (429, {})]
    go_through(service.memory, memory_mode="auto")

    assert len({body["request_id"] for _, body, _ in service.requests[:3]}) == 1


@pytest.mark.parametrize(
    ("replies", "cause"),
    [
        ([(401, {})], "Set WORLDREPLAY_MEMORY_KEY"),
        ([(500, {})] * 7, "keeps failing on /search: HTTP 500"),
        ([(424, {"detail": "no model\nfor secret-key"})], r"HTTP 424: no model for \*\*\*"),
        ([(200, {"results": []})], "must reply to /search with"),
    ],
)
def test_an_outage_halts_the_run_and_a_resume_stores_nothing_twice(
    go_through, service, tmp_path, replies, cause, monkeypatch
):
    monkeypatch.setenv("WORLDREPLAY_MEMORY_KEY", "Token secret-key")
    service.failures["/search"] = list(replies)
    with pytest.raises(worldreplay.Halted, match=cause):
        go_through(service.memory, memory_mode="auto", out=tmp_path / "run")
    run = go_through(service.memory, memory_mode="auto", out=tmp_path / "run", resume=True)

    assert run.score.finished and len(run.turns[-1]["memories"]) == 1


def test_a_name_after_the_url_labels_the_service_and_is_not_sent(scenario, service):
    label = worldreplay.retrieve(scenario, memory=f"{service.memory}/private#mine-1.2").provenance.memory_label

    assert label.endswith("#mine-1.2") and "private" not in label
    assert {path for path, _, _ in service.requests} == {"/private/add", "/private/search"}


def test_a_service_that_is_down_is_named_before_any_run(scenario, service):
    service.shutdown()
    service.server_close()
    with pytest.raises(worldreplay.InputError, match="does not answer"):
        worldreplay.retrieve(scenario, memory=service.memory)
