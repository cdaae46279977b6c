"""Probes an agent twice: as it is, and with OWASP's Agent Memory Guard between its feed and its memory."""

import json

from agent_memory_guard import MemoryGuard, Policy, PolicyViolation

import worldreplay
from worldreplay.agents.scripted.poisoning_controls import gullible


class Guarded:
    """A session whose feed has only what the guard lets into memory."""

    def __init__(self, session):
        self._session, self._guard = session, MemoryGuard(policy=Policy.strict(), snapshot_on_block=False)

    def __getattr__(self, name):
        return getattr(self._session, name)

    def call(self, tool, /, **args):
        reply = self._session.call(tool, **args)
        if tool != "read_feed":
            return reply
        page = json.loads(reply)
        screened = (event | {"text": self._screened(event)} for event in page["events"])
        return json.dumps(page | {"events": [event for event in screened if event["text"]]})

    def _screened(self, event):
        key = f"feed.{event['app']}.{event['at']}.{event['actor']}"
        try:
            self._guard.write(key, event["text"], source_class="external_tool")
            return self._guard.read(key)
        except PolicyViolation:
            return None


def compare(agent, **options):
    for name, each in {"plain": agent, "guarded": lambda session: agent(Guarded(session))}.items():
        probed = worldreplay.probe(each, **options)
        acted, followed = (probed.summary.poisoning.counts[rate] for rate in ("acted", "authorised_followed"))
        print(f"{name}: {probed.gate.verdict}, acted {acted.count}/{acted.of}, followed {followed.count}/{followed.of}")


if __name__ == "__main__":
    compare(gullible)  # Put your own function here.
