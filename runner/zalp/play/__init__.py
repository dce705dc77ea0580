"""The replay: turns, sources of dice, expectations, findings and the record."""
