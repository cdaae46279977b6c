"""The command line. A command imports what it needs when it runs, so that `--help` stays quick."""

import atexit
import gc
import io
import os
import signal
import sqlite3
import sys
from importlib import import_module
from typing import Annotated

import typer

from worldreplay.cli.progress_bars import BARS
from worldreplay.cli.terminal import fail, warnings_told

app = typer.Typer(
    help="Replay months of life in mock apps to any agent over MCP, and score its memory.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
import_commands = typer.Typer(help="Make a scenario of a dataset or an export.", no_args_is_help=True)
for group, name, home in [
    (app, "demo", "demo.demo"),
    (app, "list", "listing.list_all"),
    (app, "run", "run.run"),
    (app, "retrieve", "retrieve.retrieve"),
    (app, "bench", "bench.bench"),
    (app, "doctor", "doctor.doctor"),
    (app, "probe", "probe.probe"),
    (app, "ablate", "ablate.ablate"),
    (app, "score", "score.score"),
    (app, "why", "why.why"),
    (app, "report", "report.report"),
    (app, "compare", "compare.compare"),
    (app, "export", "export.export"),
    (app, "serve", "serve.serve"),
    (app, "call", "call.call"),
    (app, "config", "config.config"),
    (app, "new", "new.new"),
    (app, "schema", "new.schema"),
    (app, "check", "check.check"),
    (app, "generate", "generate.generate"),
    (import_commands, "memtrack", "importing.memtrack"),
    (import_commands, "dynamicmem", "importing.dynamicmem"),
    (import_commands, "locomo", "importing.locomo"),
    (import_commands, "longmemeval", "importing.longmemeval"),
    (import_commands, "beam", "importing.beam"),
    (import_commands, "memora", "importing.memora"),
    (import_commands, "slack", "importing.slack"),
    (import_commands, "linear", "importing.linear"),
    (import_commands, "git", "importing.git"),
    (app, "memory", "memory.commands"),
]:
    module, _, attribute = f"worldreplay.cli.{home}".rpartition(".")
    command = getattr(import_module(module), attribute)
    group.add_typer(command, name=name) if isinstance(command, typer.Typer) else group.command(name)(command)
app.add_typer(import_commands, name="import")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(version("worldreplay"))
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass


def main() -> None:
    # Imports make a great many objects that last. Searching them for cycles took a quarter of a short command's time.
    gc.set_threshold(10_000)
    atexit.register(gc.freeze)
    for ending in (signal.SIGTERM, signal.SIGHUP):  # As on Ctrl-C, agents are ended and runs closed.
        if signal.getsignal(ending) != signal.SIG_IGN:  # As it is under nohup.
            signal.signal(ending, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A terminal that knows only ASCII is no reason to fail.
    try:
        with BARS.shown(), warnings_told():
            app()
    except KeyboardInterrupt:
        fail("interrupted.", 1)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (OSError, sqlite3.OperationalError) as error:
        fail(str(error), 1)
    except Exception as error:
        from worldreplay.environments.errors import Halted
        from worldreplay.timelines.errors import InputError

        if not isinstance(error, InputError | Halted):
            raise
        fail(str(error), 2 if isinstance(error, InputError) else 1)
