"""Limits on input. Those on single lists and numbers are in the schemas; docs/format.md lists them all."""

FILE_BYTES = 2 * 2**20
RECORD_BYTES = 100 * 2**20
DOCUMENT_BYTES = 20 * 2**20
PHOTO_BYTES = 50 * 2**20
PHOTO_PIXELS = 80_000_000
NESTING = 64
VALUES = 200_000
"""YAML nodes, counting an alias as all that it stands for."""
ACTIONS = 5000
UNITS_BY_ACTIONS = 250_000
TERRAIN_POINTS = 2000
TABLE_WORK = 500_000_000
"""Actions, times the square of the largest unit's models, times terrain points and units: sight lines to be tested."""
LONGEST_SEED = 200
DIAGNOSTICS = 100
