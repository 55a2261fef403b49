"""Works out what one child has done, what they have earned, and what to offer them next."""
