"""Maps, diagrams and charts."""
