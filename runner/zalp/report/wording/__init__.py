"""Events, names and findings as sentences and lines of working."""
