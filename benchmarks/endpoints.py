"""The client against a mock that takes 100 ms a request, and `evenhand serve` against `predict`."""

import argparse
import asyncio
import json
import multiprocessing
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import pandas as pd
import psutil

import evenhand

LATENCY, CLIENTS, REQUESTS_PER_ROUND = 0.1, 16, 2000
STRIDE = 4
"""`predict` gets every fourth of the server's comments, which is enough for its rate."""
VERDICTS = [{"token": "safe", "logprob": -0.1}, {"token": "unsafe", "logprob": -2.4}]
CHAT_REPLY = {"choices": [{"logprobs": {"content": [VERDICTS[0] | {"top_logprobs": VERDICTS}]}}]}


# The mock and the clients speak HTTP over bare sockets, since they share their cores with what they measure.
def message(first_line: str, body: object) -> bytes:
    content = json.dumps(body).encode()
    return f"{first_line}\r\nContent-Length: {len(content)}\r\n\r\n".encode() + content


async def read_message(reader: asyncio.StreamReader) -> tuple[bytes, bytes]:
    head = await reader.readuntil(b"\r\n\r\n")
    return head, await reader.readexactly(int(re.findall(rb"(?i)content-length: (\d+)", head)[0]))


def mock(listener: socket.socket) -> None:
    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while await read_message(reader):
                await asyncio.sleep(LATENCY)
                writer.write(message("HTTP/1.1 200 OK", CHAT_REPLY))
        except asyncio.IncompleteReadError:
            writer.close()

    async def listen() -> None:
        await (await asyncio.start_server(answer, sock=listener)).serve_forever()

    asyncio.run(listen())


async def load(port: int, texts: list[str]) -> list[tuple[float, float]]:
    """Each request's score, or NaN if it failed, and its seconds. Each client sends one comment at a time."""
    results = [(np.nan, np.nan)] * len(texts)

    async def client(remaining: Iterator[tuple[int, str]]) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        for place, text in remaining:
            start = time.perf_counter()
            writer.write(message("POST /v1/moderations HTTP/1.1\r\nHost: localhost", {"input": text}))
            head, body = await read_message(reader)
            if head.startswith(b"HTTP/1.1 200"):
                results[place] = json.loads(body)["results"][0]["category_scores"]["toxic"], time.perf_counter() - start
        writer.close()

    await asyncio.gather(*map(client, [enumerate(texts)] * CLIENTS))
    return results


def timed(process: psutil.Process, work: Callable[..., object], *arguments: object) -> tuple[object, np.ndarray]:
    """The result, and the seconds of wall time and of the process's CPU time."""

    def clock() -> np.ndarray:
        return np.array([time.perf_counter(), sum(process.cpu_times()[:2])])

    start = clock()
    return work(*arguments), clock() - start


def report(work: str, comments: int, seconds: np.ndarray) -> float:
    print(f"| {work} | {comments:,} | {comments / seconds[0]:,.1f} | {1000 * seconds[1] / comments:.2f} |", flush=True)
    return comments / seconds[0]


def measure_client(texts: list[str]) -> str:
    """In the chat format, which has one comment a request, and with an empty cache."""
    with socket.create_server(("127.0.0.1", 0)) as listener, tempfile.TemporaryDirectory() as cache:
        os.environ["XDG_CACHE_HOME"], url = cache, f"http://127.0.0.1:{listener.getsockname()[1]}"
        (server := multiprocessing.get_context("spawn").Process(target=mock, args=[listener], daemon=True)).start()
        rates = []
        for work, part, options in [("one at a time", texts[:50], {"concurrency": 1}), ("defaults", texts[50:], {})]:
            model = evenhand.load(url, api="chat", api_model="mock", policy="No insults.", **options)
            scores, seconds = timed(psutil.Process(), model.score, part)
            assert not np.isnan(scores).any()
            rates.append(report(f"client, {work}", len(part), seconds))
        server.kill()
    return f"The client has {rates[1] / rates[0]:.1f} times the rate of one request at a time."


def measure_server(texts: list[str], export: Path) -> str:
    """Both sides have loaded the model, and take turns, so that a busy spell of the machine hits both."""
    command = [Path(sys.executable).with_name("evenhand"), "serve", export, "--port", "0"]
    server, model = subprocess.Popen(command, stderr=subprocess.PIPE, text=True), evenhand.load(export)
    try:
        port = int(re.findall(r"127\.0\.0\.1:(\d+)", server.stderr.readline())[0])
        expected, results, predicting, serving = [], [], np.zeros(2), np.zeros(2)
        for start in range(0, len(texts), REQUESTS_PER_ROUND):
            part = texts[start : start + REQUESTS_PER_ROUND]
            table, seconds = timed(psutil.Process(), model.predict, part[::STRIDE])
            expected, predicting = [*expected, *table["score"]], predicting + seconds
            answers, seconds = timed(psutil.Process(server.pid), asyncio.run, load(port, part))
            results, serving = results + answers, serving + seconds
    finally:
        server.terminate()
    rates = report("predict", len(expected), predicting), report(f"serve, {CLIENTS} clients", len(texts), serving)
    scores, waits = np.transpose(results)
    median, slow = 1000 * np.nanpercentile(waits, [50, 99])
    by_cpu, difference = STRIDE * predicting[1] / serving[1], np.nanmax(abs(scores[::STRIDE] - expected))
    return (
        f"The server has {rates[1] / rates[0]:.0%} of predict's rate, and {by_cpu:.0%} by CPU time. "
        f"{np.isnan(scores).sum()} requests failed, and no score differs by more than {difference:.1g}. "
        f"A reply takes {median:.0f} ms, and one in a hundred {slow:.0f} ms."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.endpoints", description=__doc__)
    parser.add_argument("comments", type=Path, help="a CSV file with the column comment_text")
    parser.add_argument("export", type=Path, help="the folder that `evenhand export --format onnx --int8` wrote")
    parser.add_argument("--requests", type=int, default=20_000)
    arguments = parser.parse_args()
    os.environ.pop("EVENHAND_API_KEY", None)
    comments = pd.read_csv(arguments.comments, keep_default_na=False)["comment_text"]
    print("| work | comments | comments a second | CPU ms a comment |\n|---|---|---|---|")
    client_summary = measure_client(comments.drop_duplicates().head(2050).tolist())
    sample = comments.sample(arguments.requests, replace=arguments.requests > len(comments), random_state=0).tolist()
    print("", client_summary, measure_server(sample, arguments.export), sep="\n")
