"""Named arrays in a versioned safetensors file. Training jobs read these, and so need no pandas."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from pipeline.errors import InputError
from pipeline.files import FORMAT_VERSION, atomic, check_version


def write_arrays(path: Path, arrays: Mapping[str, np.ndarray]) -> None:
    contiguous = {name: np.ascontiguousarray(array) for name, array in arrays.items()}
    with atomic(path) as scratch:
        scratch.write_bytes(save(contiguous, {"format_version": str(FORMAT_VERSION)}))


def read_arrays(path: Path) -> dict[str, np.ndarray]:
    try:
        with safe_open(path, "numpy") as file:
            check_version(path, int((file.metadata() or {}).get("format_version", 0)))
            names = file.keys()
            return {name: file.get_tensor(name) for name in names}
    except (SafetensorError, FileNotFoundError) as error:
        raise InputError(f"{path} is missing or damaged. Copy or make it again.") from error
