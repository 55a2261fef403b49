"""Many games at once, and the comparison of rule sets. No Qt."""
