"""The script of "Show me how", for each game."""

from cardtable.coach.tutorial import Tutorial, stack
from cardtable.words import msg

_NO_REDS = "10y 3y 2b 7b 9b 1p 4p 6p 8p 5y 10p"
_LEAD_HIGH = msg("You lead. The highest card of that colour wins, so play your yellow 10.")
_LEAD_LOW = msg("The winner leads again. Try a low card, and see what happens.")
_TRUMP_IT = msg("You have no red. A trump beats every other colour, even a small one!")

_ALL = (
    Tutorial(
        "addemup",
        2,
        {},
        ("9s 3h 10c 4d 2s 7c 1h 8d 6h 6s 5c 5d 1s",),
        (
            (msg("Make 12. Tap the 9 and the 3, then type what they make."), "0 take 9s+3h"),
            (msg("You can take away too. Try 10 plus 4, then minus 2."), "0 take 10c+4d-2s"),
            (msg("These cards cannot make 12. End your turn."), "0 end, 1 take 6h+6s, 1 end"),
            (msg("What goes with the 7 to make 12?"), "0 take 7c+5c"),
        ),
    ),
    Tutorial(
        "six-up",
        2,
        {},
        (stack("7s 8h 4c 2d 9c", "6d 5s 1h 3c 10s"),),
        (
            (msg("Tap a card, then tap where it goes."), "0 place 7s a1, 1 place 6d c2"),
            (msg("Make a row of 15. Put your 8 beside the 7."), "0 place 8h b1, 1 place 5s b2"),
            (msg("Three cards can make 15 too. Add your 4."), "0 place 4c a2, 1 place 1h c1"),
            (msg("Columns count, and you may cover a card. Put the 9 on the 1."), "0 place 9c c1"),
        ),
    ),
    Tutorial(
        "war",
        2,
        {"top": 4, "face_down": 2},
        (stack("4r 1b 2y 0b 1y 3p", "2b 3y 2r 0y 1p 1r"),),
        (
            (msg("Tap your pile to turn up a card."), "0 flip, 1 flip"),
            (msg("The card with more takes both. Turn up another."), "0 flip, 1 flip"),
            (msg("Sometimes both cards show the same. Have a look!"), "0 flip, 1 flip"),
            (msg("It is a war! Tap your pile. The winner takes all."), "0 flip, 1 flip"),
        ),
    ),
    Tutorial(
        "one-two-three",
        2,
        {"top": 4},
        (stack("1b 4y 2r", "3r 4p 2b"),),
        (
            (msg("Tap your pile to turn up a card."), "0 flip, 1 flip"),
            (msg("Keep going. Watch for the same number twice."), "0 flip, 1 flip"),
            (msg("Four and four! Quick, tap your hand to slap."), "0 slap"),
            (msg("You won the pile. Turn up the next card."), "0 flip, 1 flip"),
            (msg("The same again. Slap!"), "0 slap"),
        ),
    ),
    Tutorial(
        "dernier",
        2,
        {},
        (stack("5y 8r 0b 7p 3p 9p 6b", "8y 4r 1p 10p 4y 2b 5b", then="2y 9r 6p"),),
        (
            (msg("Play a card of the same colour."), "0 play 5y, 1 play 8y"),
            (msg("The same number fits too."), "0 play 8r, 1 play 4r"),
            (msg("A zero goes on anything."), "0 play 0b"),
            (msg("After your zero, play any card."), "0 play 7p, 1 play 1p"),
            (msg("Play a card of the same colour."), "0 play 3p, 1 play 10p"),
            (msg("Play a card of the same colour."), "0 play 9p"),
            (msg("One card left! Call “Dernière!”"), "0 call, 1 draw"),
            (msg("Nothing fits, so draw a card."), "0 draw"),
        ),
    ),
    Tutorial(
        "scopa",
        2,
        {"sums": True},
        (stack("7y 5b 2p", "9r 10b 8p", then="7b 3r 2y 10r"),),
        (
            (msg("Use your 7 to capture the other 7."), "0 capture 7y 7b, 1 capture 10b 10r"),
            (msg("3 and 2 make 5. Capture both with your 5."), "0 capture 5b 3r 2y, 1 discard 9r"),
            (msg("Nothing to capture? Put a card on the table."), "0 discard 2p"),
        ),
    ),
    Tutorial(
        "product",
        2,
        {},
        (stack("2b 3r 5y 4p 0b 1y", "4y 1p 3b 6r 7p 2y"),),
        (
            (msg("Choose two cards to multiply. Try 2 and 3."), "0 play 2b 3r, 1 play 1p 4y"),
            (msg("The higher product wins. Try 5 and 4."), "0 play 5y 4p, 1 play 3b 6r"),
            (msg("What happens with a zero?"), "0 play 0b 1y, 1 play 7p 2y"),
        ),
    ),
    Tutorial(
        "briscola",
        2,
        {"trumps": True},
        (stack("10y 3b 2p", "5y 8r 4b", then="6p 1y 7b 9y 0y"),),
        (
            (_LEAD_HIGH, "0 play 10y, 1 play 5y"),
            (_LEAD_LOW, "0 play 3b, 1 play 4b, 1 play 8r"),
            (_TRUMP_IT, "0 play 2p"),
        ),
    ),
    Tutorial(
        "tressette",
        2,
        {},
        (stack(_NO_REDS, "6y 8b 9r 4y", size=11, then="1y 2y 3p 5p 1b 3b"),),
        (
            (_LEAD_HIGH, "0 play 10y, 1 play 6y"),
            (_LEAD_LOW, "0 play 2b, 1 play 8b, 1 play 9r"),
            (msg("You have no red, so you cannot win. Give a low card."), "0 play 1p, 1 play 4y"),
            (msg("Yellow was led, so you must play a yellow. Beat the 4."), "0 play 5y"),
        ),
    ),
    Tutorial(
        "triumph",
        4,
        {"trumps": "b"},
        (stack(_NO_REDS, "4y 9p 10r", "2y 2p 4r", "7y 3p 2r", size=11),),
        (
            (_LEAD_HIGH, "0 play 10y, 1 play 4y, 2 play 2y, 3 play 7y"),
            (
                _LEAD_LOW,
                "0 play 1p, 1 play 9p, 2 play 2p, 3 play 3p, 1 play 10r, 2 play 4r, 3 play 2r",
            ),
            (_TRUMP_IT, "0 play 2b"),
        ),
    ),
    Tutorial(
        "whist",
        3,
        {"last_round": 2},
        ("10p 3y 5p 4p", stack("9y 8r", "4y 10r", "2y 1r", then="6b")),
        (
            (msg("You hold the top trump. Bid 1 trick."), "0 bid 1, 1 bid 0, 2 bid 0"),
            (
                msg("Now take your trick. An exact bid scores."),
                "0 play 10p, 1 play 3y, 2 play 5p, 1 bid 1, 2 bid 1",
            ),
            (msg("Low cards and no trumps: bid 0."), "0 bid 0, 1 play 9y, 2 play 4y"),
            (msg("Follow the colour, and try to lose."), "0 play 2y, 1 play 8r, 2 play 10r"),
            (msg("Follow the colour, and try to lose."), "0 play 1r"),
        ),
    ),
)
TUTORIALS = {tutorial.game: tutorial for tutorial in _ALL}
