"""Parameters that several commands take."""

from typing import Annotated, Literal

from typer import Argument, Option

Scenario = Annotated[str, Argument(metavar="SCENARIO", help="A shipped name, a scenario folder or its YAML file.")]
Suite = Annotated[
    str,
    Argument(metavar="SCENARIO", help="A shipped name, a scenario folder, its YAML file, or a folder of scenarios."),
]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
Apps = Annotated[str | None, Option(metavar="A,B", help="Offer only these of the scenario's apps.")]
Seed = Annotated[int | None, Option(metavar="N", min=0, help="Which world. Default: 1.")]
Size = Annotated[Literal["small", "full"], Option(help="small is cheap to try with a paid model.")]
