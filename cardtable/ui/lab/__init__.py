"""Holds the rule lab's screens, where children change a rule, predict, test and explain."""
