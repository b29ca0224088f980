"""Choose the device that a job computes on."""

import getpass
import logging
import os
import re
import tempfile
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path

import torch
from filelock import FileLock, Timeout

from pipeline.errors import InputError

LEAST_FREE_BYTES = 10**9
# Plain attention holds a score for each pair of tokens, which is too much memory for longer texts.
MOST_TOKENS_FOR_PLAIN_ATTENTION = 512
_held_slots: list[FileLock] = []
log = logging.getLogger(__name__)


@cache
def choose_device(requested: str = "auto") -> torch.device:
    """`auto` is CUDA where there is one. Slurm shows a job only its own GPU; local jobs take turns."""
    if requested not in ("auto", "cpu", "cuda"):
        raise InputError(f"The device must be auto, cpu or cuda, not {requested!r}.")
    if requested == "cpu" or (requested == "auto" and not torch.cuda.is_available() and not holds_gpu()):
        return torch.device("cpu")
    try:
        return _choose_gpu()
    except InputError as problem:
        if requested == "cuda":
            raise InputError(f"CUDA was asked for, but {problem}, or set the device to cpu.") from None
        log.warning("This job was given a GPU but runs on the CPU, since %s.", problem)
        return torch.device("cpu")


def _choose_gpu() -> torch.device:
    if not torch.cuda.is_available():
        raise InputError(f"torch {torch.__version__} sees no GPU here. Check the driver and install a CUDA build")
    # cuBLAS repeats its results only with a fixed workspace.
    os.environ.setdefault("CUBLAS_WORKSPACE_CONFIG", ":4096:8")
    gpus = [index for index in range(torch.cuda.device_count()) if has_kernels_for(index)]
    if not gpus:
        raise InputError(
            f"torch {torch.__version__} has no kernels for the {torch.cuda.get_device_name(0)}; it was built for "
            f"{', '.join(torch.cuda.get_arch_list())}. Install a build of torch for this card"
        )
    turn = claim_slot(Path(tempfile.gettempdir()) / f"evenhand-gpu-slots-{getpass.getuser()}") % len(gpus)
    # Asking a card for its memory takes some of it, so the others are asked only if this job's own is full.
    for index in gpus[turn:] + gpus[:turn]:
        with suppress(RuntimeError):  # A card can be too full to answer.
            if torch.cuda.mem_get_info(index)[0] >= LEAST_FREE_BYTES:
                torch.cuda.set_device(index)
                return torch.device("cuda", index)
    raise InputError("no GPU has 1 GB of memory free. End what else runs there")


def tokens_per_gpu_batch(device: torch.device, width: int, most: int = 65_536) -> int:
    """For scoring with a transformer this wide, in an eighth of the card's memory. It is the same on every run."""
    bytes_per_token = 64 * width  # The feed-forward layer's values and their copies, in float32.
    return min(most, torch.cuda.get_device_properties(device).total_memory // 8 // bytes_per_token)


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
        return f"cpu ({torch.get_num_threads()} threads{', beside an unused GPU' if holds_gpu() else ''})"
    visible = os.environ.get("CUDA_VISIBLE_DEVICES")
    among = f", CUDA_VISIBLE_DEVICES={visible}" if visible else ""
    return f"{device} ({torch.cuda.get_device_name(device)}{among})"


def has_fast_bf16(device: torch.device) -> bool:
    """Whether bf16 runs in hardware. Emulated bf16 is slower than float32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return any(map(torch.cpu.get_capabilities().get, ("avx512_bf16", "amx_tile")))


def prefers_plain_attention(token_limit: int, backwards: bool = False) -> bool:
    """In bf16 on a CPU, torch's fused attention beats two plain matrix products only with AMX, and only forwards."""
    fused_is_quick = torch.cpu.get_capabilities().get("amx_tile") and not backwards
    return token_limit <= MOST_TOKENS_FOR_PLAIN_ATTENTION and not fused_is_quick
