"""A ruling in words, for the sheet and for an event's list."""
