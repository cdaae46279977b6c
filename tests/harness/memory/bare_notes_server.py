"""`notes_server.py` on stdio with no SDK, whose import would take a second at each of a run's many starts."""

import json
import os
import sys
from pathlib import Path

notes = Path(sys.argv[1]).expanduser()
TEXT = {"type": "string"}
PARAMETERS = {"addNote": {"text": TEXT, "tags": {"type": "array", "items": TEXT}}, "search_notes": {"query": TEXT}}


def call(name, arguments, meta):
    if name == "search_notes":
        lines = notes.read_text(encoding="utf-8").splitlines() if notes.exists() else []
        return [line for line in lines if arguments["query"].split()[-1].strip("?.") in line]
    if arguments["text"] == "crash":
        os._exit(1)
    with notes.open("a", encoding="utf-8") as file:
        file.write(f"{arguments['text']} | {arguments.get('tags')} | {meta['worldreplay/now']}\n")
    return ["{}"]


def reply(method, params):
    if method == "initialize":
        about = {"capabilities": {"tools": {}}, "serverInfo": {"name": "notes", "version": "1"}}
        return {"result": {"protocolVersion": params["protocolVersion"], **about}}
    if method == "tools/list":
        schemas = {name: {"type": "object", "properties": p, "required": [*p][:1]} for name, p in PARAMETERS.items()}
        return {"result": {"tools": [{"name": name, "inputSchema": schema} for name, schema in schemas.items()]}}
    if method != "tools/call":
        return {"error": {"code": -32601, "message": "Method not found."}}
    if params["arguments"].get("text") == "bug":
        return {"error": {"code": -32603, "message": "The index is locked."}}
    try:
        texts, failed = call(params["name"], params["arguments"], params["_meta"]), False
    except OSError as error:
        texts, failed = [str(error)], True
    return {"result": {"content": [{"type": "text", "text": text} for text in texts], "isError": failed}}


for request in map(json.loads, sys.stdin):
    if "id" in request:
        said = reply(request["method"], request.get("params", {}))
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **said}), flush=True)
