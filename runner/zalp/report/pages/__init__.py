"""Whole pages, put together from wording and drawings."""
