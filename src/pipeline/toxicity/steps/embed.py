from functools import cache as remembered
from pathlib import Path
from typing import Any

import numpy as np

from pipeline.data.arrays import write_arrays
from pipeline.data.hub import LocalModel
from pipeline.data.splits import text_keys
from pipeline.data.store import read_frame
from pipeline.files import write_json
from pipeline.models.cache import EmbeddingCache


def main(
    comments: Path,
    encoder: Path,
    shard: int,
    shards: int,
    precision: str,
    cache: Path,
    device: str,
    out: Path,
    record: Path,
    prefix: str = "",
) -> None:
    frame = read_frame(comments, ["row", "text"])
    # By text and not by row, so that no two shards encode the same text.
    frame = frame[text_keys(frame["text"]) % shards == shard]
    model = LocalModel.load(encoder)
    facts: dict[str, Any] = {}
    device = "cpu" if precision == "int8" else device

    @remembered
    def load_encoder() -> Any:
        # Only now, since a job that finds all its texts in the cache needs no encoder.
        from pipeline.models.encoder import Encoder
        from pipeline.training.devices import choose_device, describe_device

        facts["device"] = describe_device(choose_device(device))
        return Encoder(model.folder, device=device, precision=precision, prefix=prefix)

    known = EmbeddingCache(cache, model.revision, _number_type(device, precision), prefix)
    embeddings = known.embed(frame["text"].tolist(), lambda texts: load_encoder().encode_whole(texts))
    rows, windows = frame["row"].to_numpy(np.int64), np.array([len(passages) - 1 for passages in embeddings], int)
    arrays = {"rows": rows, "features": np.array([passages[0] for passages in embeddings], np.float32)}
    if windows.any():
        arrays["window_rows"] = rows.repeat(windows)
        arrays["window_features"] = np.concatenate([passages[1:] for passages in embeddings])
    facts["encoder"] = {"prefix": prefix, "fingerprint": known.fingerprint(lambda: load_encoder().fingerprint)}
    write_arrays(out, arrays)
    # The key counts the comments that are too long to be read at once.
    write_json(record, {"rows": len(frame), "truncated": int(np.count_nonzero(windows)), **facts})


def _number_type(device: str, precision: str) -> str:
    if precision != "auto":
        return precision  # Known without torch, which takes seconds to import.
    from pipeline.models.encoder import number_type

    return number_type(device, precision)
