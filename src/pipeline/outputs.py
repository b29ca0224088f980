"""The one owner of what commands write. It knows which files are ours, and touches no others.

A command claims its output before it does any work, and writes into the scratch path that it is given. The files
take their places only if the command succeeds.
"""

import fcntl
import os
import shutil
import signal
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from pipeline.errors import InputError
from pipeline.files import is_stream, read_json, replace_file, sha256, visible_files, write_json
from pipeline.migrations import files_written_by_version_1

WHOLE_FOLDER = (".",)
STOP_SIGNALS = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT)
VERDICT = "summary.json"
"""Moved into place last, for those who wait for it."""


@contextmanager
def output_folder(
    out: str | Path | None, command: str, names: Sequence[str], inputs: Iterable[object] = (), clear: bool = False
) -> Iterator[Any]:
    """Yield an empty scratch folder, whose files then replace those that `command` last wrote to `out`.

    `names` are the files and subfolders that it may write. Of `inputs`, paths and their lists count. With `clear`,
    the earlier files go at once, so that a failure leaves no old verdict. Without `out`, it yields None.
    """
    if out is None:
        yield None
        return
    out = Path(out)
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is a file, and --out must name a folder.")
    paths, record = _existing(inputs), out / f".{command}-files.json"
    for name in names:
        refuse_inputs(out / name, paths)
    with _workspace(out, ".partial-evenhand", out) as scratch:
        earlier = _our_files(out, command, record)
        _refuse_others(out, names, earlier)
        # A table of the last run may be this run's input.
        earlier = {path for path in earlier if not any(map(path.samefile, paths))}
        modes = {path: path.stat().st_mode for path in earlier}
        if clear:
            _remove(out, earlier)
            record.unlink(missing_ok=True)
        yield scratch
        written = sorted(
            (path.relative_to(scratch).as_posix() for path in scratch.rglob("*") if path.is_file()),
            key=lambda name: name == VERDICT,
        )
        checksums = {name: sha256(scratch / name) for name in written}
        # Again, since the work may have taken hours.
        earlier &= _our_files(out, command, record)
        _refuse_others(out, written, earlier)
        with _uninterrupted():
            # In this order, each file that is there is also on record, even after a power cut.
            _remove(out, earlier)
            record.unlink(missing_ok=True)
            if written:
                write_json(record, {"files": checksums})
            for name in written:
                if out / name in modes:
                    (scratch / name).chmod(modes[out / name])
                replace_file(scratch / name, out / name)


@contextmanager
def output_file(out: Path, inputs: Iterable[object] = ()) -> Iterator[Path]:
    """Yield the path to write. A file that the user names is replaced, unless it is an input or part of a model."""
    if out.is_dir():
        raise InputError(f"{out} is a folder. Name a file.")
    refuse_inputs(out, inputs)
    if is_stream(out):
        yield out
        return
    if out.exists() and not os.access(out, os.W_OK):
        raise InputError(f"{out} is read-only. Choose another output.")
    if out.exists() and out.resolve().suffix != ".csv" and any(map(_holds_model, _folders_around(out))):
        raise InputError(f"{out} is part of a model, which is never changed. Choose another output.")
    target = out.resolve()
    with _workspace(target.parent, f".partial-{target.name[:200]}", out) as scratch:
        yield scratch / out.name
        with _uninterrupted():
            replace_file(scratch / out.name, out)


def clear_folder(out: Path, command: str, inputs: Iterable[object] = ()) -> None:
    """Remove what `command` last wrote to `out`."""
    with output_folder(out, command, (), inputs):
        pass


def has_written(out: Path, command: str) -> bool:
    """Whether `out` holds any file as `command` left it."""
    return bool(_our_files(out, command, out / f".{command}-files.json"))


def _existing(inputs: Iterable[object]) -> list[Path]:
    paths: list[Path] = []
    for given in inputs:
        if isinstance(given, list | tuple):
            paths += _existing(given)
        elif isinstance(given, str | os.PathLike) and str(given):
            paths.append(Path("/dev/stdin" if str(given) == "-" else given))
    return [path for path in paths if path.is_file() or path.is_dir()]


def refuse_inputs(output: Path, inputs: Iterable[object]) -> None:
    for path in _existing(inputs):
        if output.exists() and output.samefile(path):
            raise InputError(f"{output} is also an input, and inputs are never changed. Choose another output.")
        if path.resolve().is_relative_to(output.resolve()) or output.resolve().is_relative_to(path.resolve()):
            raise InputError(f"{output} overlaps the input {path}, which is never changed. Choose another output.")


def _our_files(out: Path, command: str, record: Path) -> set[Path]:
    """Those that `command` wrote, and nobody has changed since."""
    if not record.is_file():
        return set(files_written_by_version_1(out, command))
    listed = {out / name: checksum for name, checksum in read_json(record).get("files", {}).items()}
    inside = (path for path in listed if path.is_relative_to(out) and ".." not in path.relative_to(out).parts)
    return {path for path in inside if path.is_file() and sha256(path) == listed[path]}


def _refuse_others(out: Path, names: Iterable[str], ours: set[Path]) -> None:
    for place in (out / name for name in names):
        has_a_files_name = place != out and place.suffix
        files = [place] if place.is_file() or (place.is_dir() and has_a_files_name) else visible_files(place)
        if others := [path for path in files if path not in ours]:
            raise InputError(
                f"{others[0]} would be lost: it is not this command's earlier output, or has been changed since. "
                "Choose another --out, or move it."
            )


def _remove(out: Path, files: Iterable[Path]) -> None:
    for path in files:
        # A link stays, and the next file is written through it.
        path.resolve().unlink(missing_ok=True)
        with suppress(OSError):
            for folder in path.relative_to(out).parents[:-1]:
                (out / folder).rmdir()


def _folders_around(file: Path) -> list[Path]:
    return [*file.absolute().parents[:2], *file.resolve().parents[:2]]


def _holds_model(folder: Path) -> bool:
    with suppress(InputError, OSError):
        return bool(read_json(folder / "model.json"))
    weights = ("model*.safetensors", "pytorch_model*.bin")
    return (folder / "config.json").is_file() and any(any(folder.glob(pattern)) for pattern in weights)


@contextmanager
def _workspace(parent: Path, name: str, out: Path) -> Iterator[Path]:
    """A locked, private scratch folder. It is gone afterwards, as are the folders made for it if they are empty."""
    folder, parent = parent.resolve() / name, parent.resolve()
    with _unwinding_on_signals(), ExitStack() as stack:
        for new in reversed([path for path in (parent, *parent.parents) if not path.exists()]):
            new.mkdir(exist_ok=True)
            stack.callback(_remove_if_empty, new)
        folder.mkdir(mode=0o700, exist_ok=True)
        lock = stack.enter_context((folder / "lock").open("a"))
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            # The last holder may have deleted the file between our opening and locking it.
            is_free = os.fstat(lock.fileno()).st_nlink > 0
        except OSError as error:
            # Some cluster file systems have no locks.
            is_free = not isinstance(error, BlockingIOError)
        if not is_free:
            raise InputError(f"Another command is writing to {out}. Wait for it to end, or choose another output.")
        # The lock's file goes before it is closed, and its folder after, since NFS keeps a name for an open file.
        stack.callback(_remove_if_empty, folder)
        stack.callback(lock.close)
        stack.callback((folder / "lock").unlink, missing_ok=True)
        stack.callback(shutil.rmtree, folder / "files", ignore_errors=True)
        shutil.rmtree(folder / "files", ignore_errors=True)  # What a killed command left.
        (folder / "files").mkdir()
        yield folder / "files"


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


@contextmanager
def _catching(numbers: Iterable[int], react: Callable[[int], None]) -> Iterator[None]:
    """Call `react` on the first of these signals, and let it take its usual course only after the block."""
    caught: list[int] = []

    def catch(number: int, _: object) -> None:
        caught.append(number)
        if len(caught) == 1:
            react(number)

    try:
        with ExitStack() as stack:
            for number in numbers if threading.current_thread() is threading.main_thread() else ():
                stack.callback(signal.signal, number, signal.signal(number, catch))
            yield
    finally:
        if caught:
            signal.raise_signal(caught[0])


@contextmanager
def _unwinding_on_signals() -> Iterator[None]:
    """By default, SIGTERM and SIGHUP end Python without running any clean-up."""

    def unwind(number: int) -> None:
        raise SystemExit(128 + number)

    with _catching([number for number in STOP_SIGNALS if signal.getsignal(number) is signal.SIG_DFL], unwind):
        yield


@contextmanager
def _uninterrupted() -> Iterator[None]:
    with _catching([number for number in STOP_SIGNALS if signal.getsignal(number) is not None], lambda _: None):
        yield
