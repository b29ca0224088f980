"""Fork for each program that a client hands over. Whatever library a fork had to import, the next one finds ready."""

import atexit
import gc
import marshal
import os
import runpy
import select
import signal
import socket
import sys
import threading
import weakref
from contextlib import suppress
from importlib import import_module, invalidate_caches
from pathlib import Path

LISTENER, LIBRARIES = socket.socket(fileno=int(sys.argv[1])), Path(sys.argv[2], "libraries")


def wait_for_a_client():
    """Returns in a fork, with its connection. The server itself ends when its standard input is closed."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    with LIBRARIES.open("a+") as wanted, LISTENER:
        while sys.stdin not in select.select([sys.stdin, LISTENER], [], [])[0]:
            gc.disable()
            for name in wanted.read().split():
                with suppress(Exception):  # Some names are aliases, which no import finds.
                    import_module(name)
            gc.freeze()
            gc.enable()
            connection, _ = LISTENER.accept()
            if not os.fork():
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                return connection
            connection.close()
    os._exit(0)


def take_over(connection):
    """Become the client's process as far as a fork can, and return its arguments."""
    *streams, folder = socket.recv_fds(connection, 1, 4)[1]
    arguments, environment, path, safe_path = marshal.load(connection.makefile("rb"))
    os.setsid()
    os.fchdir(folder)
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
    sys.stdin = open(0, closefd=False)  # noqa: SIM115
    os.environ.clear()
    os.environ.update(environment)
    first = str(Path.cwd() if arguments[0] == "-m" else Path(arguments[0]).absolute().parent)
    sys.path[:] = path if safe_path else [first, *path]
    invalidate_caches()
    # If the client is killed, so is this process, with all that it started.
    threading.Thread(target=lambda: (connection.recv(1), os.killpg(0, signal.SIGKILL)), daemon=True).start()
    connection.sendall(b"%d\n" % os.getpid())
    return arguments


def run(arguments):
    match arguments:
        case ["-m", module, *rest]:
            sys.argv = [module, *rest]
            runpy.run_module(module, run_name="__main__", alter_sys=True)
        case _:
            sys.argv = arguments
            runpy.run_path(arguments[0], run_name="__main__")


@atexit.register
def leave():
    """Registered first, so it runs last. It spares Python the unloading of every module."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, ValueError):
            stream.flush()
    files = {name: getattr(module, "__dict__", {}).get("__file__") for name, module in sys.modules.copy().items()}
    new = [name for name, file in files.items() if name not in ready and "site-packages" in str(file)]
    with LIBRARIES.open("ab", buffering=0) as wanted:
        wanted.write("".join(f"{name}\n" for name in new if not name.endswith("__main__")).encode())
    connection.sendall(b"%d" % code)
    os._exit(0)


connection = wait_for_a_client()
# Those of the libraries, which torch would take a while to run as each fork ends.
weakref.finalize._registry.clear()
ready, code = set(sys.modules), 1
try:
    run(take_over(connection))
    code = 0
except SystemExit as stop:
    code = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    raise
