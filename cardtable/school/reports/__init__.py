"""Works out what the teacher is told about a class, and makes follow-up work from it."""
