"""Keeping the marked regions of a Markdown rulebook true to the rules."""
