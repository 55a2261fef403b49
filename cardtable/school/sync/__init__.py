"""Carries messages between the laptops of a class, by folder or by file."""
