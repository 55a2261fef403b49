"""The rule lab: change a rule, predict, test, explain."""
