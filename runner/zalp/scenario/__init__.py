"""Bytes to a typed scenario, or to diagnostics that say where the trouble is."""
