"""A sitting: who is in which seat, what the table shows, and the question that waits. No Qt."""
