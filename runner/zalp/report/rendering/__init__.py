"""Jinja, phrases and output formats. It knows nothing of the game."""
