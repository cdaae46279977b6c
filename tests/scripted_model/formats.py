"""Replies in the providers' published formats. Each function gives the whole reply, and the same as a stream."""

import base64
import json
import math
import re
import struct
import zlib

from tests.scripted_model.conversation import Use


def chat(request, reply, entry):
    usage = {
        "prompt_tokens": entry.input_tokens,
        "completion_tokens": entry.output_tokens,
        "total_tokens": entry.input_tokens + entry.output_tokens,
        "prompt_tokens_details": {"cached_tokens": entry.cached_tokens},
        "completion_tokens_details": {"reasoning_tokens": entry.reasoning_tokens},
    }
    if isinstance(reply, Use):
        function = {"name": reply.tool, "arguments": json.dumps(reply.args)}
        call = {"id": f"call_{entry.number}", "type": "function", "function": function}
        message, finish = {"role": "assistant", "content": None, "tool_calls": [call]}, "tool_calls"
        deltas = [
            {"role": "assistant", "tool_calls": [{**call, "index": 0, "function": {**function, "arguments": ""}}]}
        ]
        deltas += [{"tool_calls": [{"index": 0, "function": {"arguments": p}}]} for p in _halves(function["arguments"])]
    else:
        message, finish = {"role": "assistant", "content": reply.text}, "stop"
        deltas = [{"role": "assistant", "content": ""}, *({"content": part} for part in _halves(reply.text))]
    head = {"id": f"chatcmpl-{entry.number}", "created": 1736150400, "model": entry.model}
    choice = {"index": 0, "message": message, "finish_reason": finish, "logprobs": None}
    chunks = [{"choices": [{"index": 0, "delta": delta, "finish_reason": None}]} for delta in deltas]
    chunks.append({"choices": [{"index": 0, "delta": {}, "finish_reason": finish}]})
    if (request.get("stream_options") or {}).get("include_usage"):
        chunks = [*({**chunk, "usage": None} for chunk in chunks), {"choices": [], "usage": usage}]
    stream = [f"data: {json.dumps({**head, 'object': 'chat.completion.chunk', **chunk})}\n\n" for chunk in chunks]
    return {**head, "object": "chat.completion", "choices": [choice], "usage": usage}, [*stream, "data: [DONE]\n\n"]


def responses(request, reply, entry):
    usage = {
        "input_tokens": entry.input_tokens,
        "output_tokens": entry.output_tokens,
        "total_tokens": entry.input_tokens + entry.output_tokens,
        "input_tokens_details": {"cached_tokens": entry.cached_tokens, "cache_write_tokens": 0},
        "output_tokens_details": {"reasoning_tokens": entry.reasoning_tokens},
    }
    place = {"item_id": f"item_{entry.number}", "output_index": 0}
    if isinstance(reply, Use):
        text = json.dumps(reply.args)
        item = {"type": "function_call", "call_id": f"call_{entry.number}", "name": reply.tool, "arguments": text}
        blank = {"arguments": ""}
        parts = [("function_call_arguments.delta", {"delta": part}) for part in _halves(text)]
        parts.append(("function_call_arguments.done", {"arguments": text, "name": reply.tool}))
    else:
        content = {"type": "output_text", "text": reply.text, "annotations": []}
        item, blank = {"type": "message", "role": "assistant", "content": [content]}, {"content": []}
        place["content_index"] = 0
        parts = [
            ("content_part.added", {"part": {**content, "text": ""}}),
            *(("output_text.delta", {"delta": part, "logprobs": []}) for part in _halves(reply.text)),
            ("output_text.done", {"text": reply.text, "logprobs": []}),
            ("content_part.done", {"part": content}),
        ]
    item |= {"id": place["item_id"], "status": "completed"}
    head = {"id": f"resp_{entry.number}", "object": "response", "created_at": 1736150400, "model": entry.model}
    head |= {"error": None, "parallel_tool_calls": True, "tool_choice": "auto", "tools": []}
    whole = {**head, "status": "completed", "output": [item], "usage": usage}
    events = [
        ("created", {"response": {**head, "status": "in_progress", "output": [], "usage": None}}),
        ("output_item.added", {"output_index": 0, "item": {**item, **blank, "status": "in_progress"}}),
        *((name, {**place, **fields}) for name, fields in parts),
        ("output_item.done", {"output_index": 0, "item": item}),
        ("completed", {"response": whole}),
    ]
    return whole, [event(f"response.{name}", sequence_number=n, **fields) for n, (name, fields) in enumerate(events)]


def messages(request, reply, entry):
    """Unlike OpenAI's, these input tokens leave out what was read from the cache or written to it."""
    usage = {
        "input_tokens": entry.input_tokens - entry.cached_tokens - entry.cache_write_tokens,
        "cache_read_input_tokens": entry.cached_tokens,
        "cache_creation_input_tokens": entry.cache_write_tokens,
        "output_tokens": entry.output_tokens,
        "output_tokens_details": {"thinking_tokens": entry.reasoning_tokens},
    }
    if isinstance(reply, Use):
        block = {"type": "tool_use", "id": f"toolu_{entry.number}", "name": reply.tool, "input": reply.args}
        blank, stop = {"input": {}}, "tool_use"
        deltas = [{"type": "input_json_delta", "partial_json": part} for part in _halves(json.dumps(reply.args))]
    else:
        block, blank, stop = {"type": "text", "text": reply.text}, {"text": ""}, "end_turn"
        deltas = [{"type": "text_delta", "text": part} for part in _halves(reply.text)]
    head = {"id": f"msg_{entry.number}", "type": "message", "role": "assistant", "model": entry.model}
    ending = {"stop_reason": stop, "stop_sequence": None}
    so_far = {**usage, "output_tokens": 1, "output_tokens_details": None}
    last = {"input_tokens": None, **{name: usage[name] for name in ("output_tokens", "output_tokens_details")}}
    return {**head, "content": [block], **ending, "usage": usage}, [
        event("message_start", message={**head, "content": [], **dict.fromkeys(ending), "usage": so_far}),
        event("content_block_start", index=0, content_block={**block, **blank}),
        event("ping"),
        *(event("content_block_delta", index=0, delta=delta) for delta in deltas),
        event("content_block_stop", index=0),
        event("message_delta", delta=ending, usage=last),
        event("message_stop"),
    ]


def embeddings(request, reply, entry):
    """Hashed words, so that texts which share words lie close."""
    data = []
    for index, text in enumerate([request["input"]] if isinstance(request["input"], str) else request["input"]):
        counts = [0.001] * request.get("dimensions", 1536)
        for word in re.findall(r"\w+", str(text).lower()):
            counts[zlib.crc32(word.encode()) % len(counts)] += 1
        length = math.hypot(*counts)
        vector = [count / length for count in counts]
        if request.get("encoding_format") == "base64":
            vector = base64.b64encode(struct.pack(f"<{len(vector)}f", *vector)).decode()
        data.append({"object": "embedding", "index": index, "embedding": vector})
    usage = {"prompt_tokens": entry.input_tokens, "total_tokens": entry.input_tokens}
    return {"object": "list", "data": data, "model": entry.model, "usage": usage}, None


def failure(api, code, message):
    if api is messages:
        return {"type": "error", "error": {"type": code, "message": message}}
    return {"error": {"message": message, "type": code, "param": None, "code": code}}


def event(type, **fields):
    return f"event: {type}\ndata: {json.dumps({'type': type, **fields})}\n\n"


def _halves(text):
    return text[: len(text) // 2], text[len(text) // 2 :]
