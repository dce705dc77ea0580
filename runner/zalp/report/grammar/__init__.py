"""How a name behaves in a sentence: its cases, its number and gender, and its pronouns."""
