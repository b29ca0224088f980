"""Sentence embeddings from a frozen encoder."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import torch
from filelock import FileLock

from pipeline.data.hub import fetch_model
from pipeline.errors import InputError
from pipeline.files import atomic, sha256
from pipeline.limits import MAX_ROW_CHARACTERS
from pipeline.models.fingerprint import PROBES, fingerprint_of
from pipeline.models.pretrained import LOADING, Batcher, load_weights, require_vocabulary, token_limit
from pipeline.models.windows import Reader, chunks
from pipeline.training.devices import choose_device, has_fast_bf16, prefers_plain_attention

GRAPH_MAKERS = ("torch", "transformers", "sentence-transformers", "onnxruntime", "onnxscript")
FEWEST_WEIGHTS_FOR_INT8, MOST_INT8_ERROR = 5_000_000, 0.4
"""The error is a share of how far different texts lie apart. It is 0.1 for the default encoder, and 0.3 for MiniLM."""
WHOLE_TEXTS = {"text": {"padding": False, "truncation": False, "verbose": False}, "common": {"return_tensors": None}}


def number_type(device: str, precision: str) -> str:
    """What an encoder computes in here. Under `auto`, one that int8 does not suit takes float32 in its place."""
    if precision not in ("auto", "float"):
        return precision
    if has_fast_bf16(chosen := choose_device(device)):
        return "bf16"
    return "int8" if precision == "auto" and chosen.type == "cpu" else "float32"


class Encoder:
    """A frozen sentence-transformers model. `precision` is that of the config's `toxicity.encoder`.

    `prefix` goes before each text, in place of the model's default prompt.
    """

    def __init__(self, model_name: str, *, device: str = "auto", precision: str = "auto", prefix: str = "") -> None:
        if precision not in ("auto", "float", "float32", "int8"):
            raise InputError(f"The precision must be auto, float, float32 or int8, not {precision!r}.")
        self._device = choose_device("cpu" if precision == "int8" else device)
        self._in_int8: Any = None
        self.network = load_encoder(model_name, self._device)
        self.prompt = prefix or self.network.prompts.get(self.network.default_prompt_name) or ""
        self.token_limit = min(self.network.max_seq_length or MAX_ROW_CHARACTERS, MAX_ROW_CHARACTERS)
        sample = self.network.preprocess(["a b c"], prompt=self.prompt or None)
        self.reader: Reader | None = None
        # A static model, which has no mask, reads texts of any length.
        if "attention_mask" in sample:
            self.reader = Reader.of(partial(_token_ids, self.network, self.prompt), self.token_limit)
            types = sample["token_type_ids"][0].tolist() if "token_type_ids" in sample else None
            hidden_size = self.network.transformers_model.config.get_text_config().hidden_size
            self._batches = Batcher(self._device, hidden_size, self.network.tokenizer.pad_token_id or 0, types)
            self._settings = {key: value for key, value in sample.items() if not isinstance(value, torch.Tensor)}
        # Taken before the weights are rounded, so that it is the same on all hardware.
        self.fingerprint = fingerprint_of(self.encode(PROBES), self.token_limit, self.network.parameters())
        self.number_type = number_type(device, precision)
        if self.number_type == "bf16":
            self.network.to(torch.bfloat16)
            if self.reader and self._device.type == "cpu" and prefers_plain_attention(self.token_limit):
                self.network.transformers_model.set_attn_implementation("eager")
        elif precision == "int8":
            self._in_int8 = _int8_session(self.network, model_name)
        elif self.number_type == "int8" and not self._try_int8(model_name):
            self._in_int8, self.number_type = None, "float32"

    def _try_int8(self, model_name: str) -> bool:
        """Whether it is worth its set-up, can express this network, and leaves the embeddings of PROBES in place."""
        layers = (part for part in self.network.modules() if isinstance(part, torch.nn.Linear))
        if sum(layer.weight.numel() for layer in layers) < FEWEST_WEIGHTS_FOR_INT8:
            return False
        # A graph that was traced on a short text may be wrong for a long one.
        exact = self.encode(texts := [*PROBES, " ".join(PROBES * 8)])
        try:
            self._in_int8 = _int8_session(self.network, model_name)
            errors = np.linalg.norm(self.encode(texts) - exact, axis=1)
        except Exception:  # The exporter, the quantiser and the runtime each fail in ways of their own.
            return False
        return bool(errors.max() <= MOST_INT8_ERROR * np.linalg.norm(exact - exact.mean(axis=0), axis=1).mean())

    def encode(self, texts: Iterable[str]) -> np.ndarray:
        """One float32 row a text, in the order given. As in sentence-transformers, a long text is cut."""
        if isinstance(texts, str):
            raise TypeError("encode takes a list of texts, not one text")
        texts = list(texts)
        if not self.reader:
            return self.network.encode(texts, prompt=self.prompt or None) if texts else self.embed([])
        return np.concatenate([self.embed([]), *(self.embed(self.reader.starts(chunk)) for chunk in chunks(texts))])

    def encode_whole(self, texts: Sequence[str]) -> list[np.ndarray]:
        """For each text, the embedding of its start and then, if it is long, those of its windows."""
        if not self.reader:
            return list(self.encode(texts)[:, None])
        passages = self.reader.split(texts)
        by_text = self.embed(passages.ids)[np.argsort(passages.owners, kind="stable")]
        return np.split(by_text, np.bincount(passages.owners).cumsum()[:-1])

    @torch.inference_mode()
    def embed(self, passages: Sequence[Sequence[int]]) -> np.ndarray:
        """One row for each list of token ids."""
        if not passages:
            return np.empty((0, self.network.get_embedding_dimension() or 0), np.float32)
        if self._in_int8:
            return self._in_int8.run([{"passage": ids} for ids in passages])
        order, outputs = [], []
        for rows, inputs in self._batches(passages):
            order.append(rows)
            outputs.append(self.network(self._settings | inputs)["sentence_embedding"][:, : self.network.truncate_dim])
        return torch.cat(outputs).float().cpu().numpy()[np.argsort(np.concatenate(order))]


def _token_ids(network: Any, prompt: str, texts: list[str]) -> list[list[int]]:
    return network.preprocess(texts, prompt=prompt or None, processing_kwargs=WHOLE_TEXTS)["input_ids"]


def _int8_session(model: Any, name: str) -> Any:
    """Making the graph takes seconds and gigabytes, so one job makes it, and it is kept for each revision."""
    from huggingface_hub import cached_assets_path

    from pipeline.models.exported import Session

    made_by = [sha256(Path(__file__).with_name("tracing.py")), *map(version, GRAPH_MAKERS)]
    key = hashlib.sha256(" ".join([fetch_model(name).revision, *made_by]).encode()).hexdigest()[:32]
    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(FileLock(cached_assets_path("evenhand", "int8", key) / "lock"))
        # Apart from the lock, which a read-only cache refuses.
        with suppress(OSError):
            # A file is named by its checksum, so that a damaged one is made again.
            for path in cached_assets_path("evenhand", "int8", key).glob("*.onnx"):
                if hashlib.sha256(graph := path.read_bytes()).hexdigest() == path.stem:
                    return Session(graph)
        from pipeline.models.tracing import trace_sentence_encoder

        graph = trace_sentence_encoder(model, int8=True).SerializeToString()
        file = f"{hashlib.sha256(graph).hexdigest()}.onnx"
        with suppress(OSError), atomic(cached_assets_path("evenhand", "int8", key) / file) as scratch:
            scratch.write_bytes(graph)
    return Session(graph)


def load_encoder(name: str, device: torch.device) -> Any:
    """In float32, whatever type the weights are stored in."""
    from sentence_transformers import SentenceTransformer
    from transformers import PreTrainedTokenizerBase

    try:
        model = SentenceTransformer(name, device=str(device), model_kwargs=dict(LOADING)).float().eval()
    except Exception as error:  # Each part of an encoder fails in its own way where a file is missing.
        raise InputError(f"{name} did not load as a sentence encoder. Is it a whole copy of one? ({error})") from error
    if isinstance(tokenizer := getattr(model, "tokenizer", None), PreTrainedTokenizerBase):
        require_vocabulary(tokenizer, name)
        if tokenizer.pad_token is None:
            tokenizer.pad_token = tokenizer.eos_token
    if (transformer := model.transformers_model) is not None:
        model.max_seq_length = token_limit(tokenizer, transformer)
        # sentence-transformers does not pass on which weights were missing, so they are opened once more.
        folder = Path(name if Path(name).is_dir() else fetch_model(name).folder)
        part = json.loads(modules.read_bytes())[0]["path"] if (modules := folder / "modules.json").is_file() else ""
        load_weights(type(transformer), folder / part, "an encoder", needs_head=False, config=transformer.config)
    return model
