"""The window. Only this package and the painting half of `art` use Qt."""
