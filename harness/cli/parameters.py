"""Parameters that several commands take."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

Scenario = Annotated[str, Argument(metavar="SCENARIO", help="A shipped name, a scenario folder or its YAML file.")]
Suite = Annotated[
    str,
    Argument(metavar="SCENARIO", help="A shipped name, a scenario folder, its YAML file, or a folder of scenarios."),
]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
Apps = Annotated[str | None, Option(metavar="A,B", help="Offer only these of the scenario's apps.")]
Seed = Annotated[
    str | None, Option(metavar="N", help="Which world, or `private` for one that nobody can guess. Default: 1.")
]
Size = Annotated[Literal["small", "full"], Option(help="small is cheap to try with a paid model.")]
Host = Annotated[str, Option(metavar="ADDRESS", help="Listen here. 0.0.0.0 lets other machines in.")]
PublicUrl = Annotated[str | None, Option(metavar="URL", help="The address at which agents reach this machine.")]
CheckFiles = Annotated[
    list[Path] | None, Option("--check", metavar="FILE.py", help="Defines Python checks that the scenario names.")
]
