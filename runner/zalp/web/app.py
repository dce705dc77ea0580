"""The web application: a request in, a response out. It keeps nothing and reads no file that a request names.

Every address is relative and one level deep. Its forms go by GET or POST, with the pressed button's name, value
and `formaction`. Each tab carries what was entered on the other, so that nothing is lost between them.
"""

from collections.abc import Callable
from itertools import islice
from typing import Any, NamedTuple
from urllib.parse import urlencode

import yaml
from flask import Flask, Response, request
from werkzeug.exceptions import RequestEntityTooLarge

from zalp.analysis.judge import judge
from zalp.play.replay import Replay
from zalp.report.blocks import Page
from zalp.report.outputs import render_ruling
from zalp.report.pages.sheet import sheet_page
from zalp.report.rendering.environments import BUILT_IN
from zalp.report.rendering.layouts import lay_out
from zalp.report.rendering.phrasebook import Phrasebook, languages
from zalp.report.rendering.style import Style
from zalp.report.wording.citing import subtitle
from zalp.report.wording.messages import describe
from zalp.rules.ruleset import Data
from zalp.scenario.diagnostics import InputError, input_error
from zalp.scenario.rulesets import Overlay, resolve
from zalp.web import pasting
from zalp.web.fields import Questions
from zalp.web.form import Dispute, Mistakes
from zalp.web.rolls import Rolls, without_undone
from zalp.web.titles import with_titles

MOST_REQUEST_BYTES = 32 * pasting.MOST_BYTES
"""Far more than will be played, so that a text that is too long can still be handed back."""
STARTERS = ("dispute", "example", "battle", "notes")
_MOST_FIELDS = 1000
_NOT_ANSWERS = ("lang", "switch", "rule", "yaml", "show", "shown", "starter")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; img-src data:; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}

Teller = Callable[[str, str, str, Overlay | None], Page | bytes]


class Extras(NamedTuple):
    """What a host adds to the pages. Each names a template, which is included with the page's own variables."""

    head: str = ""
    tabs: str = ""
    """Links after the page's own tabs."""
    controls: str = ""
    """Beside a ruling's downloads. `record_url` is the address of its record."""


def _download(content: bytes, name: str, kind: str) -> Response:
    return Response(content, mimetype=kind, headers={"Content-Disposition": f'attachment; filename="{name}"'})


class Pages:
    def __init__(self, lang: str, overlay: Overlay | None, extras: Extras, tell: Teller) -> None:
        self.lang, self.overlay, self.rules, self.extras, self.tell = lang, overlay, resolve(overlay), extras, tell
        self.phrasebooks = {each: pasting.phrases_in(each) for each in languages()}

    @property
    def phrases(self) -> Phrasebook:
        asked = self._values.get("switch") or self._values.get("lang", "")
        return self.phrasebooks.get(asked, self.phrasebooks[self.lang]).under(self.rules)

    @property
    def _values(self) -> dict[str, str]:
        unread = (request.content_length or 0) > MOST_REQUEST_BYTES
        return dict(islice((request.args if unread else request.values).items(), _MOST_FIELDS))

    @property
    def answers(self) -> dict[str, str]:
        """The form's. They are marked as a `draft` until a ruling is asked for."""
        values = self._values
        others = (*_NOT_ANSWERS, "draft") if "rule" in values else _NOT_ANSWERS
        return without_undone({key: text for key in values if key not in others and (text := values[key].strip())})

    @property
    def _text(self) -> str:
        return self._values.get("yaml", "").replace("\r\n", "\n")

    def show(self, tab: str, status: int = 200, **context: Any) -> Response:
        """The template web/TAB.html.j2, which extends web/page.html.j2 and fills its block `main`."""
        phrases, answers = self.phrases, self.answers
        if context.get("page") and tab != "paste":
            context["page"] = with_titles(context["page"], self.rules, phrases)
        common: Data = {
            "tab": tab,
            "languages": list(self.phrasebooks),
            "page": None,
            "errors": [],
            "text": self._text,
            "rules": subtitle(self.rules, phrases),
            "answers": answers,
            "query": urlencode(answers),
            "record_url": f"dispute.json?{urlencode({'lang': phrases.lang} | answers)}",
            "extras": self.extras,
        }
        return Response(lay_out(phrases, f"web/{tab}.html.j2", **common | context), status)

    def _rolls(self) -> Rolls:
        return Rolls(Questions(self.rules, self.phrases, self.answers))

    def _form(self, rolls: Rolls, status: int = 200, **context: Any) -> Response:
        asked = {"questions": rolls.questions, "rolls": rolls, "mistakes": {}}
        return self.show("form", status, **asked | context)

    def _ruled(self, respond: Callable[[Replay, Rolls], Response]) -> Response:
        rolls = self._rolls()
        try:
            return respond(rolls.play(Dispute(rolls.questions, self.overlay, self.phrasebooks)), rolls)
        except Mistakes as mistakes:
            return self._form(rolls, 422, mistakes=mistakes.by_field)

    def home(self) -> Response:
        def sheet(played: Replay, rolls: Rolls) -> Response:
            return self._form(rolls, page=sheet_page(judge(played), self.phrases, typed=False))

        answers = self.answers
        return self._ruled(sheet) if "action" in answers and "draft" not in answers else self._form(self._rolls())

    def scenario(self) -> Response:
        def written(played: Replay, _rolls: Rolls) -> Response:
            data = played.scenario.data | ({"rules": self.overlay.data} if self.overlay else {})
            text = yaml.safe_dump(data, allow_unicode=True, sort_keys=False, default_flow_style=None)
            return _download(text.encode(), "dispute.yaml", "application/yaml")

        return self._ruled(written)

    def record(self) -> Response:
        def recorded(played: Replay, _rolls: Rolls) -> Response:
            content = render_ruling(judge(played), Style(self.phrases, "json"))
            return _download(content, "dispute.json", "application/json")

        return self._ruled(recorded)

    def _editor(self, status: int = 200, **context: Any) -> Response:
        editor = {"starters": STARTERS, "problems": [], "shown": "", "most_bytes": pasting.MOST_BYTES}
        return self.show("paste", status, **editor | context)

    def paste(self) -> Response:
        values, text, phrases = self._values, self._text, self.phrases
        wanted = values.get("show") or values.get("shown")
        if not text.strip() and (starter := values.get("starter")) in STARTERS:
            return self._editor(text=(BUILT_IN / phrases.lang / "starters" / f"{starter}.yaml").read_text("utf-8"))
        if not wanted:
            return self._editor()
        too_long = len(text.encode()) > pasting.MOST_BYTES
        try:
            if too_long:
                raise input_error("web-size", limit=pasting.MOST_BYTES // 1024)
            told = self.tell(text, wanted, phrases.lang, self.overlay)
        except InputError as error:
            problems = [(each, describe(each._replace(line=0, column=0), phrases)) for each in error.diagnostics]
            return self._editor(413 if too_long else 422, problems=problems, shown=wanted.replace("record", "ruling"))
        if isinstance(told, bytes):
            return _download(told, "record.json", "application/json")
        return self._editor(page=told, shown=wanted)

    def script(self) -> Response:
        scripts = [lay_out(self.phrases, name) for name in ("web/page.js", "html/dispatch.js")]
        return Response("\n".join(scripts), mimetype="text/javascript")

    def too_large(self, _error: Exception) -> Response:
        return self._editor(413, errors=[self.phrases.say("web.unread", limit=pasting.MOST_BYTES // 1024)])


def create_app(
    lang: str = "en", overlay: Overlay | None = None, extras: Extras | None = None, tell: Teller = pasting.tell
) -> Flask:
    """A host can add views of its own, and lay them out with the `Pages` in `app.extensions["pages"]`."""
    app, pages = Flask(__name__, static_folder=None), Pages(lang, overlay, extras or Extras(), tell)
    app.extensions["pages"] = pages
    app.config["MAX_CONTENT_LENGTH"] = app.config["MAX_FORM_MEMORY_SIZE"] = MOST_REQUEST_BYTES
    app.route("/", methods=["GET", "POST"])(pages.home)
    app.route("/paste", methods=["GET", "POST"])(pages.paste)
    app.get("/dispute.yaml")(pages.scenario)
    app.get("/dispute.json")(pages.record)
    app.get("/page.js")(pages.script)
    app.register_error_handler(RequestEntityTooLarge, pages.too_large)

    @app.before_request
    def read() -> None:
        """Here a request that is too large is refused, before any view."""
        request.get_data(parse_form_data=True)

    @app.after_request
    def guard(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    return app
