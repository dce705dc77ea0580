"""`zalp serve`."""

from contextlib import suppress
from typing import Any

import click

from zalp.cli.common import Session, command
from zalp.cli.output import say
from zalp.scenario.diagnostics import refusal

_LOOPBACK = "127.0.0.1"


@command("serve")
@click.option("--host", default=_LOOPBACK, show_default=True, help="Use 0.0.0.0 to let phones on your network in.")
@click.option("--port", type=click.IntRange(0, 65535), default=8757, show_default=True, help="0 picks a free one.")
def serve_command(session: Session, host: str, port: int) -> int:
    """Serve the judge's page, for rulings without YAML."""
    try:
        from waitress.server import create_server

        from zalp.web.app import MOST_BYTES, create_app
    except ImportError:
        raise refusal("no-serve") from None
    book = session.book
    app = create_app(book.lang, session.overlay())
    try:
        # Buffers larger than any request or page, so that nothing spills to a temporary file.
        sizes: dict[str, Any] = {
            "max_request_body_size": 4 * MOST_BYTES,
            "inbuf_overflow": 8 * MOST_BYTES,
            "outbuf_overflow": 2**27,
        }
        server = create_server(app, host=host, port=port, **sizes)
    except (OSError, ValueError) as error:
        raise refusal("no-port", host=host, port=port, reason=getattr(error, "strerror", None) or str(error)) from None
    port = getattr(server, "effective_port", port)
    say(book.say("commands.serving", url=f"http://{f'[{host}]' if ':' in host else host}:{port}/"))
    if host not in (_LOOPBACK, "localhost", "::1"):
        say(book.say("commands.serving.open"))
    with suppress(KeyboardInterrupt):
        server.run()
    return 0
