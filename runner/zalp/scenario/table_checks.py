"""Checks of meaning for the table and the set-up on it."""

from itertools import combinations
from math import dist

from zalp.rules.layout import SNAP_ERROR
from zalp.rules.measures import Place, plain, point
from zalp.rules.ruleset import Data
from zalp.rules.table import Table, Troops
from zalp.scenario import limits
from zalp.scenario.building import DEFAULT_FORMATION, build_table, place_of
from zalp.scenario.document import Where
from zalp.scenario.measuring import check_distances
from zalp.scenario.unit_checks import Checks


def check_table(checks: Checks) -> None:
    check_distances(checks.document, checks.rules.data["measure"])
    data = checks.data.get("table")
    if data is None:
        return
    for index, piece in enumerate(data.get("terrain", ())):
        _check_piece(checks, ("table", "terrain", index), piece)
    for key, objective in data.get("objectives", {}).items():
        if key in checks.units:
            checks.complain(("table", "objectives", key), "objective-id", on_key=True)
        if "at" in objective:
            _check_point(checks, ("table", "objectives", key, "at"), objective["at"])
    for key, unit in checks.units.items():
        _check_keys(checks, ("units", key), unit)
    if "size" in data:
        sound = not any(path[0] == "table" for path in checks.document.faulty if path)
        _check_places(checks, build_table(data if sound else {"size": data["size"]}, checks.rules))


def _check_point(checks: Checks, path: Where, pair: list[float]) -> None:
    size = checks.data["table"].get("size")
    if size and not all(0 <= value <= most for value, most in zip(pair, size, strict=True)):
        checks.complain(path, "point-off-table", size=size)


def _check_piece(checks: Checks, path: Where, piece: Data) -> None:
    if not checks.known((*path, "type"), piece.get("type"), checks.rules.terrain):
        return
    shape = checks.rules.terrain[piece["type"]].shape
    other = "area" if shape == "line" else "line"
    if other in piece:
        checks.complain((*path, other), "wrong-shape", on_key=True, type=piece["type"], shape=shape)
    elif shape not in piece:
        if not any(fault[: len(path)] == path for fault in checks.document.faulty):
            checks.complain((*path, shape), "missing", on_key=True)
    else:
        import shapely  # slow to import, and needed only with a table

        for index, pair in enumerate(piece[shape]):
            _check_point(checks, (*path, shape, index), pair)
        points = [point(pair) for pair in piece[shape]]
        if len(set(points)) < 2 or not (shapely.LineString if shape == "line" else shapely.Polygon)(points).is_valid:
            checks.complain((*path, shape), f"bad-{shape}")


def _check_keys(checks: Checks, path: Where, unit: Data) -> None:
    if "at" in unit and "positions" in unit:
        checks.complain((*path, "positions"), "either", on_key=True, other="at")
    elif "positions" in unit:
        if unit.get("models", len(unit["positions"])) != len(unit["positions"]):
            checks.complain((*path, "models"), "positions-count", count=len(unit["positions"]))
    elif (
        "at" not in unit and not unit.get("reserve") and not any(fault[:2] == path for fault in checks.document.faulty)
    ):
        checks.complain((*path, "at"), "no-place", on_key=True)


def _check_places(checks: Checks, table: Table) -> None:
    faulty = {path[1] for path in checks.document.faulty if path[:1] == ("units",) and len(path) > 1}
    placed: list[tuple[str, Place, float]] = []
    for key, unit in checks.units.items():
        place = Place() if key in faulty else place_of(unit, checks.rules)
        if not place.points:
            continue
        path: Where = ("units", key, "at" if "at" in unit else "positions")
        for index, spot in enumerate(place.points):
            if not table.holds((*spot, *spot), place.base):
                where = path if "at" in unit else (*path, index)
                checks.complain(where, "off-table", model=index + 1, at=[plain(value) for value in spot])
                break
        arm = checks.rules.data["types"][unit["type"]]["arm"]
        troops = Troops(arm, unit["type"], unit.get("formation", DEFAULT_FORMATION))
        if (piece := table.impassable_at(place.points, troops)) is not None:
            checks.complain(path, "in-impassable", type=table.terrain[piece].type.id)
        for (first, one), (second, other) in combinations(enumerate(place.points), 2) if "positions" in unit else ():
            if dist(one, other) < place.base - SNAP_ERROR:
                checks.complain((*path, second), "own-overlap", first=first + 1, second=second + 1)
                break
        if unit.get("reserve"):
            continue
        anchor = place.points[0]
        reach = max(dist(anchor, spot) for spot in place.points)
        for rival, theirs, their_reach in placed:
            close = dist(anchor, theirs.points[0]) < reach + their_reach + place.contact(theirs)
            if close and place.gap(theirs) < -SNAP_ERROR:
                checks.complain(path, "overlap", unit=rival)
                break
        placed.append((key, place, reach))
    _check_work(checks, table, [len(place.points) for _, place, _ in placed])


def _check_work(checks: Checks, table: Table, models: list[int]) -> None:
    each = max(models, default=0) ** 2 * (sum(len(piece.points) for piece in table.terrain) + len(models))
    actions = sum(len((turn or {}).get("actions") or ()) for turn in checks.data.get("turns") or ())
    checks.most_actions = limits.TABLE_WORK // max(1, each)
    if actions * each > limits.TABLE_WORK:
        checks.complain(("turns",), "limit", on_key=True, what="actions", limit=limits.TABLE_WORK // each)
