"""The judge's page with what a phone adds to it: a tab for the kept rulings and the event's rules."""

from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from flask import Flask, redirect, request, send_file
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.wrappers import Response

from zalp.analysis.judge import judge
from zalp.analysis.verify import Integrity, parse_record, scenario_of, verify
from zalp.play.replay import replay
from zalp.report.blocks import Page
from zalp.report.pages.sheet import sheet_page
from zalp.report.wording.messages import describe
from zalp.rules.ruleset import Data
from zalp.scenario.diagnostics import Diagnostic, InputError
from zalp.site.shelf import Kept, Shelf, checked_rules
from zalp.web.app import Extras, Pages, create_app

_EXTRAS = Extras(head="site/head.html.j2", tabs="site/tab.html.j2", controls="site/keep.html.j2")


class _Tab:
    def __init__(self, app: Flask, shelf: Shelf, faults: list[Diagnostic]) -> None:
        self.app, self.shelf, self.faults = app, shelf, faults
        self.pages: Pages = app.extensions["pages"]

    def _show(self, status: int = 200, faults: Iterable[Diagnostic] = (), **context: Any) -> Response:
        errors = [describe(found, self.pages.phrases) for found in (*self.faults, *faults)]
        # The links to the other tabs take back what was entered there, a pasted text too.
        query = urlencode(self.pages.answers | {"yaml": request.values.get("yaml", "") if status == 200 else ""})
        own = {"errors": errors, "query": query, "shelf": self.shelf, "kept": None}
        return self.pages.show("phone", status, **own | context)

    def _back(self) -> Response:
        return redirect(f"phone?lang={self.pages.phrases.lang}", 303)

    def _sheet(self, record: Data) -> Page:
        return sheet_page(judge(replay(scenario_of(record, ""))), self.pages.phrases, typed=False)

    def _asked_for(self) -> Kept | None:
        return self.shelf.find(request.values.get("ruling", ""))

    def guard(self) -> Response | None:
        """Rules that no longer load are never quietly replaced by others."""
        return self._show(422) if self.faults and not request.path.startswith("/phone") else None

    def show(self) -> Response:
        return self._show()

    def ruling(self) -> Response:
        if not (kept := self._asked_for()):
            return self._show()
        record = parse_record(kept.record.read_text("utf-8"), kept.record.name)
        if verify(record).verdict is not Integrity.CONSISTENT:
            return self._show(faults=[Diagnostic("site-differs", {})], kept=kept)
        return self._show(page=self._sheet(record), kept=kept)

    def keep(self) -> Response:
        answer = self.app.test_client().get(request.form["record"])
        if not answer.is_json:
            return answer
        record = parse_record(answer.text, "")
        summary = next(block.text for block in self._sheet(record).blocks if block.text)
        self.shelf.keep(answer.data, record["fingerprint"], summary)
        return self._back()

    def delete(self) -> Response:
        if kept := self._asked_for():
            kept.delete()
        return self._back()

    def record(self) -> Response:
        kept = self._asked_for()
        return send_file(kept.record, as_attachment=True) if kept else self._back()

    def export(self) -> Response:
        return send_file(BytesIO(self.shelf.export()), as_attachment=True, download_name="rulings.zip")

    def open_rules(self) -> Response:
        try:
            if file := request.files.get("file"):
                self.shelf.open_rules(file.filename or "", file.read())
        except InputError as error:
            return self._show(422, error.diagnostics)
        return self._back()

    def too_large(self, error: Exception) -> Response:
        if not request.path.startswith("/phone"):
            return self.pages.too_large(error)
        return self._show(413, [Diagnostic("site-too-large", {})])

    def close_rules(self) -> Response:
        self.shelf.close_rules()
        return self._back()


def _app(shelf: Shelf, rules: Path | None) -> Flask:
    try:
        overlay, faults = checked_rules(rules) if rules else None, []
    except InputError as error:
        overlay, faults = None, error.diagnostics
    app = create_app(overlay=overlay, extras=_EXTRAS)
    app.testing = True  # A failure reaches the caller, which may be able to mend it.
    tab = _Tab(app, shelf, faults)
    app.before_request(tab.guard)
    app.register_error_handler(RequestEntityTooLarge, tab.too_large)
    for methods, path, view in (
        ("GET POST", "phone", tab.show),
        ("GET", "phone-ruling", tab.ruling),
        ("GET", "phone-record", tab.record),
        ("GET", "phone-export", tab.export),
        ("POST", "phone-keep", tab.keep),
        ("POST", "phone-delete", tab.delete),
        ("POST", "phone-open-rules", tab.open_rules),
        ("POST", "phone-close-rules", tab.close_rules),
    ):
        app.add_url_rule(f"/{path}", path, view, methods=methods.split())
    return app


class Phone:
    """Rules that were opened on the phone take the place of those built in."""

    def __init__(self, folder: Path, built_in: Path | None = None) -> None:
        self.shelf, self._built_in = Shelf(folder), built_in
        self._made: tuple[object, Flask] | None = None

    @property
    def app(self) -> Flask:
        """Made anew when the rules change, which another tab of the browser may have done."""
        rules = self.shelf.rules_file or self._built_in
        key = rules and (rules, rules.read_bytes())
        if self._made is None or self._made[0] != key:
            self._made = key, _app(self.shelf, rules)
        return self._made[1]
