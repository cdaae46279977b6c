"""The scripted server stands in for the providers, so their own SDKs' types must accept all that it sends."""

import json
from pkgutil import resolve_name

import httpx
import pytest
from pydantic import TypeAdapter

from tests.scripted_model import KEY, Say, Use

TYPES = {
    "chat/completions": ("openai.types.chat:ChatCompletion", "openai.types.chat:ChatCompletionChunk"),
    "responses": ("openai.types.responses:Response", "openai.types.responses:ResponseStreamEvent"),
    "messages": ("anthropic.types:Message", "anthropic.types:RawMessageStreamEvent"),
}


@pytest.mark.slow
@pytest.mark.parametrize("path", TYPES)
@pytest.mark.parametrize("reply", [Say("Hello."), Use("next_turn", {"a": 1})])
def test_its_replies_are_valid_by_the_providers_own_types(model, path, reply):
    whole, event = (TypeAdapter(resolve_name(name)) for name in TYPES[path])
    model.script = lambda _: reply
    request = {"model": "any", "stream_options": {"include_usage": True}}
    with httpx.Client(base_url=f"{model.url}/v1", headers={"x-api-key": KEY}) as client:
        assert whole.validate_python(client.post(path, json=request).json()).usage
        lines = client.post(path, json={**request, "stream": True}).text.splitlines()
    sent = [json.loads(line[6:]) for line in lines if line.startswith("data: {")]
    assert len([event.validate_python(each) for each in sent if each.get("type") != "ping"]) >= 5
