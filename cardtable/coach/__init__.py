"""What a game asks of a child, and the help that the child can get."""
