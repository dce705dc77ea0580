"""Events to text, pages, diagrams and rulebook regions. Nothing here decides a rule."""
