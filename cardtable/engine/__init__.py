"""What every game is built from: cards, zones, options, states, views, matches and records."""
