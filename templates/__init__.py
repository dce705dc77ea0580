"""Installed as zalp.templates."""
