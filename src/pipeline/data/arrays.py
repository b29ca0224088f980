"""Named arrays in a versioned safetensors file. Training jobs read these, and so need no pandas."""

import zlib
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from pipeline.errors import InputError
from pipeline.files import FORMAT_VERSION, atomic, check_version
from pipeline.migrations import arrays_metadata

METADATA_BYTES = 128


def checksum(arrays: Mapping[str, np.ndarray]) -> str:
    total = 0
    for name in sorted(arrays):
        total = zlib.crc32(np.ascontiguousarray(arrays[name]).reshape(-1).view(np.uint8).data, total)
    return f"crc32:{total:08x}"


def write_arrays(path: Path, arrays: Mapping[str, np.ndarray]) -> None:
    contiguous = {name: np.ascontiguousarray(array) for name, array in arrays.items()}
    metadata = {"format_version": str(FORMAT_VERSION), "checksum": checksum(contiguous)}
    content = save(contiguous, metadata)
    # safetensors writes these two in a random order, and equal arrays must give equal files.
    entries = [f'"{key}":"{value}"'.encode() for key, value in metadata.items()]
    start = content[:METADATA_BYTES].replace(b",".join(reversed(entries)), b",".join(entries))
    with atomic(path) as scratch, scratch.open("wb") as stream:
        stream.writelines([start, memoryview(content)[METADATA_BYTES:]])


def read_arrays(path: Path) -> dict[str, np.ndarray]:
    damaged = InputError(f"{path} is missing or damaged. Copy or make it again.")
    try:
        with safe_open(path, "numpy") as file:
            metadata, names = file.metadata() or {}, file.keys()
            check_version(path, int(metadata.get("format_version", 0)))
            arrays = {name: file.get_tensor(name) for name in names}
    except (SafetensorError, FileNotFoundError) as error:
        raise damaged from error
    actual = checksum(arrays)
    if arrays_metadata(metadata, actual)["checksum"] != actual:
        raise damaged
    return arrays
