"""What a run's home, and its copy of `--agent-dir`, start with."""

import os
from collections.abc import Collection
from pathlib import Path

from worldreplay.programs.folder import SCRATCH, Source
from worldreplay.timelines.errors import InputError

LARGEST_COPY = 64 << 20
"""A larger file, such as a model, is linked to, and so can only be read."""
MOST_COPIED = 1 << 30

_TOOLS = [
    ".asdf",
    ".nvm",
    ".pyenv",
    ".rustup",
    ".volta",
    ".local/lib",
    ".local/share/mise",
    ".local/share/uv/python",
    ".npmrc",
    ".config/pip",
    ".config/uv",
    ".pip",
    ".cache/ms-playwright",
]
"""Where interpreters, users' own packages and the settings of installers are looked for in a home."""
_MODELS = {
    ".cache/huggingface/hub": "models--*",
    ".cache/torch/sentence_transformers": "*",
    ".cache/chroma/onnx_models": "*",
}
_ALWAYS = (".cache", ".local/share")


def home_seed(given: Path | None, hidden: Collection[Path]) -> dict[str, Source]:
    """The user's tools and cached models, to be read only, and a copy of `--agent-home`."""
    seed = copy_seed(given, hidden, "--agent-home") if given else {}
    links = {name: _in_real_home(name) for name in _TOOLS}
    for name, pattern in _MODELS.items():
        links |= {f"{name}/{model.name}": model for model in sorted(_in_real_home(name).glob(pattern))}
    added = {name: Source("link", origin) for name, origin in links.items() if os.path.exists(origin)}
    for name, source in (dict.fromkeys(_ALWAYS, Source("folder")) | added).items():
        for parent in reversed(Path(name).parents[:-1]):
            seed.setdefault(str(parent), Source("folder"))
        seed.setdefault(name, source)
    return seed


def work_seed(folder: Path, project: Path, hidden: Collection[Path]) -> dict[str, Source]:
    """A copy of `folder` in its place in its project, of which the rest is linked to."""
    seed, inner = {}, folder.relative_to(project)
    for parent in reversed(inner.parents):
        for path in sorted(set((project / parent).iterdir()).difference(hidden)):
            seed[str(parent / path.name)] = Source("folder") if folder.is_relative_to(path) else Source("link", path)
    return seed | {str(inner / name): source for name, source in copy_seed(folder, hidden, "--agent-dir").items()}


def copy_seed(folder: Path, hidden: Collection[Path], option: str) -> dict[str, Source]:
    seed, pending, size = {}, [folder], 0
    while pending:
        for path in sorted(set(pending.pop().iterdir()).difference(hidden)):
            name = str(path.relative_to(folder))
            if path.is_symlink():
                target = path.resolve()
                within = target.is_relative_to(folder)
                seed[name] = Source("link", Path(os.path.relpath(target, path.parent)) if within else target)
            elif _is_only_read(path):
                seed[name] = Source("link", path)
            elif path.is_dir() and not path.name.startswith(SCRATCH):
                seed[name] = Source("folder")
                pending.append(path)
            elif path.is_file():
                seed[name] = Source("copy", path)
                size += path.stat().st_size
        if size > MOST_COPIED:
            cause = f"{option} is copied for each run, and holds over {MOST_COPIED >> 30} GB"
            raise InputError(f"{cause}. Name a smaller folder, and give the rest with --allow-read.", folder)
    return seed


def _is_only_read(path: Path) -> bool:
    if not os.access(path, os.R_OK) or (path.is_file() and path.stat().st_size > LARGEST_COPY):
        return True
    return path.name == "node_modules" or any(os.path.exists(path / mark) for mark in ("pyvenv.cfg", "conda-meta"))


def _in_real_home(name: str) -> Path:
    """Where the user has it, which their variables may have moved."""
    moves = {
        ".cache/huggingface/hub": "HF_HUB_CACHE",
        ".cache/huggingface": "HF_HOME",
        ".cache": "XDG_CACHE_HOME",
        ".config": "XDG_CONFIG_HOME",
        ".local/share": "XDG_DATA_HOME",
    }
    for usual, variable in moves.items():
        if Path(name).is_relative_to(usual) and (moved := os.environ.get(variable)):
            return Path(moved).expanduser().absolute() / Path(name).relative_to(usual)
    return Path.home() / name
