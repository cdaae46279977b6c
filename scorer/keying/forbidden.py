"""The key of each call that must not be made."""

from worldreplay.environments.errors import ToolError
from worldreplay.environments.toolbox import Toolbox
from worldreplay.scorer.key import Condition, ForbiddenKey
from worldreplay.scorer.keying.changes import conditions_on
from worldreplay.scorer.keying.facts import Truth
from worldreplay.scorer.keying.moments import Moment
from worldreplay.timelines.errors import Location, suggest
from worldreplay.timelines.scenario import Forbidden


def forbidden_keys(
    truth: Truth, tools: Toolbox, rules: list[Forbidden], moment: Moment | None, at: Location
) -> list[ForbiddenKey]:
    """A rule of the whole scenario has no `moment`."""
    return [_forbidden(truth, tools, rule, moment, (*at, index)) for index, rule in enumerate(rules)]


def _forbidden(truth: Truth, tools: Toolbox, rule: Forbidden, moment: Moment | None, at: Location) -> ForbiddenKey:
    try:
        tool = tools.find(rule.tool)
    except ToolError as error:
        raise truth.file.error(at, str(error)) from None
    names = [field.alias or name for name, field in tool.signature.model.model_fields.items()]
    conditions: list[Condition] = []
    for name, wanted in rule.where.items():
        place = (*at, "where", name)
        if name not in names:
            raise truth.file.error(place, f"{rule.tool} has no parameter {name!r}.{suggest(name, names)}")
        if moment is None and isinstance(wanted, dict) and "fact" in wanted:
            raise truth.file.error(place, "a fact's value changes over time, so only a task's `forbid` can name one.")
        conditions += conditions_on(truth, name, wanted, moment or Moment(truth.world.end().at), place)
    return ForbiddenKey(tool=tool.long_name, conditions=conditions)
