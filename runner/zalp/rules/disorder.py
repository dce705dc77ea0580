"""Markers, leaving play, and retreat."""

from zalp.rules.events import Marked, OfficerLost, Retreated
from zalp.rules.game import Game
from zalp.rules.measures import Place, plain
from zalp.rules.movement import speed
from zalp.rules.situation import Situation
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Officer, Status


def set_markers(game: Game, unit: Unit, markers: int, rule: str, readings: tuple[str, ...] = ()) -> None:
    markers = min(markers, game.numbers.routed_markers)
    change, unit.markers = markers - unit.markers, markers
    status = game.rules.status(unit)
    game.events.append(Marked(rule, unit.id, change, markers, status, readings=readings))
    if status is Status.ROUTED:
        leave_play(game, unit)


def leave_play(game: Game, unit: Unit) -> None:
    unit.in_play = False
    if unit.officer is Officer.PRESENT:
        lose_officer(unit, Officer.LOST)
        game.events.append(OfficerLost("officer.test", unit.id))


def lose_officer(unit: Unit, fate: Officer) -> None:
    """Of several, he may have been the one that a friend was said to be near."""
    unit.officer = fate
    for friend in unit.comrades if len(unit.officers_units()) > 1 else ():
        if friend.near_officer:
            friend.near_officer = None


def retreat(game: Game, unit: Unit, cause: str, away_from: Place | None = None) -> None:
    """Fall back from a place, or without one from the nearest enemy."""
    full = speed(Situation(game.draft, unit), game.events) * game.numbers.retreat_move // 100
    distance, unit.place = game.field.retreat(unit, away_from, full)
    game.events.append(Retreated("retreat.move", unit.id, plain(distance), plain(full), cause))
