"""The web application: a request in, a response out. It keeps nothing and reads no file that a request names.

Every address is relative and one level deep. Its forms go by GET or POST, with the pressed button's name, value
and `formaction`.
"""

from collections.abc import Callable
from functools import wraps
from threading import Lock
from time import monotonic
from typing import Any, NamedTuple
from urllib.parse import urlencode

import yaml
from flask import Flask, Response, request
from werkzeug.exceptions import RequestEntityTooLarge

from zalp.analysis.judge import judge
from zalp.play.replay import Replay, replay
from zalp.report.outputs import render_ruling
from zalp.report.pages.battle import report_page
from zalp.report.pages.sheet import sheet_page
from zalp.report.rendering.layouts import lay_out
from zalp.report.rendering.phrasebook import Phrasebook, languages
from zalp.report.rendering.style import Style
from zalp.report.wording.citing import subtitle
from zalp.report.wording.messages import describe
from zalp.report.wording.names import Names
from zalp.report.wording.next_roll import roll_due
from zalp.rules.dice import SIDES
from zalp.rules.ruleset import Data
from zalp.scenario.diagnostics import InputError, input_error
from zalp.scenario.loader import load_text
from zalp.scenario.model import Scenario
from zalp.scenario.rulesets import Overlay, resolve
from zalp.web import form

MOST_BYTES = 256 * 1024
SECONDS = 10
LIMITS = {"actions": 300, "units": 40, "models": 36, "points": 300}
_MOST_FIELDS = 1000
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; img-src data:; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


class Extras(NamedTuple):
    """What a host adds to the pages. Each names a template, which is included with the page's own variables."""

    head: str = ""
    tabs: str = ""
    """Links after the page's own tabs."""
    controls: str = ""
    """Beside a ruling's downloads. `record_url` is the address of its record."""


def _play(scenario: Scenario) -> Replay:
    table = scenario.table
    sizes = {
        "actions": len(scenario.actions()) + len(scenario.turns),
        "units": len(scenario.musters),
        "models": max(muster.size for muster in scenario.musters) if table else 0,
        "points": sum(len(piece.points) for piece in table.terrain) if table else 0,
    }
    for what, size in sizes.items():
        if size > LIMITS[what]:
            raise input_error("web-limit", what=what, limit=LIMITS[what])
    return replay(scenario, deadline=monotonic() + SECONDS)


def _download(content: bytes, name: str, kind: str) -> Response:
    return Response(content, mimetype=kind, headers={"Content-Disposition": f'attachment; filename="{name}"'})


class Pages:
    def __init__(self, lang: str, overlay: Overlay | None, extras: Extras) -> None:
        self.lang, self.overlay, self.rules, self.extras = lang, overlay, resolve(overlay), extras
        self.phrasebooks = {each: Phrasebook(each, keep_compiled=False) for each in languages()}

    @property
    def phrases(self) -> Phrasebook:
        return self.phrasebooks.get(request.args.get("lang", ""), self.phrasebooks[self.lang]).under(self.rules)

    @property
    def answers(self) -> dict[str, str]:
        return {key: value.strip() for key, value in list(request.args.items())[:_MOST_FIELDS] if key != "lang"}

    def show(self, tab: str, status: int = 200, **context: Any) -> Response:
        """The template web/TAB.html.j2, which extends web/page.html.j2 and fills its block `main`."""
        phrases, answers = self.phrases, self.answers
        blank: Data = {
            "page": None,
            "errors": [],
            "due": None,
            "text": "",
            "rules": subtitle(self.rules, phrases),
            "answers": answers,
            "query": urlencode(answers),
            "record_url": f"dispute.json?{urlencode({'lang': phrases.lang} | answers)}",
            "extras": self.extras,
        }
        context = (
            blank
            | {"tab": tab, "languages": list(self.phrasebooks), "choices": form.choices(self.rules, phrases)}
            | context
        )
        return Response(lay_out(phrases, f"web/{tab}.html.j2", **context), status)

    def _dispute(self) -> Replay:
        if form.is_ambiguous(self.answers):
            raise input_error("faces-and-hits")
        text = yaml.safe_dump(form.scenario_of(self.answers, self.phrases), allow_unicode=True, sort_keys=False)
        return _play(load_text(text, "", self.overlay))

    def _refuse_form(self, error: InputError) -> Response:
        # The judge never saw the YAML, so its lines would only confuse.
        errors = [describe(found._replace(line=0, column=0), self.phrases) for found in error.diagnostics]
        return self.show("form", 422, errors=errors)

    def home(self) -> Response:
        if "action" not in self.answers:
            return self.show("form")
        try:
            played = self._dispute()
            return self.show("form", page=sheet_page(judge(played), self.phrases, typed=False), due=self._due(played))
        except InputError as error:
            return self._refuse_form(error)

    def _due(self, played: Replay) -> Data | None:
        ask = played.waiting
        if ask is None:
            return None
        key = "own" if ask.key == form.own_roll(self.answers) else ask.key
        text = roll_due(Names(played.scenario, self.phrases), played.steps[-1], with_key=False)
        if ask.need is None:
            return {
                "text": text,
                "field": f"roll.{key}",
                "scores": range(ask.dice, ask.dice * SIDES + 1),
                "kind": "sum",
            }
        return {"text": text, "field": f"hits.{key}", "scores": range(ask.dice + 1), "kind": "hits"}

    def scenario(self) -> Response:
        try:
            data = self._dispute().scenario.data | ({"rules": self.overlay.data} if self.overlay else {})
        except InputError as error:
            return self._refuse_form(error)
        text = yaml.safe_dump(data, allow_unicode=True, sort_keys=False, default_flow_style=None)
        return _download(text.encode(), "dispute.yaml", "application/yaml")

    def record(self) -> Response:
        try:
            content = render_ruling(judge(self._dispute()), Style(self.phrases, "json"))
        except InputError as error:
            return self._refuse_form(error)
        return _download(content, "dispute.json", "application/json")

    def paste(self) -> Response:
        if request.method == "GET":
            return self.show("paste")
        text, wanted, phrases = request.form.get("yaml", ""), request.form.get("show"), self.phrases
        try:
            played = _play(load_text(text, "YAML", self.overlay))
            if wanted == "record":
                return _download(
                    render_ruling(judge(played), Style(phrases, "json")), "record.json", "application/json"
                )
            page = (
                sheet_page(judge(played), phrases, True) if wanted == "ruling" else report_page(played, phrases, "html")
            )
        except InputError as error:
            return self.show("paste", 422, text=text, errors=[describe(found, phrases) for found in error.diagnostics])
        return self.show("paste", text=text, page=page)

    def script(self) -> Response:
        scripts = [lay_out(self.phrases, name) for name in ("web/page.js", "html/dispatch.js")]
        return Response("\n".join(scripts), mimetype="text/javascript")

    def too_large(self, _error: Exception) -> Response:
        return self.show("paste", 413, errors=[self.phrases.say("web.too-large", limit=MOST_BYTES // 1024)])


def create_app(lang: str = "en", overlay: Overlay | None = None, extras: Extras | None = None) -> Flask:
    """A host can add views of its own, and lay them out with the `Pages` in `app.extensions["pages"]`."""
    app, pages, lock = Flask(__name__, static_folder=None), Pages(lang, overlay, extras or Extras()), Lock()
    app.extensions["pages"] = pages
    app.config["MAX_CONTENT_LENGTH"] = MOST_BYTES

    def alone(view: Callable[[], Response]) -> Callable[[], Response]:
        """Cached terrain shapes are shared, and shapely's prepared shapes are not thread-safe."""

        @wraps(view)
        def locked() -> Response:
            with lock:
                return view()

        return locked

    app.get("/")(pages.home)
    app.get("/dispute.yaml")(pages.scenario)
    app.get("/dispute.json")(pages.record)
    app.get("/page.js")(pages.script)
    app.route("/paste", methods=["GET", "POST"])(alone(pages.paste))
    app.register_error_handler(RequestEntityTooLarge, pages.too_large)

    @app.after_request
    def guard(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    return app
