"""Whose mistake a failed call was."""


class ToolError(Exception):
    """The caller's mistake. The text says how to mend the call, and the call has changed nothing."""


class BadArguments(ToolError):
    """The arguments do not fit the tool's schema."""


class SimulatorFault(Exception):
    """Our mistake. It is never held against the agent: the task it happened in is not scored."""


class MemoryFault(Exception):
    """A memory server failed on one call, and lives on. The tasks that may rest on that call are not scored."""


class Halted(Exception):
    """Nobody's mistake: an outage, or a budget that is spent. The run stops, and can be resumed."""
