"""Questions put to the one engine: rulings, verification, odds, simulation and seed search."""
