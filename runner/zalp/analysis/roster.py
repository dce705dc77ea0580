"""What each side fields and costs, and whether that is allowed."""

from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from zalp.rules.measures import plain
from zalp.rules.ruleset import Profile
from zalp.rules.special import usual_profile
from zalp.rules.units import Muster
from zalp.scenario.building import build_musters
from zalp.scenario.model import Scenario

Figures = Mapping[str, float | None]
"""As a user writes them. A unit that can't shoot has None for its range and accuracy."""
FIGURES = ("size", "speed", "range", "accuracy", "fighting", "discipline", "modifier")
_LOW_IS_GOOD = ("accuracy", "fighting")


class Entry(NamedTuple):
    """One unit on a card."""

    muster: Muster
    figures: Figures
    changed: tuple[str, ...]
    """The figures that aren't its type's."""
    standard: Figures
    """What its type and traits give."""
    standard_points: int
    unpaid: tuple[str, ...]
    """The figures that are better than that, if it gives no points of its own."""


class Card(NamedTuple):
    scenario: Scenario
    side: str
    entries: tuple[Entry, ...]
    limit: int | None

    @property
    def points(self) -> int:
        return sum(entry.muster.profile.points for entry in self.entries)

    @property
    def over(self) -> int:
        return 0 if self.limit is None else max(0, self.points - self.limit)

    @property
    def allowed(self) -> bool:
        return not self.over and not any(entry.unpaid for entry in self.entries)


def _figures(profile: Profile, size: int, modifier: int) -> Figures:
    lengths = {"speed": plain(profile.speed), "range": None if profile.range is None else plain(profile.range)}
    values = profile._asdict() | lengths | {"size": size, "modifier": modifier}
    return {name: values[name] for name in FIGURES}


def _usual(muster: Muster) -> Figures:
    return _figures(usual_profile(muster), muster.size, muster.modifier)


def _merit(name: str, value: float | None) -> float:
    return -inf if value is None else -value if name in _LOW_IS_GOOD else value


def entry_of(scenario: Scenario, muster: Muster) -> Entry:
    rules, unit = scenario.rules, scenario.data["units"][muster.id]
    (bare,) = build_musters({muster.id: {key: unit[key] for key in ("side", "type", "traits") if key in unit}}, rules)
    kind = Profile.of(rules.data["types"][muster.type])
    figures, standard, of_type = _usual(muster), _usual(bare), _figures(kind, kind.size, 0)
    changed = tuple(name for name in FIGURES if figures[name] != of_type[name])
    better = tuple(name for name in FIGURES if _merit(name, figures[name]) > _merit(name, standard[name]))
    return Entry(muster, figures, changed, standard, bare.profile.points, () if "points" in unit else better)


def cards(scenario: Scenario, limit: int | None) -> list[Card]:
    entries = [entry_of(scenario, muster) for muster in scenario.musters]
    return [
        Card(scenario, side, tuple(entry for entry in entries if entry.muster.side == side), limit)
        for side in dict.fromkeys(muster.side for muster in scenario.musters)
    ]
