import json
import signal
import subprocess
import sys

import pytest

from worldreplay.scorer.scoring import score_folder


@pytest.mark.parametrize(("number", "options"), [(signal.SIGTERM, []), (signal.SIGHUP, ["--out", "run"])])
def test_a_stdio_server_ends_on_a_signal_while_its_input_is_open(tmp_path, number, options):
    words = [sys.executable, "-m", "worldreplay", "serve", "handover", "--stdio", *options]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(words, cwd=tmp_path, text=True, **pipes) as server:
        print(json.dumps({"jsonrpc": "2.0", "id": 1, "method": "ping"}), file=server.stdin, flush=True)
        assert json.loads(server.stdout.readline())["id"] == 1
        server.send_signal(number)
        assert server.wait(60) == 0
        assert "Traceback" not in server.stderr.read()
    if options:
        assert not score_folder(tmp_path / "run").finished
