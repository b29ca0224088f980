"""Choose the device that a job computes on."""

import getpass
import logging
import os
import re
import tempfile
from functools import cache
from itertools import count
from pathlib import Path

import torch
from filelock import FileLock, Timeout

from pipeline.errors import InputError

_held_slots: list[FileLock] = []
log = logging.getLogger(__name__)


@cache
def choose_device(requested: str = "auto") -> torch.device:
    """`auto` is CUDA where there is one. Slurm shows a job only its own GPU; local jobs take turns."""
    if requested not in ("auto", "cpu", "cuda"):
        raise InputError(f"The device must be auto, cpu or cuda, not {requested!r}.")
    if requested == "cpu":
        return torch.device("cpu")
    if not torch.cuda.is_available():
        problem = f"torch {torch.__version__} sees no GPU here"
        if requested == "cuda":
            raise InputError(
                f"CUDA was asked for, but {problem}. Set the device to auto or cpu, or install a CUDA build of torch."
            )
        if holds_gpu():
            log.warning("This job was given a GPU, but %s, so it runs on the CPU. Check the build and driver.", problem)
        return torch.device("cpu")
    # cuBLAS repeats its results only with a fixed workspace.
    os.environ.setdefault("CUBLAS_WORKSPACE_CONFIG", ":4096:8")
    gpus = [index for index in range(torch.cuda.device_count()) if has_kernels_for(index)]
    if not gpus:
        problem = (
            f"torch {torch.__version__} has no kernels for the {torch.cuda.get_device_name(0)}; it was built for "
            f"{', '.join(torch.cuda.get_arch_list())}. Install a build of torch for this card"
        )
        if requested == "cuda":
            raise InputError(f"{problem}, or set the device to cpu.")
        log.warning("%s. Until then, jobs run on the CPU.", problem)
        return torch.device("cpu")
    slots = Path(tempfile.gettempdir()) / f"evenhand-gpu-slots-{getpass.getuser()}"
    device = torch.device("cuda", gpus[claim_slot(slots) % len(gpus) if len(gpus) > 1 else 0])
    torch.cuda.set_device(device)
    return device


def holds_gpu() -> bool:
    """Whether Slurm or the user has set a GPU aside for this process."""
    names = ("SLURM_JOB_GPUS", "SLURM_STEP_GPUS", "CUDA_VISIBLE_DEVICES")
    return any(os.environ.get(name, "") not in ("", "-1", "NoDevFiles") for name in names)


def has_kernels_for(index: int) -> bool:
    """Binary code (sm) runs on later cards of its own generation, and PTX (compute) on all later cards."""
    built = re.findall(r"(sm|compute)_(\d+)(\d)", " ".join(torch.cuda.get_arch_list()))
    card = torch.cuda.get_device_capability(index)
    # A ROCm build names its kernels otherwise.
    return not built or any(
        (int(major), int(minor)) <= card and (kind == "compute" or int(major) == card[0])
        for kind, major, minor in built
    )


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
        return f"cpu ({torch.get_num_threads()} threads{', beside an unused GPU' * holds_gpu()})"
    visible = os.environ.get("CUDA_VISIBLE_DEVICES")
    among = f", CUDA_VISIBLE_DEVICES={visible}" if visible else ""
    return f"{device} ({torch.cuda.get_device_name(device)}{among})"


def has_fast_bf16(device: torch.device) -> bool:
    """Whether bf16 runs in hardware. Emulated bf16 is slower than float32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return any(map(torch.cpu.get_capabilities().get, ("avx512_bf16", "amx_tile")))
