"""Installed as zalp.scenarios."""
