"""A sentence embedder that runs here, on ONNX Runtime: no key, no cost and no PyTorch."""

import threading
from functools import cache
from pathlib import Path

from worldreplay.timelines.errors import InputError

_MINILM = "Xenova/all-MiniLM-L6-v2"
"""The model's ONNX export."""
_ALIASES = dict.fromkeys(["all-MiniLM-L6-v2", "sentence-transformers/all-MiniLM-L6-v2"], _MINILM)
_MOST_TOKENS = 256
_FORMS = "Give openai:NAME, or a Hugging Face repository or folder that holds onnx/model.onnx and tokenizer.json."
_loading = threading.Lock()


class LocalEmbedder:
    """The mean of the tokens' vectors, at unit length. Texts go one by one, so that no vector depends on a batch."""

    def __init__(self, name: str) -> None:
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        onnxruntime.disable_telemetry_events()
        tokenizer = Tokenizer.from_file(_file(name, "tokenizer.json"))
        tokenizer.padding, tokenizer.truncation = None, Truncation(_MOST_TOKENS)
        self._tokenizer = tokenizer.compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Runs go side by side, and idle workers would spin.
        self._model = onnxruntime.InferenceSession(_file(name, "onnx/model.onnx"), options, ["CPUExecutionProvider"])

    def embed(self, text: str) -> list[float]:
        import numpy

        ids = numpy.array([self._tokenizer.encode(text).ids], dtype=numpy.int64)
        given = {"input_ids": ids, "attention_mask": numpy.ones_like(ids), "token_type_ids": numpy.zeros_like(ids)}
        tokens = self._model.run(None, {wanted.name: given[wanted.name] for wanted in self._model.get_inputs()})[0]
        mean = tokens[0].mean(axis=0)
        return list((mean / numpy.linalg.norm(mean)).tolist())


def local_embedder(name: str) -> LocalEmbedder:
    """One for all runs. It is downloaded when it is first wanted."""
    with _loading:
        return _loaded(name if Path(name).is_dir() else _ALIASES.get(name, name))


@cache
def _loaded(name: str) -> LocalEmbedder:
    try:
        return LocalEmbedder(name)
    except InputError:
        raise
    except Exception as error:  # Neither library has one base for its errors.
        raise InputError(f"--embedder: cannot load {name!r}: {str(error).splitlines()[0]} {_FORMS}") from None


def _file(name: str, file: str) -> str:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if Path(name).is_dir():
        if not (Path(name) / file).is_file():
            raise InputError(f"--embedder: this folder has no {file}.", Path(name))
        return str(Path(name) / file)
    try:
        cached = try_to_load_from_cache(name, file)
        return cached if isinstance(cached, str) else str(hf_hub_download(name, file))
    except (OSError, ValueError):
        raise InputError(f"--embedder: cannot download {file} of {name!r}. {_FORMS}") from None
