"""Installed as zalp.schemas."""
