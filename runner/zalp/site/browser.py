"""Where the site's JavaScript enters Python: a request in, a response out."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from zalp.scenario.diagnostics import input_error
from zalp.site.phone import Phone

RULES_FOLDER = "event"
"""Beside the packages. It holds the rules that were built in, if there are any."""
_GEOMETRY = ("shapely", "numpy")


class _NoGeometry:
    """Shapely isn't to be had in a browser, so whatever reaches for it is refused like any unusable input."""

    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        if name in _GEOMETRY:
            raise input_error("site-table")


def start(packages: str, kept: str) -> Callable[[str, str, str, memoryview], dict[str, Any]]:
    sys.meta_path.insert(0, _NoGeometry)
    phone = Phone(Path(kept), next(Path(packages).glob(f"{RULES_FOLDER}/*"), None))

    def respond(method: str, address: str, kind: str, body: memoryview) -> dict[str, Any]:
        """`missing` names a package that has to be unpacked before the request can be answered."""
        try:
            response = phone.app.test_client().open(address, method=method, content_type=kind, data=bytes(body))
        except ModuleNotFoundError as error:
            return {"missing": error.name}
        with response:
            return {"status": response.status_code, "headers": list(response.headers), "body": response.data}

    return respond
