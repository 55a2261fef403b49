"""What a plain share of answers that were right first time is called. Skills have `Verdict`."""

SECURE_FROM = 0.85
PRACTICE_BELOW = 0.6
# One miss is a reason to practise, but it takes this many answers to call a fact secure.
SECURE_ANSWERS = 3
