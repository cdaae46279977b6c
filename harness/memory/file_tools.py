"""Tools over the memory folder, for an agent that has no other way to it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from worldreplay.environments.app import App
from worldreplay.environments.errors import ToolError
from worldreplay.environments.run import Run
from worldreplay.memory.tools import memory_app
from worldreplay.timelines.errors import suggest

Name = Annotated[str, Field(min_length=1, max_length=200, description="A file's name, such as notes.md.")]

_READ_CHARACTERS = 20_000


def file_tools(folder: Path) -> App:
    app = memory_app()

    @app.read
    def memory_list(run: Run) -> dict[str, Any]:
        """List the files that you keep between sessions."""
        return {"files": [{"path": name, "bytes": (folder / name).stat().st_size} for name in _names(folder)]}

    @app.read
    def memory_read(run: Run, path: Name, offset: Annotated[int, Field(ge=0)] = 0) -> dict[str, Any]:
        """Read one of your files. A long one comes in parts.

        Args:
            offset: The next_offset of the previous part.
        """
        with _file(folder, path) as file:
            text, end = file.read_bytes().decode(errors="replace"), offset + _READ_CHARACTERS
        return {"text": text[offset:end], "next_offset": end if end < len(text) else None}

    @app.write
    def memory_write(run: Run, path: Name, text: str, append: bool = False) -> dict[str, str]:
        """Write a file that you can read in later sessions.

        Args:
            append: True to add the text on a new line at the file's end, and false to replace the file.
        """
        with _file(folder, path) as file:
            file.parent.mkdir(parents=True, exist_ok=True)
            before = file.read_bytes() if append and file.exists() else b""
            file.write_bytes(before + (b"" if before[-1:] in b"\n" else b"\n") + text.encode())
        return {"status": "stored"}

    @app.write
    def memory_delete(run: Run, path: Name) -> dict[str, str]:
        """Delete one of your files."""
        with _file(folder, path) as file:
            file.unlink()
        return {"status": "deleted"}

    return app


def _names(folder: Path) -> list[str]:
    files = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
    return sorted(path.relative_to(folder).as_posix() for path in files)


@contextmanager
def _file(folder: Path, name: str) -> Iterator[Path]:
    """A name that cannot be used is the agent's mistake. Any other error, such as a full disk, is not."""
    usable = "\0" not in name and all(len(part.encode()) <= 255 for part in name.split("/"))
    if not usable or not (path := (folder / name.lstrip("/")).resolve()).is_relative_to(folder.resolve()):
        raise ToolError(f"{name!r} is not a name within your memory. Use one such as notes.md.")
    try:
        yield path
    except FileNotFoundError:
        raise ToolError(f"You have no file {name!r}.{suggest(name, _names(folder))}") from None
    except (IsADirectoryError, NotADirectoryError, FileExistsError, PermissionError):
        raise ToolError(f"{name!r} is a folder, or lies under a file. Use another name.") from None
