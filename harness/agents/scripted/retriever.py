"""The agent of `retrieve`. Its memory is fed and searched for it, so it only takes each turn and ends it."""

from worldreplay.agents.function import run_in_thread
from worldreplay.agents.protocol import Agent, Ending, SessionContext
from worldreplay.agents.scripted.turns import reply, turns


class Retriever(Agent):
    name = "retrieve"
    scripted = True
    needs_file_tools = True

    def run_session(self, context: SessionContext) -> Ending:
        def work() -> None:
            for turn in turns(context.session):
                reply(context.session, turn, None)

        return run_in_thread(context, work)
