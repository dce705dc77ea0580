"""The game itself. Facts and rolls are handed to it, and it leaves typed events behind."""

REVISION = 2
"""Raised whenever a change to the code can alter a ruling or an event. Records carry it."""
