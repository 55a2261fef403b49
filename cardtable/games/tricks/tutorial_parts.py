"""Holds a hand and some lines that the tutorials of the trick games share."""

from cardtable.words import msg

NO_REDS = "10y 3y 2b 7b 9b 1p 4p 6p 8p 5y 10p"
LEAD_HIGH = msg("You lead. The highest card of that colour wins, so play your yellow 10.")
LEAD_LOW = msg("The winner leads again. Try a low card, and see what happens.")
TRUMP_IT = msg("You have no red. A trump beats every other colour, even a small one!")
GIVE_LOW = msg("You have no red, so you cannot win. Give a low card.")
