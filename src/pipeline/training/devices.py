"""Choose the device that a job computes on."""

import getpass
import os
import tempfile
from functools import cache
from itertools import count
from pathlib import Path

import torch
from filelock import FileLock, Timeout

from pipeline.errors import InputError

_held_slots: list[FileLock] = []


@cache
def choose_device(requested: str = "auto") -> torch.device:
    """`auto` is CUDA where there is one. Slurm shows a job only its own GPU; local jobs take turns."""
    if requested not in ("auto", "cpu", "cuda"):
        raise InputError(f"The device must be auto, cpu or cuda, not {requested!r}.")
    if requested == "cpu":
        return torch.device("cpu")
    if not torch.cuda.is_available():
        if requested == "cuda":
            raise InputError(
                f"CUDA was asked for, but torch {torch.__version__} sees no GPU here. "
                "Set the device to auto or cpu, or install a CUDA build of torch."
            )
        return torch.device("cpu")
    # cuBLAS repeats its results only with a fixed workspace.
    os.environ.setdefault("CUBLAS_WORKSPACE_CONFIG", ":4096:8")
    gpus = torch.cuda.device_count()
    slots = Path(tempfile.gettempdir()) / f"evenhand-gpu-slots-{getpass.getuser()}"
    device = torch.device("cuda", claim_slot(slots) % gpus if gpus > 1 else 0)
    torch.cuda.set_device(device)
    return device


def claim_slot(folder: Path) -> int:
    """The lowest number that no living job holds. The system frees it when this process ends."""
    for slot in count():
        lock = FileLock(folder / str(slot))
        try:
            lock.acquire(blocking=False)
        except Timeout:
            continue
        _held_slots.append(lock)
        break
    return slot


def describe_device(device: torch.device) -> str:
    if device.type == "cpu":
        return f"cpu ({torch.get_num_threads()} threads)"
    visible = os.environ.get("CUDA_VISIBLE_DEVICES")
    among = f", CUDA_VISIBLE_DEVICES={visible}" if visible else ""
    return f"{device} ({torch.cuda.get_device_name(device)}{among})"


def has_fast_bf16(device: torch.device) -> bool:
    """Whether bf16 runs in hardware. Emulated bf16 is slower than float32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return any(map(torch.cpu.get_capabilities().get, ("avx512_bf16", "amx_tile")))
