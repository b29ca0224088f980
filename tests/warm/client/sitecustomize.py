"""Python reads this as it starts. It hands the program to the server, and ends as the server's fork does."""

import marshal
import os
import signal
import socket
import sys


def hand_over(arguments):
    with socket.socket(socket.AF_UNIX) as connection, connection.makefile("rwb") as stream:
        connection.connect(f"{os.environ['WARM_SERVER']}/socket")
        socket.send_fds(connection, [b"."], [0, 1, 2, os.open(".", os.O_RDONLY)])
        marshal.dump((arguments, dict(os.environ), sys.path, sys.flags.safe_path), stream)
        stream.flush()
        fork = int(stream.readline())
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda got, _: os.kill(fork, got))
        os._exit(int(stream.read() or 128 + signal.SIGKILL))


arguments = [word for word in sys.orig_argv[1:2] if word != "-P"] + sys.orig_argv[2:]
if arguments[:2] in (["-m", "snakemake"], ["-m", "pipeline.workflow.runner"]) or (
    arguments and arguments[0].endswith(("bin/evenhand", "bin/snakemake", ".py"))
):
    hand_over(arguments)
