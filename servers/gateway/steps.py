"""What passes between a trainer and an environment, in Python and over the control API."""

from typing import Any

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, computed_field

from worldreplay.scorer.rewards import Reward


class Call(BaseModel):
    model_config = ConfigDict(extra="forbid")

    tool: str = Field(validation_alias=AliasChoices("tool", "name"))
    arguments: dict[str, Any] | str = Field({}, description="An object, or its JSON as a model wrote it.")


class ToolSpec(BaseModel):
    name: str
    description: str
    parameters: dict[str, Any]


class Observation(BaseModel):
    """All that the agent may be shown."""

    text: str = Field(description="The tool's reply, or in a new context the prompt.")
    is_error: bool = False
    new_context: bool = Field(False, description="Whether the agent is to forget all that it has been shown.")
    tools: list[ToolSpec] | None = Field(None, description="Those of a new context.")


class Step(BaseModel):
    """Beside the observation, it is for the trainer alone."""

    observation: Observation
    rewards: list[Reward] = Field([], description="The tasks that this step decided. Each comes once.")
    done: bool = False
    scenario: str
    session: str | None = Field(description="The one that the next call belongs to.")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def reward(self) -> float:
        return sum(each.reward or 0.0 for each in self.rewards)
