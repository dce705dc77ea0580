"""The game itself. It asks a field for facts and dice for rolls, and leaves typed events behind."""

REVISION = 1
"""Raised whenever a change to the code can alter a ruling or an event. Records carry it."""
