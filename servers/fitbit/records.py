"""What Fitbit keeps."""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from worldreplay.environments.app import App
from worldreplay.environments.records import Record
from worldreplay.environments.signatures import Arguments

Intensity = Literal["low", "medium", "high"]
GoalType = Literal["steps", "active_minutes", "weight", "calories", "sleep_hours"]
ActivityType = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Minutes = Annotated[int, Field(ge=1, le=1440)]
Kilometres = Annotated[float, Field(ge=0, le=2000)]


class Dated(Record):
    """What belongs to one day of the user's calendar."""

    expires = True

    day: date

    def parent(self) -> str:
        return self.day.isoformat()


class Exercise(Dated):
    activity_type: str
    duration_minutes: int
    calories_burned: int


class Workout(Exercise):
    kind = "fitbit.workout"
    free_text = ("location", "location_address")
    free_names = ("activity_type",)
    graded_by = ("activity_type", "duration_minutes", "intensity", "location", "location_address")

    intensity: Intensity
    location: str | None = None
    location_address: str | None = None


class Activity(Exercise):
    kind = "fitbit.activity"
    free_text = ("start_location", "end_location", "route_description")
    free_names = ("activity_type",)
    graded_by = (
        "activity_type",
        "duration_minutes",
        "distance_km",
        "start_location",
        "end_location",
        "route_description",
    )

    distance_km: float | None = None
    start_location: str | None = None
    end_location: str | None = None
    route_description: str | None = None


class Sync(Dated):
    """The tracker's latest figures for a day. The key is the day."""

    kind = "fitbit.sync"
    incidental = True

    steps: int | None = None
    active_minutes: int = 0
    calories_burned: int = 0
    sleep_hours: float | None = None
    avg_heart_rate: int | None = None
    counted: tuple[str, ...] = ()
    """The exercise that these figures include. Any other of the day comes on top."""


class Target(Arguments):
    goal_type: GoalType
    target_value: Annotated[float, Field(ge=0, le=1_000_000)]


class Goal(Record):
    """The key is its type."""

    kind = "fitbit.goal"
    graded_by = ("goal_type", "target_value")

    goal_type: GoalType
    target_value: int | float


app = App("fitbit", "Workouts, daily figures and goals.", records=[Workout, Activity, Sync, Goal])
