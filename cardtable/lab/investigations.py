"""Lists the ready-made experiments. Each says only what to play, and holds no answer."""

from cardtable.engine.options import Options
from cardtable.games import new_game
from cardtable.lab.experiment import Experiment, Kind
from cardtable.lab.option_ranges import PLAYERS
from cardtable.lab.questions import (
    GOING_FIRST,
    LONGER,
    MORE_DRAWS,
    SEATS,
    SKILL_MATTERS,
    LabQuestion,
    own_questions,
)
from cardtable.words import Msg, msg

# Small games, and no more of them than a verdict needs, so that it comes while the class watches.
_SHORT_WHIST: Options = {"last_round": 5}
# One small War in thousands goes round in a circle. Uncut, that game alone would hide the verdict.
_SMALL_WAR: Options = {"top": 4, "face_down": 2, "turn_limit": 60}


def _changing(
    name: str, change: Options, question: LabQuestion, title: Msg, usual: Options | None = None
) -> Experiment:
    games = tuple(new_game(name, None, {**(usual or {}), **each}) for each in ({}, change))
    return Experiment(Kind.CONTRAST, games, question=question, patience=1000, title=title)


# By key: the picture on its tile, and the experiment.
INVESTIGATIONS: dict[str, tuple[str, Experiment]] = {
    "lowest-wins": (
        "2b icon:crown 9r",
        Experiment(
            Kind.CONTRAST,
            (
                new_game("war", 2, _SMALL_WAR),
                new_game("war", 2, {**_SMALL_WAR, "lowest_wins": True}),
            ),
            level="random",
            patience=5000,
            title=msg("What if the lowest card wins in War?"),
        ),
    ),
    "face-down": (
        "back back back 6y",
        Experiment(
            Kind.SEPARATION,
            (new_game("war"),),
            ("face_down",),
            level="random",
            patience=300,
            only={"face_down": (0, 1, 3, 6)},
            title=msg("What if more cards go face down in War?"),
        ),
    ),
    "targets": (
        "5c 7d = ?",
        Experiment(
            Kind.SEPARATION,
            (new_game("six-up"),),
            ("target",),
            own_questions(new_game("six-up"))[0],
            patience=300,
            only={"target": (6, 9, 12, 15, 18)},
            title=msg("Which Six Up targets give the most counters?"),
        ),
    ),
    "going-first": (
        "icon:flag 9s 3h",
        Experiment(
            Kind.SEPARATION,
            (new_game("addemup"),),
            (PLAYERS,),
            GOING_FIRST,
            "medium",
            patience=200,
            title=msg("Does going first help in Addemup?"),
            only={PLAYERS: (2, 3)},
        ),
    ),
    "fair": (
        "9s icon:scales 3h",
        Experiment(
            Kind.FUSION,
            (new_game("addemup"),),
            ("sets_per_turn", "max_set"),
            GOING_FIRST,
            "medium",
            patience=500,
            title=msg("Which rules make Addemup fair?"),
            only={"sets_per_turn": (1, 0), "max_set": (3, 0)},
        ),
    ),
    "seats": (
        "icon:person 7y icon:person",
        Experiment(
            Kind.SEPARATION,
            (new_game("scopa"),),
            (PLAYERS,),
            SEATS,
            "random",
            patience=3000,
            title=msg("Are the seats equal in Scopa?"),
        ),
    ),
    "powers": (
        "10p icon:reverse icon:skip",
        Experiment(
            Kind.SEPARATION,
            (new_game("dernier"),),
            ("effects",),
            level="random",
            patience=500,
            title=msg("What does each power do to Dernier?"),
        ),
    ),
    "hook": (
        "10p 9b icon:lock",
        Experiment(
            Kind.CONTRAST,
            (
                new_game("whist", 4, _SHORT_WHIST),
                new_game("whist", 4, {**_SHORT_WHIST, "hook": True}),
            ),
            question=own_questions(new_game("whist"))[0],
            patience=500,
            title=msg("What does the hook do to Whist?"),
        ),
    ),
    "operations": (
        "+ − ×",
        Experiment(
            Kind.SEPARATION,
            (new_game("product"),),
            ("operation",),
            own_questions(new_game("product"))[0],
            "random",
            patience=1000,
            title=msg("Which calculation gives the most equal results?"),
        ),
    ),
    "two-cards": (
        "3r 2y icon:shout",
        Experiment(
            Kind.SEPARATION,
            (new_game("war", 2, {"cards_per_turn": 2, "turn_limit": 15}),),
            ("operation",),
            own_questions(new_game("war"))[0],
            "random",
            patience=1000,
            title=msg("Which calculation gives the most wars?"),
        ),
    ),
    "slap-sum": (
        "3r 7b icon:hand",
        Experiment(
            Kind.SEPARATION,
            (new_game("one-two-three", None, {"turn_limit": 100}),),
            ("slap_sum",),
            own_questions(new_game("one-two-three"))[0],
            "random",
            patience=500,
            title=msg("Which sum gets the most slaps?"),
            only={"slap_sum": (2, 6, 10, 15)},
        ),
    ),
    "make-15": (
        "7y 8b = 15",
        _changing(
            "scopa",
            {"make": 15},
            own_questions(new_game("scopa"))[0],
            msg("What if you must make 15 in Scopa?"),
            {"sums": True},
        ),
    ),
    "big-hands": (
        "5y 8b 7y 2r",
        _changing(
            "briscola", {"hand_size": 7}, LONGER, msg("Do bigger hands make Briscola longer?")
        ),
    ),
    "low-tressette": (
        "1r icon:crown 10r",
        _changing(
            "tressette",
            {"lowest_wins": True},
            SKILL_MATTERS,
            msg("Does skill matter in Tressette when the lowest wins?"),
        ),
    ),
    "low-triumph": (
        "1b icon:crown 9b",
        _changing(
            "triumph",
            {"lowest_wins": True},
            MORE_DRAWS,
            msg("Is Triumph drawn more often when the lowest wins?"),
        ),
    ),
    "flat-points": (
        "icon:check = 10",
        _changing(
            "whist",
            {"trick_points": 0, "miss_points": 0},
            MORE_DRAWS,
            msg("What if Whist only gives 10 for an exact bid?"),
            {"last_round": 3},
        ),
    ),
}
