"""`zalp serve`."""

import socket
import sys
from contextlib import ExitStack, suppress
from ipaddress import ip_address
from typing import Any

import click

from zalp.cli.common import Session, command, number_option
from zalp.cli.output import say
from zalp.scenario.diagnostics import input_error


def _bind(host: str, port: int, held: ExitStack) -> list[socket.socket]:
    """A socket for each of the host's addresses. Left to waitress, a busy port would be shared on Windows."""
    found = socket.getaddrinfo(None if host == "*" else host, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
    option = "SO_EXCLUSIVEADDRUSE" if sys.platform == "win32" else "SO_REUSEADDR"
    sockets = []
    for family, address in dict.fromkeys((each[0], each[4]) for each in found):
        bound = held.enter_context(socket.socket(family))
        bound.setsockopt(socket.SOL_SOCKET, getattr(socket, option), 1)
        if family == socket.AF_INET6:
            bound.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
        bound.bind((address[0], port, *address[2:]))
        port = bound.getsockname()[1]
        sockets.append(bound)
    return sockets


@command("serve")
@click.option("--host", metavar="ADDRESS", default="127.0.0.1", show_default=True)
@number_option("--port", least=0, most=65535, default=8757)
def serve_command(session: Session, host: str, port: int) -> int:
    try:
        from waitress.server import create_server

        from zalp.web.apart import THREADS, tell_apart
        from zalp.web.app import MOST_REQUEST_BYTES, create_app
    except ImportError:
        raise input_error("no-serve") from None
    phrases, host = session.phrases, host.removeprefix("[").removesuffix("]")
    app = create_app(phrases.lang, session.overlay(), tell=tell_apart)
    # Buffers larger than any request or page, so that nothing spills to a temporary file.
    sizes: dict[str, Any] = {
        "max_request_body_size": 2 * MOST_REQUEST_BYTES,
        "inbuf_overflow": 4 * MOST_REQUEST_BYTES,
        "outbuf_overflow": 2**27,
    }
    with ExitStack() as held, suppress(KeyboardInterrupt):
        try:
            sockets = _bind(host, port, held)
            server = create_server(app, sockets=sockets, threads=THREADS, **sizes)
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or str(error)
            raise input_error("no-port", host=host, port=port, reason=reason) from None
        port = sockets[0].getsockname()[1]
        say(phrases.say("commands.serving", url=f"http://{f'[{host}]' if ':' in host else host}:{port}/"))
        if not all(ip_address(each.getsockname()[0]).is_loopback for each in sockets):
            say(phrases.say("commands.serving.open"))
        server.run()
    return 0
