import logging
from functools import cache as remembered
from pathlib import Path
from typing import Any

import numpy as np

from pipeline.data.hub import LocalModel
from pipeline.data.splits import text_keys
from pipeline.data.store import read_frame
from pipeline.files import write_json
from pipeline.steps.runner import run
from pipeline.toxicity.cache import EmbeddingCache
from pipeline.toxicity.features import write_shard


def embed_comments(
    comments: Path,
    encoder: Path,
    shard: int,
    shards: int,
    precision: str,
    cache: Path,
    device: str,
    out: Path,
    record: Path,
) -> None:
    frame = read_frame(comments, ["row", "text"])
    # By text and not by row, so that no two shards encode the same text.
    frame = frame[text_keys(frame["text"]) % shards == shard]
    model = LocalModel.load(encoder)
    facts: dict[str, Any] = {}

    @remembered
    def load_encoder() -> Any:
        # Only now, since a job that finds all its texts in the cache needs no torch.
        from pipeline.devices import choose_device, describe_device
        from pipeline.toxicity.encoder import Encoder

        facts["device"] = describe_device(choose_device(device))
        return Encoder(model.folder, device=device, precision=precision)

    features, truncated = EmbeddingCache(cache, model.revision, precision).embed(
        frame["text"].tolist(), lambda texts: load_encoder().encode_noting_truncation(texts)
    )
    if truncated.any():
        logging.getLogger("pipeline").info("%d comments are truncated at the encoder's limit", truncated.sum())
    write_shard(out, frame["row"].to_numpy(np.int64), features)
    write_json(record, {"rows": len(frame), "truncated": int(truncated.sum()), **facts})


if __name__ == "__main__":
    run(embed_comments)
