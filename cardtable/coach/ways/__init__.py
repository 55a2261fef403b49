"""The ways to work a fact out from easier ones. `catalogue` finds them, and the rest build them."""
