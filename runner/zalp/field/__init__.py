"""Range, cover, arcs and nearness: taken from the script, or measured on a table."""

from zalp.field.stated import StatedField
from zalp.rules.facts import Field
from zalp.rules.ruleset import Ruleset
from zalp.rules.table import Table


def field_for(table: Table | None, rules: Ruleset) -> Field:
    if table is None:
        return StatedField()
    from zalp.field.measured import MeasuredField  # shapely is slow to import

    return MeasuredField(table, rules.numbers, rules.inch)
