"""The unit that distances are written in, and the scale of the table."""

from copy import deepcopy
from functools import reduce
from operator import getitem
from typing import Any

from zalp.rules.measures import divide, hundredths, plain
from zalp.rules.revisions import NEUTRAL
from zalp.rules.ruleset import Data
from zalp.scenario.diagnostics import Source
from zalp.scenario.document import Document
from zalp.scenario.nodes import from_data
from zalp.scenario.validation import read_document

INCHES: Data = NEUTRAL["measure"]
_FULL_SIZE = {"in": 1, "cm": 2.5}
_WIDEST_BASE = 4
"""In inches. Anything wider was probably meant in millimetres."""


def completed(measure: Data) -> Data:
    unit: str = (INCHES | measure)["unit"]
    return {"unit": unit, "per_inch": measure.get("per_inch", _FULL_SIZE[unit])}


def scaled(document: Document, measure: Data) -> Data:
    """The data of a document in inches, with each distance that its schema knows of in another measure."""
    data: Data = deepcopy(document.data)
    for (*path, key), (value, _) in document.distances.items():
        holder: Any = reduce(getitem, path, data)  # type: ignore[arg-type]
        holder[key] = plain(divide(hundredths(value) * hundredths(measure["per_inch"]), 100))
    return data


def scaled_ruleset(data: Data, measure: Data) -> Data:
    return scaled(read_document(Source("", ""), from_data(data), "ruleset"), measure)


def check_distances(document: Document, measure: Data) -> None:
    """A distance that names some other unit is never converted, since either the figure or the unit may be the slip."""
    widest = plain(_WIDEST_BASE * hundredths(max(measure["per_inch"], _FULL_SIZE[measure["unit"]])))
    for path, (value, unit) in document.distances.items():
        if unit not in (None, measure["unit"]):
            document.complain(path, "other-unit", written=unit)
        elif path[-1] == "base" and value > widest:
            document.complain(path, "most", bound=widest)
