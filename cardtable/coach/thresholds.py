"""Sets the shares of first answers that count as good or as poor. Skills have `Verdict`."""

# What My deck and Next for you aim at.
AIM = 0.8
SECURE_FROM = 0.85
PRACTICE_BELOW = 0.6
# One slip is no weakness: it takes this many misses to say that a fact or a skill needs practice.
PRACTICE_MISSES = 2
# It takes this many answers to call a fact secure.
SECURE_ANSWERS = 3
