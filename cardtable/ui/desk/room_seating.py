"""Seats the class at a game: at random, by level, or by hand."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from cardtable.games import CLASS_GAME, GAMES
from cardtable.play.setup import Setup
from cardtable.room.grouping import group
from cardtable.room.messages import Child, TableChoice
from cardtable.room.server_connections import JoinedLaptop
from cardtable.school.child.history import history_of
from cardtable.school.child.offers import Offer, catalogue, setup_of, version_of
from cardtable.school.child.rewards import Rewards
from cardtable.school.pupils import USUAL, VERSIONS
from cardtable.ui.desk.dialog import confirm
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.widgets import (
    Action,
    ComboBox,
    Words,
    button,
    card,
    column,
    label,
    row,
    tick,
)
from cardtable.ui.screens.setup import Purpose, SetupScreen
from cardtable.words import Problem, msg, nmsg

# Stars only order the pupils who have the same version.
_VERSION_WEIGHT = 100


class SeatingCard(QWidget):
    def __init__(
        self, desk: Desk, chosen: Callable[[], list[JoinedLaptop]], seated: Action
    ) -> None:
        """`chosen` gives the laptops that the teacher has picked by hand."""
        super().__init__()
        self._desk, self._chosen, self._seated = desk, chosen, seated
        self._offers: list[Offer] = []
        self._in_lesson = 0
        self._offer = Offer(GAMES[CLASS_GAME])
        self._setup = Setup.first(self._offer.kind)
        # Whether the teacher has set rules of their own, in place of a lesson's versions.
        self._is_own = False
        self._game = ComboBox[int]("game", msg("Game"), {}, self._choose_game)
        self._game.setMinimumContentsLength(20)
        self._seats = ComboBox[int]("seats", msg("Players"), {}, self._choose_seats)
        self._seats.setMinimumContentsLength(10)
        self._together = self._way("by-hand", msg("Chosen pupils together"), self._by_hand)
        self._free = tick("free", msg("Children may choose a table"), False, self._let_choose)
        rules = row(self._game, self._seats, button("set-up", msg("Set up"), self._set_up))
        rules.setStretch(0, 1)
        ways = row(
            label(msg("Seat the class"), "heading", wrap=False),
            self._way("at-random", msg("At random"), partial(self._seat_all, None), main=True),
            self._way("by-level", msg("By level"), partial(self._seat_all, self._level), main=True),
            self._together,
            None,
        )
        self.setLayout(whole := column(card(rules, ways, self._free)))
        whole.setContentsMargins(0, 0, 0, 0)

    def _way(self, id: str, text: Words, seat: Callable[[], None], main: bool = False) -> QWidget:
        return button(id, text, partial(self._desk.attempt, seat), main=main)

    def offer_games(self) -> None:
        """The lesson's come first, and a new lesson's first game is chosen."""
        desk, before = self._desk, self._offers[: self._in_lesson]
        lessons = sorted(desk.teacher.lessons_on(desk.class_id), key=lambda each: bool(each.only))
        own = [Offer(type(e.game), e) for lesson in lessons for e in lesson.activities]
        own = [each for each in own if each.kind.name in GAMES]
        self._offers, self._in_lesson = [*own, *catalogue(desk.laptop)], len(own)
        titles = [
            msg("{game} (in the lesson)", game=each.title) if at < len(own) else each.title
            for at, each in enumerate(self._offers)
        ]
        known = list(map(_mark, self._offers))
        is_new = own and list(map(_mark, before)) != known[: len(own)]
        if is_new or _mark(self._offer) not in known:
            self._choose_game(0)
        self._game.offer(dict(enumerate(titles)), known.index(_mark(self._offer)))
        self._offer_seats()

    def follow(self) -> None:
        if server := self._desk.connection.server_for(self._desk.class_id):
            self._free.setChecked(server.overview.lobby.children_choose)
        self._together.setEnabled(bool(self._chosen()))

    # The game.

    def _choose_game(self, at: int) -> None:
        offer = self._offer = self._offers[at]
        fixed = offer.activity and setup_of(offer.activity.versions[USUAL])
        self._setup, self._is_own = fixed or Setup.first(offer.kind), False
        self._choose_seats(max(2, self._setup.game.players))

    def _choose_seats(self, count: int) -> None:
        self._setup = self._setup.with_count(count)
        self._offer_seats()

    def _offer_seats(self) -> None:
        counts = [each for each in self._offer.kind.player_counts if each > 1]
        names = {n: nmsg("{n} player", "{n} players", n=n) for n in counts}
        self._seats.offer(names, self._setup.game.players)

    def _set_up(self) -> None:
        def done(setup: Setup) -> None:
            self._is_own |= setup != self._setup
            self._setup = setup
            self._choose_seats(max(2, setup.game.players))

        self._desk.step_out(SetupScreen(self._desk.stage, self._setup, done, Purpose.LESSON))

    def _choice_for(self, laptops: Sequence[JoinedLaptop], seats: int) -> TableChoice:
        """A mixed table plays the easiest child's version of a lesson's game."""
        setup, activity = self._setup, self._offer.activity
        if activity and not self._is_own:
            easiest = min(self._version(child) for each in laptops for child in each.children)
            setup = setup_of(activity.version_for(VERSIONS[easiest]))
        game = setup.with_count(seats).game
        return TableChoice(game.name, seats, dict(game.options), version_of(setup).opponents)

    # The children.

    def _version(self, child: Child) -> int:
        pupil = self._desk.laptop.pupils.find(child.pupil)
        return VERSIONS.index(self._desk.teacher.version_now(pupil) if pupil else USUAL)

    def _level(self, child: Child) -> float:
        laptop, stars = self._desk.laptop, 0
        if pupil := laptop.pupils.find(child.pupil):
            stars = sum(Rewards(history_of(laptop, pupil).played).ladder(self._offer.kind.name))
        return _VERSION_WEIGHT * self._version(child) + stars

    def _seat_all(self, level: Callable[[Child], float] | None) -> None:
        laptops = {each.id: each for each in self._desk.connection.laptops(self._desk.class_id)}
        seats = self._setup.game.players
        tables = [[laptops[id] for id in each] for each in group(laptops.values(), seats, level)]
        self._seat(tables, seats)

    def _by_hand(self) -> None:
        """The table grows to hold them, if the game allows."""
        laptops = [each for each in self._chosen() if each.here and each.children]
        wanted = max(self._setup.game.players, sum(len(each.children) for each in laptops))
        counts = self._offer.kind.player_counts
        if wanted > max(counts):
            words = msg("At most {most} can sit at one table of {game}.")
            raise Problem(words.fill(most=max(counts), game=self._offer.title))
        self._seat([laptops] if laptops else [], min(n for n in counts if n >= wanted))

    def _seat(self, tables: list[list[JoinedLaptop]], seats: int) -> None:
        desk = self._desk
        server = desk.connection.server_for(desk.class_id)
        if not server or not tables:
            raise Problem(msg("Nobody can be seated yet. Children must first tap their names."))
        choices = [self._choice_for(each, seats) for each in tables]
        laptops = [each for table in tables for each in table]

        def seat() -> None:
            # All at once, or the computer would play for those who are about to be moved.
            server.unseat(each.id for each in laptops)
            for table, choice in zip(tables, choices, strict=True):
                server.seat([[each.id for each in table]], choice)
            self._seated()

        playing = {each.id for each in server.overview.summaries if not each.over}
        if any(each.table in playing for each in laptops):
            question = msg("Some of them are in the middle of a game. Their answers are kept.")
            confirm(desk, msg("Seat the class"), question, msg("Start new games"), seat)
        else:
            seat()

    def _let_choose(self, wanted: bool) -> None:
        if server := self._desk.connection.server_for(self._desk.class_id):
            server.let_children_choose(wanted)


def _mark(offer: Offer) -> object:
    return offer.kind.name, offer.activity and offer.activity.to_json()
