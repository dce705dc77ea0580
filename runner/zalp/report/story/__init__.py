"""A battle as a story: first a plan of typed facts, drawn from the replay, and then its wording."""
