"""Army cards."""

from collections.abc import Sequence

from zalp.analysis.roster import FIGURES, Card, Entry
from zalp.report.blocks import Block, Page, heading, paragraph, table
from zalp.report.rendering.escaping import printable
from zalp.report.rendering.phrasebook import Phrasebook, capital
from zalp.report.wording import figures
from zalp.report.wording.citing import overlay_names, subtitle
from zalp.report.wording.names import Names
from zalp.report.wording.special_rules import rule_name, rule_text
from zalp.rules.ruleset import Data
from zalp.rules.vocabulary import Officer
from zalp.scenario.scalars import FORMAT

_COLUMNS = tuple(name for name in FIGURES if name != "modifier")
"""Few units have a modifier, so it is told with the traits."""
_MARK = "*"


def faults(card: Card, phrases: Phrasebook) -> list[str]:
    names = Names(card.scenario, phrases)
    lines = [phrases.say("roster.over", over=card.over, limit=card.limit)] if card.over else []
    for entry in card.entries:
        better = [
            phrases.say(
                "roster.better",
                own=figures.named(names.phrases, entry.figures, name),
                standard=figures.value(names.phrases, entry.standard, name),
            )
            for name in entry.unpaid
        ]
        if better:
            lines.append(phrases.say("roster.unpaid", unit=names.name(entry.muster.id), figures=better))
    return lines


def _row(names: Names, entry: Entry) -> list[str]:
    phrases, muster = names.phrases, entry.muster
    unit, kind = [names.name(muster.id)], [names.type(muster.type), *figures.traits(names, entry)]
    if muster.start.officer is not Officer.NONE:
        unit.append(names.officer_name(muster.side, unit=muster.id) or phrases.word("officer", "present"))
    if muster.modifier:
        kind.append(figures.named(phrases, entry.figures, "modifier") + _MARK)
    cells = [figures.value(phrases, entry.figures, name) + _MARK * (name in entry.changed) for name in _COLUMNS]
    points = muster.profile.points
    return [", ".join(unit), ", ".join(kind), *cells, f"{points}{_MARK * (points != entry.standard_points)}"]


def _traits(card: Card, phrases: Phrasebook) -> dict[str, tuple[str, str]]:
    """The name and the text of each one that is used."""
    rules, used = card.scenario.rules, (trait for entry in card.entries for trait in entry.muster.traits)
    phrases = phrases.under(rules)
    return {
        trait: (rule_name(phrases, rules, trait), rule_text(phrases, rules, trait)) for trait in dict.fromkeys(used)
    }


def _card(card: Card, phrases: Phrasebook) -> list[Block]:
    names, say = Names(card.scenario, phrases), phrases.say
    head = [say("report.column.unit"), say("report.column.type")]
    head += [say(f"rules.column.{name}") for name in (*_COLUMNS, "points")]
    return [
        heading(names.side(card.side)),
        paragraph(subtitle(names.rules, phrases, say("roster.file", file=card.scenario.name)), "aside"),
        table("", head, [_row(names, entry) for entry in card.entries]),
        paragraph(say("roster.total", points=card.points, limit=card.limit), "answer"),
        *(paragraph(line, "warning") for line in faults(card, phrases)),
        *(Block("entry", text, [capital(name)]) for name, text in _traits(card, phrases).values()),
    ]


def roster_page(cards: Sequence[Card], phrases: Phrasebook) -> Page:
    blocks = [block for card in cards for block in _card(card, phrases)]
    return Page("roster", phrases.say("roster.title"), phrases.say("roster.introduction", mark=_MARK), blocks)


def _unit_data(names: Names, entry: Entry) -> Data:
    muster = entry.muster
    return {
        "name": names.name(muster.id),
        "type": muster.type,
        "traits": muster.traits,
        "figures": entry.figures,
        "changed": entry.changed,
        "unpaid": entry.unpaid,
        "points": muster.profile.points,
    }


def _card_data(card: Card, phrases: Phrasebook) -> Data:
    names = Names(card.scenario, phrases)
    return {
        "name": names.side(card.side),
        "file": printable(card.scenario.name),
        "overlays": overlay_names(names.rules, phrases),
        "points": card.points,
        "limit": card.limit,
        "over": card.over,
        "allowed": card.allowed,
        "units": {entry.muster.id: _unit_data(names, entry) for entry in card.entries},
        "traits": {key: {"name": name, "text": text} for key, (name, text) in _traits(card, phrases).items()},
    }


def roster_data(cards: Sequence[Card], phrases: Phrasebook) -> Data:
    armies = [_card_data(card, phrases) for card in cards]
    return {"format": FORMAT, "allowed": all(card.allowed for card in cards), "armies": armies}
