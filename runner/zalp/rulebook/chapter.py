"""A document as its readers get it: one page of HTML that needs no other file."""

import re
from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from urllib.parse import unquote

import nh3
import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from zalp.report.rendering.environments import blaming
from zalp.report.rendering.layouts import lay_out
from zalp.report.rendering.phrasebook import phrasebook
from zalp.report.wording.citing import subtitle
from zalp.rulebook.plan import Plan
from zalp.scenario import limits
from zalp.scenario.diagnostics import Diagnostic, InputError
from zalp.scenario.files import beside, is_file, is_inside, read_bytes

_PICTURES = {
    "png": rb"\x89PNG",
    "jpeg": rb"\xff\xd8",
    "gif": b"GIF8",
    "webp": b"RIFF",
    "svg+xml": rb"[^<]{0,99}<.*?svg",
}
"""How each kind begins. A PDF would leave any other file out without a word."""
_WIDTH = re.compile(r"""\{\s*width=["']?([\d.]+)(%|cm|mm|in|px)?["']?\s*\}""")
_ATTRIBUTES = nh3.ALLOWED_ATTRIBUTES | {"*": {"id", "class", "lang", "style", "title"}}


class _Pictures:
    """Puts pictures into the page itself."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.folder = plan, plan.path.parent
        self.drawn = {each.path: each.svg.encode() for each in plan.diagrams}
        self.problems: list[Diagnostic] = []

    def embedded(self, link: str) -> str:
        if link.startswith("data:image/"):
            return link
        name = unquote(link)
        path = beside(self.folder, name)
        if path not in self.drawn:
            if ":" in name or not is_inside(path, self.folder):
                return self._refuse("picture-outside", link)
            if not is_file(path):
                return self._refuse("example-missing", link)
        content = self.drawn.get(path) or read_bytes(path, limits.DOCUMENT_BYTES)
        for kind, opening in _PICTURES.items():
            if re.match(opening, content, re.DOTALL):
                return f"data:image/{kind};base64,{b64encode(content).decode()}"
        return self._refuse("picture-kind", link)

    def _refuse(self, code: str, link: str) -> str:
        source, facts = self.plan.source, {"value": unquote(link)}
        at = max(source.text.find(link), source.text.find(unquote(link)))
        self.problems.append(source.at_offset(at, code, **facts) if at >= 0 else Diagnostic(code, facts, source.name))
        return "data:image/,"

    def attribute(self, tag: str, name: str, value: str) -> str | None:
        if (tag, name) == ("img", "src"):
            return self.embedded(value)
        return None if name == "href" and value.strip().lower().startswith("data:") else value


def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    parser.use(footnote_plugin).use(deflist_plugin).use(front_matter_plugin).use(anchors_plugin, max_level=6)
    parser.add_render_rule(
        "footnote_ref",
        lambda _, tokens, index, *__: '<sup><a href="#fn{0}">{0}</a></sup>'.format(tokens[index].meta["id"] + 1),
    )
    parser.add_render_rule("footnote_anchor", lambda *_: "")
    return parser


def _words(inline: Token) -> Iterator[str]:
    return (each.content for each in inline.children or () if each.type in ("text", "code_inline"))


def _front_title(tokens: list[Token]) -> str:
    with suppress(yaml.YAMLError, RecursionError):
        match yaml.load(tokens[0].content, yaml.BaseLoader) if tokens and tokens[0].type == "front_matter" else None:
            case {"title": str(title)}:
                return title
    return ""


def _size(inline: Token) -> None:
    """pandoc's `{width=50%}`, after a picture."""
    children = inline.children or []
    for image, text in list(pairwise(children)):
        if (image.type, text.type) == ("image", "text") and (width := _WIDTH.match(text.content)):
            image.attrs["style"], text.content = f"width:{width[1]}{width[2] or 'px'}", text.content[width.end() :]
            if not text.content:
                children.remove(text)


def _caption(opening: Token, inline: Token, closing: Token) -> None:
    """A picture that is a paragraph by itself is a figure, with its description under it."""
    if opening.type == "paragraph_open" and inline.children and [each.type for each in inline.children] == ["image"]:
        opening.tag = closing.tag = "figure"
        words = inline.children[0].children or []
        inline.children += [Token("open", "figcaption", 1), *words, Token("close", "figcaption", -1)]


def chapter_html(plan: Plan) -> str:
    """The author's own HTML is kept as far as it only marks up text. Comments go, and Zalp's markers with them."""
    parser, pictures = _parser(), _Pictures(plan)
    tokens = parser.parse(plan.new)
    for opening, inline, closing in zip(tokens, tokens[1:], tokens[2:], strict=False):
        for image in (each for each in inline.children or () if each.type == "image"):
            image.attrs["src"] = pictures.embedded(str(image.attrs["src"]))
        _size(inline)
        _caption(opening, inline, closing)
    body = nh3.clean(
        parser.renderer.render(tokens, parser.options, {}),
        tags=nh3.ALLOWED_TAGS | {"section", "tfoot"},
        attributes=_ATTRIBUTES,
        attribute_filter=pictures.attribute,
        url_schemes=nh3.ALLOWED_URL_SCHEMES | {"data", "file"},
        filter_style_properties={"text-align", "width"},
    )
    if pictures.problems:
        raise InputError(pictures.problems)
    headings = (tokens[index + 1] for index, token in enumerate(tokens) if token.type == "heading_open")
    heading = _front_title(tokens)
    title = heading or next(("".join(_words(each)) for each in headings), plan.path.stem)
    phrases = phrasebook(plan.lang, plan.settings.templates)
    with blaming(plan.settings.templates):
        rules = subtitle(plan.rules, phrases)
        return (
            lay_out(phrases, "html/chapter.html.j2", title=title, heading=heading, body=Markup(body), rules=rules)
            + "\n"
        )
