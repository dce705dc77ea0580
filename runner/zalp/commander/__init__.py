"""Orders for the units that a script leaves without any. It is shown the units and the table, and never the dice."""
