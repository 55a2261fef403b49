"""Names the colours. Text colours meet WCAG AA on the surfaces named beside them."""

FELT = "#1f6b55"
FELT_DARK = "#154c3c"  # bars and panels
FELT_LIGHT = "#297860"  # quiet buttons
SHADE = "#46000000"  # a panel that suits any cloth, which shows through it
PAPER = "#fffdf7"  # cards and sheets; text on any felt
PALE = "#f8eed8"  # buttons and rows on paper
INK = "#22303c"  # text on paper or gold
GOLD = "#ffd35c"
BLUE = "#1765c1"  # big numbers on paper
MUTED = "#586672"  # secondary text on paper
CHALK = "#e2f5ea"  # secondary text on any felt
GOOD = "#1a7f3c"  # on paper, or under paper text
ALERT = "#c4381f"  # on paper, or under paper text

AMBER = "#8a5d00"  # outlines yellow and gold, which are too pale to stand alone on paper
NAVY = "#24437a"  # the back of a card

SUIT_COLOURS = {
    "s": INK,
    "h": "#d0282e",
    "d": "#d0282e",
    "c": INK,
    "b": BLUE,
    "y": "#f7bb12",
    "p": "#8439b3",
    "r": "#d93526",
}
