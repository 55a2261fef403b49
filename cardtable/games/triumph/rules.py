"""Defines Triumph, which is Tressette for two teams, with trumps."""

from typing import ClassVar

from cardtable.engine.about import About, Origin, Rule, Step
from cardtable.engine.cards import OILER_SUITS, SUIT_NAMES, Card
from cardtable.engine.chance import Dice
from cardtable.engine.events import EventKind
from cardtable.engine.moves import ONE_CARD
from cardtable.engine.options import Choice
from cardtable.engine.state import Draft
from cardtable.engine.zones import HAND
from cardtable.games.common import OneCard
from cardtable.games.tressette.rules import SCORING, Tressette, scoring_steps
from cardtable.games.tricks.facts import BasicTrickFacts
from cardtable.games.tricks.rules import (
    FOLLOW_RULE,
    LOWEST_WINS,
    ONE_COLOUR,
    PARTNER_RULE,
    TRUMP_SET,
)
from cardtable.words import msg

CHOOSER_FOUND: EventKind[OneCard] = EventKind(
    "chooser-found", msg("{who} has the {card}, and chooses trumps.")
)

YELLOW_ONE = Card(1, "y")
_CHOSEN = {"trumps": "yellow_one"}


class Triumph(Tressette):
    name = "triumph"
    about = About(
        title=msg("Triumph"),
        practises=msg("Planning as a team"),
        from_age=8,
        picture="0b > 10r",
    )
    player_counts = (4,)
    usual_players = 4
    declared = (
        SCORING,
        Choice(
            key="trumps",
            label=msg("Trumps"),
            help=msg("How trumps are picked. A fixed colour is a house rule."),
            default="random",
            choices={
                "random": msg("By chance"),
                "yellow_one": msg("The yellow 1 chooses"),
                **{suit: SUIT_NAMES[suit] for suit in OILER_SUITS},
            },
        ),
        LOWEST_WINS,
    )
    ladder = (
        Step("cards", msg("Count the cards"), {}, "0b > 10r"),
        Step("yellow-one", msg("The yellow 1 chooses"), _CHOSEN, "1y icon:crown"),
        *scoring_steps(_CHOSEN),
    )
    verbs: ClassVar = {"play": ONE_CARD, "trump": ONE_COLOUR}
    has_trumps = True

    def deal(self, draft: Draft[BasicTrickFacts]) -> None:
        super().deal(draft)
        trumps = self.options["trumps"]
        if trumps == "yellow_one":
            chooser = next(seat for seat in self.seats if YELLOW_ONE in draft.zones[HAND[seat]])
            draft.phase, draft.turn = "trump", chooser
            draft.reveal((YELLOW_ONE,))
            draft.tell(CHOOSER_FOUND, chooser, card=YELLOW_ONE)
        elif trumps == "random":
            self.set_trumps(draft, TRUMP_SET, Dice(draft.chance.seed, "trumps").choice(OILER_SUITS))
        else:
            self.set_trumps(draft, TRUMP_SET, trumps)

    def play_rules(self) -> list[Rule]:
        trumps = self.options["trumps"]
        if trumps == "yellow_one":
            picked = Rule(msg("Whoever has the yellow 1 chooses trumps."), "1y → icon:crown")
        elif trumps == "random":
            picked = Rule(msg("The colour of trumps is picked by chance."), "icon:die icon:crown")
        else:
            text = msg("Trumps are always the same: {colour}.", colour=SUIT_NAMES[trumps])
            picked = Rule(text, f"5{trumps} icon:crown", Origin.HOUSE)
        return [PARTNER_RULE, picked, FOLLOW_RULE, self.taking_rule]
