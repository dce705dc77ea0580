"""What a refresh changes, for the author to read over: outcomes first, and apart from mere wording."""

from bisect import bisect_right

from zalp.report.rendering.phrasebook import Phrasebook
from zalp.rulebook import outcomes
from zalp.rulebook.plan import Plan
from zalp.rulebook.regions import LINE_END

_GROUPS = ("outcomes", "figures", "rules", "unknown", "reworded")


def changes_told(plan: Plan, phrases: Phrasebook, is_written: bool) -> list[str]:
    """The line numbers are those of the document as the author will find it."""
    groups: dict[str, list[str]] = {group: [] for group in _GROUPS}
    text, moved = (plan.new, plan.moves()) if is_written else (plan.source.text, {})
    ends = [found.end() for found in LINE_END.finditer(text)]

    def note(group: str, at: int, spec: str, what: list[str]) -> None:
        line = bisect_right(ends, moved.get(at, at)) + 1
        groups[group].append(phrases.say("rulebook.changed", file=str(plan.path), line=line, spec=spec, what=what))

    for filling in plan.fillings:
        region, old, new = filling.region, filling.found.outcome, filling.outcome
        if filling.found.text.strip("> \t\r\n") and not filling.is_fresh:
            found = outcomes.changes(old, new) if old and new else []
            group = "outcomes" if found else "rules" if not new else "reworded" if old else "unknown"
            told = [outcomes.tell(each, filling.rules, phrases, ";" in old + new) for each in found]
            note(group, region.start, region.spec, told)
    for quote, wanted in plan.quotations:
        if quote.text not in ("", wanted):
            note("figures", quote.start, quote.spec, [f"{quote.text} → {wanted}"])
    return [
        line
        for group, lines in groups.items()
        if lines
        for line in (phrases.say(f"rulebook.changed.{group}"), *(f"  {each}" for each in lines))
    ]
