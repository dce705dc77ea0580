"""Loading: a file becomes a checked Scenario, or a list of what is wrong with it and where."""
