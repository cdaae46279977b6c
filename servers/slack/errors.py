"""Slack's error codes, each followed by how to mend the call."""

from worldreplay.environments.errors import BadArguments, ToolError


class SlackError(ToolError):
    """A timeline's author is given the advice alone, and an agent the code as well."""

    def __init__(self, code: str, advice: str) -> None:
        super().__init__(advice)
        self.code = code


def word_error(tool: str, error: ToolError) -> str:
    if isinstance(error, SlackError):
        return f"execution_failed: {error.code}\n\n{error}"
    if isinstance(error, BadArguments):
        return f"execution_failed: parameter_validation_failed\n\n{error}"
    return str(error)
