"""Tables of the units: as they were mustered, and as they stand."""

from collections.abc import Sequence

from zalp.analysis.roster import entry_of
from zalp.report.blocks import Block, table
from zalp.report.wording import figures
from zalp.report.wording.names import Names
from zalp.rules.units import State
from zalp.rules.vocabulary import Officer


def _units(names: Names, caption: str, columns: Sequence[str], rows: Sequence[Sequence[object]]) -> Block:
    """On a phone, the last column goes under the others."""
    return table(caption, [names.phrases.say(f"report.column.{key}") for key in columns], rows)._replace(tone="units")


def state_table(names: Names, caption: str, start: State, state: State, units: set[str] | None = None) -> Block:
    phrases, rows = names.phrases, []
    for muster, was, now in zip(names.musters.values(), start, state, strict=True):
        if units is None or muster.id in units:
            status = names.status(muster.id, names.rules.status(now))
            officer = phrases.word("officer", now.officer) if now.officer is not Officer.NONE else ""
            models = phrases.say("report.models-of", models=now.models, size=muster.size)
            lost = max(0, was.models - now.models)
            unit = phrases.say("map.unit-of", unit=names.name(muster.id), side=names.side(muster.side))
            rows.append([unit, models, lost, now.markers, ", ".join(filter(None, (status, officer)))])
    return _units(names, caption, ("unit", "models", "lost", "markers", "state"), rows)


def _force(names: Names, side: str) -> Block:
    phrases, rows = names.phrases, []
    musters = [muster for muster in names.musters.values() if muster.side == side]
    for muster in musters:
        start = muster.start
        entry = entry_of(names.scenario, muster)
        notes = [names.formation(start.formation.id), *figures.traits(names, entry)]
        notes += [figures.named(phrases, entry.figures, name) for name in entry.changed if name != "size"]
        if start.markers or not start.in_play:
            notes.append(names.status(muster.id, names.rules.status(start)))
        if start.officer is not Officer.NONE:
            notes.append(names.officer_name(side, unit=muster.id) or phrases.word("officer", "present"))
        models = phrases.say("report.models-of", models=start.models, size=muster.size)
        rows.append([names.name(muster.id), names.type(muster.type), models, ", ".join(notes)])
    caption = phrases.say("report.force", side=names.side(side), points=sum(m.profile.points for m in musters))
    return _units(names, caption, ("unit", "type", "models", "notes"), rows)


def force_tables(names: Names) -> list[Block]:
    return [_force(names, side) for side in names.sides]
