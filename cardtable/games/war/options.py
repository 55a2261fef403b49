"""Declares War's options and its ladder, and says which options go together."""

from cardtable.coach.facts import DIGITS
from cardtable.engine.about import Step
from cardtable.engine.cards import HIGHEST_VALUE
from cardtable.engine.options import Choice, Flag, Number, Options, Text
from cardtable.games.decks import DECK, HIGHEST_CARD, STANDARD
from cardtable.games.war.rounds import ROUNDS
from cardtable.games.war.turn_rule import DIFFERENCE, FRACTION, PRODUCT, SUM
from cardtable.words import Problem, msg

USUAL_CALL = msg("War!")
SHORT_GAME_POTS = 15
# Rounds of one card pass quickly, and rounds of tens and ones have up to four questions.
ONE_CARD_POTS, DIGITS_POTS = 20, 10
# A limit of this or more only stops an endless game, so children are not told of it.
USUAL_POTS = 1000
LONG_GAME_POTS = 5000

OPTIONS = (
    HIGHEST_CARD,
    Number(
        key="face_down",
        label=msg("Cards face down"),
        help=msg("How many cards each player lays face down in a war."),
        default=4,
        low=0,
        high=6,
    ),
    Number(
        key="cards_per_turn",
        label=msg("Cards to turn up"),
        help=msg("With two cards, what they make is compared."),
        default=1,
        low=1,
        high=2,
    ),
    Flag(key="lowest_wins", label=msg("Lowest wins"), help=msg("Fewer beats more.")),
    Text(
        key="call",
        label=msg("The shout"),
        help=msg("What everybody shouts at a tie."),
        longest=40,
        blank=USUAL_CALL,
        offers=(msg("As many as, war!"), msg("Equal, war!")),
    ),
    Number(
        key="turn_limit",
        label=msg("Most rounds"),
        help=msg("The game ends when this many rounds have been won."),
        default=USUAL_POTS,
        low=5,
        high=LONG_GAME_POTS,
        offers=(5, DIGITS_POTS, SHORT_GAME_POTS, ONE_CARD_POTS, 30, 60, 100, LONG_GAME_POTS),
        house=True,
    ),
    DECK,
    Choice(
        key="operation",
        label=msg("The calculation"),
        help=msg("What you do with your two numbers."),
        default=SUM,
        choices={
            SUM: msg("Add up"),
            DIFFERENCE: msg("Difference"),
            PRODUCT: msg("Multiply"),
            FRACTION: msg("Fractions"),
            DIGITS: msg("Tens and ones"),
        },
        house=True,
        inventive=True,
    ),
    Number(
        key="fixed",
        label=msg("Number in the middle"),
        help=msg("Each card is added to this number, or multiplied by it."),
        default=0,
        low=1,
        high=HIGHEST_VALUE,
        zero=msg("No number"),
        house=True,
        inventive=True,
    ),
    Flag(
        key="hidden_card",
        label=msg("Hidden card"),
        help=msg("You are told the result, and work out the card that is face down."),
        house=True,
        inventive=True,
    ),
    ROUNDS,
)
# What `rounds` decides afresh in each round, with the values that these must then keep.
_SET_BY_ROUNDS = {"operation": SUM, "cards_per_turn": 1, "fixed": 0, "hidden_card": False}

_YOUNG = {"face_down": 2, "turn_limit": ONE_CARD_POTS}
_SUMS = {"cards_per_turn": 2, "turn_limit": SHORT_GAME_POTS}
_TABLE = {"operation": PRODUCT, "fixed": 2, "turn_limit": SHORT_GAME_POTS}
_PRODUCTS = {**_SUMS, "operation": PRODUCT}
_TO_12 = {**_PRODUCTS, "deck": STANDARD, "top": 12}
_HIDDEN = {"hidden_card": True}
LADDER = (
    # Naming `rounds` here keeps a game of mixed rounds off every step.
    Step("to-4", msg("Cards up to 4"), {"top": 4, "rounds": "", **_YOUNG}, "4r > 2b"),
    Step("to-7", msg("Cards up to 7"), {"top": 7, **_YOUNG}, "7y > 5p"),
    Step("all", msg("The whole deck"), {"turn_limit": ONE_CARD_POTS}, "10p > 8b"),
    Step("sums", msg("Add two cards"), _SUMS, "3r + 4y"),
    Step("sums-hidden", msg("Missing number"), _SUMS | _HIDDEN, "3r + back", from_age=6),
    Step(
        "differences", msg("Differences"), {**_SUMS, "operation": DIFFERENCE}, "7b − 2y", from_age=6
    ),
    Step("table", msg("One times table"), _TABLE, "2 × 6p", from_age=7, chosen="fixed"),
    Step(
        "table-hidden",
        msg("Divide in one table"),
        _TABLE | _HIDDEN,
        "12 ÷ 2",
        from_age=7,
        chosen="fixed",
    ),
    Step("products", msg("Multiply two cards"), _PRODUCTS, "6r × 7b", from_age=8),
    Step("products-hidden", msg("Divide"), _PRODUCTS | _HIDDEN, "6r × back", from_age=8),
    Step("products-12", msg("Multiply up to 12"), _TO_12, "12h × 11s", from_age=8),
    Step("products-12-hidden", msg("Divide up to 12"), _TO_12 | _HIDDEN, "12h × back", from_age=9),
    Step(
        "digits",
        msg("Tens and ones"),
        {**_SUMS, "operation": DIGITS, "top": 9, "turn_limit": DIGITS_POTS},
        "5b 2y → 52",
        from_age=7,
    ),
    Step(
        "fractions",
        msg("Fractions"),
        {**_SUMS, "operation": FRACTION, "deck": STANDARD, "turn_limit": ONE_CARD_POTS},
        "3/4 > 1/2",
        from_age=9,
    ),
)


def check_together(options: Options) -> None:
    """Raises a Problem that names an option which the others do not allow."""
    operation, fixed = options["operation"], options["fixed"]
    has_two_cards, has_inverse = options["cards_per_turn"] == 2, operation in (SUM, PRODUCT)
    for key, usual in _SET_BY_ROUNDS.items():
        if options["rounds"] and options[key] != usual:
            raise Problem(msg('The option "{key}" cannot be used with "rounds".', key=key))
    if fixed and (has_two_cards or not has_inverse):
        raise Problem(msg('The option "fixed" needs one card a turn, and a sum or a product.'))
    if operation != SUM and not (has_two_cards or fixed):
        raise Problem(msg('This "operation" needs "cards_per_turn" to be 2, or a "fixed" number.'))
    if operation == FRACTION and options["deck"] != STANDARD:
        raise Problem(msg('For the "operation" fraction, the option "deck" must be standard.'))
    if options["hidden_card"] and not (has_inverse and (has_two_cards or fixed)):
        text = msg('The option "hidden_card" needs a sum or a product of two numbers.')
        raise Problem(text)


def made_to_fit(options: Options, changes: Options) -> Options:
    """Returns the options after the changes, with the others changed as far as those need."""
    wanted = {**options, **changes}
    if changes.get("rounds"):
        return wanted | _SET_BY_ROUNDS
    if any(wanted[key] != usual for key, usual in _SET_BY_ROUNDS.items()):
        wanted["rounds"] = ""
    needs_inverse = changes.get("fixed") or changes.get("hidden_card")
    if needs_inverse and wanted["operation"] not in (SUM, PRODUCT):
        wanted["operation"] = SUM
    if changes.get("deck", STANDARD) != STANDARD and wanted["operation"] == FRACTION:
        wanted["operation"] = SUM
    if wanted["operation"] not in (SUM, PRODUCT):
        wanted |= {"fixed": 0, "hidden_card": False}
    if changes.get("cards_per_turn") == 2:
        wanted["fixed"] = 0
    if wanted["fixed"]:
        wanted["cards_per_turn"] = 1
    elif changes.get("cards_per_turn") == 1:
        wanted |= {"operation": SUM, "hidden_card": False}
    elif wanted["operation"] != SUM or wanted["hidden_card"]:
        wanted["cards_per_turn"] = 2
    if wanted["operation"] == FRACTION:
        wanted["deck"] = STANDARD
    return wanted | {"top": min(wanted["top"], HIGHEST_CARD.span(wanted)[-1])}
