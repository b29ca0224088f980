"""Put a model behind HTTP."""

import asyncio
import logging
import signal
import socket
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from ipaddress import ip_address
from typing import Any, Unpack

import numpy as np
import uvicorn
from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from pipeline.commands.serve import moderation, perspective
from pipeline.commands.serve.service import Service
from pipeline.errors import InputError
from pipeline.models.loader import ModelLike, ModelOptions, as_scorer
from pipeline.settings.endpoints import KEY_VARIABLE, api_key

SECONDS_TO_FINISH = 25
"""Kubernetes kills a process 30 seconds after SIGTERM."""
STATUSES = {401: "UNAUTHENTICATED", 404: "NOT_FOUND", 429: "RESOURCE_EXHAUSTED", 500: "INTERNAL"}
log = logging.getLogger(__name__)


def serve(model: ModelLike, host: str, port: int, aliases: Mapping[str, str], **options: Unpack[ModelOptions]) -> None:
    """Returns after SIGTERM or SIGINT, once the requests in hand are answered."""
    key = api_key()
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))  # IPv4 comes first.
    except socket.gaierror as error:
        raise InputError(f"--host {host!r} is no address ({error.strerror}).") from error
    if not (key or ip_address(address[0]).is_loopback):
        raise InputError(f"Other machines can reach {host}. Set {KEY_VARIABLE} to the key that clients must send.")
    service = Service(as_scorer(model, **options), key, aliases)
    # A model that cannot score texts alone fails here, and no client waits for a first call's set-up.
    scores = service.scorer.score(["Hello, and thank you."])
    if not np.all((scores >= 0) & (scores <= 1)):
        raise InputError(f"Both formats promise probabilities, but {service.name} gave {scores.ravel().tolist()}.")
    try:
        listener = socket.create_server(address, family=family, backlog=2048)
    except OSError as error:
        raise InputError(f"Port {port} of {host} cannot be used ({error.strerror}). Choose another --port.") from error
    with listener:
        # Otherwise a reply's body waits 40 ms behind its header.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        # An access log would hold Perspective's ?key=.
        config = uvicorn.Config(
            create_app(service),
            access_log=False,
            log_config=None,
            ws="none",
            timeout_graceful_shutdown=SECONDS_TO_FINISH,
        )
        server = uvicorn.Server(config)
        # Having stopped, uvicorn raises the signal again, which by default would end the process as a failure.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: setattr(server, "should_exit", True))
        url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        access = f"Clients must send the key in {KEY_VARIABLE}." if key else "It needs no key."
        log.info("Serving %s at %s with the labels %s. %s", service.name, url, ", ".join(service.columns), access)
        server.run([listener])


def create_app(service: Service) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        worker = asyncio.create_task(service.work())
        yield
        worker.cancel()

    app = FastAPI(
        # Plain routes cost less for each request, and read a body only after its key and its size are checked.
        routes=[*moderation.routes(service), *perspective.routes(service)],
        lifespan=lifespan,
        openapi_url=None,
        exception_handlers={HTTPException: _error},
        # Like an access log, it could pass on a request's key.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )

    @app.get("/health")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    return app


async def _error(_: Request, error: Any) -> JSONResponse:
    """One body suits both formats: OpenAI's clients read `message` and `type`, and Google's `code` and `status`."""
    code = error.status_code
    kind = "server_error" if code >= 500 else "invalid_request_error"
    body = {"code": code, "message": error.detail, "status": STATUSES.get(code, "INVALID_ARGUMENT"), "type": kind}
    return JSONResponse({"error": body}, code, error.headers)
