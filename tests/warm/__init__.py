"""Start Python programs without paying for their imports each time.

Most of a small job's time goes on importing torch and its like. In the environment that `warm()` returns, Snakemake,
its jobs and `evenhand` hand their work to a fork of one server, which has imported those libraries already.
Evenhand's own modules are imported afresh in each fork. A test of start-up, imports, signals, terminals or process
limits must not use it.
"""

import atexit
import os
import socket
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).parent
READ_AT_IMPORT = ("HF_", "XDG_", "CUDA_", "HOME", "PYTHONHASHSEED")


def warm(environment=os.environ):
    settings = frozenset(item for item in environment.items() if item[0].startswith(READ_AT_IMPORT))
    path = os.pathsep.join(filter(None, [environment.get("PYTHONPATH"), str(HERE / "client")]))
    return {**environment, "PYTHONPATH": path, "WARM_SERVER": _server(settings).name}


@cache
def _server(settings):
    folder = TemporaryDirectory(prefix="warm-")
    # A fork has one thread, so no library may have started a pool.
    environment = os.environ | dict(settings) | {"OMP_NUM_THREADS": "1", "HF_HUB_DISABLE_PROGRESS_BARS": "1"}
    with socket.create_server(f"{folder.name}/socket", family=socket.AF_UNIX) as listener:
        server = subprocess.Popen(
            [sys.executable, "-P", HERE / "server.py", str(listener.fileno()), folder.name],
            pass_fds=[listener.fileno()],
            env=environment,
            cwd=folder.name,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
    atexit.register(server.communicate)
    return folder
