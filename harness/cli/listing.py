"""`worldreplay list`."""

import json

import worldreplay
from worldreplay.cli.parameters import AsJson
from worldreplay.cli.terminal import say, say_table


def list_all(as_json: AsJson = False) -> None:
    """List the shipped scenarios, the named suites, the apps and the built-in agents."""
    listing = worldreplay.catalog()
    if as_json:
        say(json.dumps(listing, indent=2))
        return
    for title, rows in listing.items():
        columns = [name for name in rows[0] if name != "apps"]
        header = [title.upper(), *(name.replace("_", " ") for name in columns[1:])]
        say_table(header, ([row[name] for name in columns] for row in rows))
        say()
