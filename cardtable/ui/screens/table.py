"""Shows a table whose host is on this laptop, saves its game, and offers to play again."""

from collections.abc import Callable, Collection
from functools import cached_property, partial

from attrs import evolve

from cardtable.art.box import Box
from cardtable.bots import CHARACTERS
from cardtable.coach.facts import Fact
from cardtable.coach.ladder import whats_new
from cardtable.coach.puzzles import Puzzle, next_level
from cardtable.play.chosen_deal import MY_DECK
from cardtable.play.fairness import can_give_head_start, can_open_cards
from cardtable.play.hint import MOVE
from cardtable.play.host import Host
from cardtable.play.setup import Setup
from cardtable.play.starting import begin, has_return_game, rematch, return_game
from cardtable.school.autosave import GameAutosave
from cardtable.school.child.chosen_deals import deal_lesson_deck, deal_my_deck, deal_next_game
from cardtable.school.child.family_game import ages_at, at_own_levels
from cardtable.school.child.history import History, history_of
from cardtable.school.child.offers import Offer, against, remember
from cardtable.school.child.players import player_for, seated
from cardtable.school.child.prepared_games import next_puzzle
from cardtable.stage.sheet import Reply, Sheet
from cardtable.table.chosen_deal_tag import put_chosen_deal
from cardtable.table.tutorial_signs import put_tutorial_signs
from cardtable.ui.local_host import LocalHost
from cardtable.ui.screens.base_table import BaseTableScreen
from cardtable.ui.screens.earned_rewards import (
    EarnedRewards,
    histories_of,
    put_earned_rewards,
    rewards_earned,
)
from cardtable.ui.screens.rules import NewStep
from cardtable.ui.window import Window
from cardtable.words import msg


class TableScreen(BaseTableScreen):
    def __init__(
        self, window: Window, host: Host, title: str = "", then: Callable[[], None] | None = None
    ) -> None:
        """`then` starts the real game, after a tutorial."""
        if window.laptop.lesson and not host.guide:
            host.clock.limit_to(window.laptop.lesson.minutes)
        self.host, self.hosting = host, LocalHost(window, host)
        super().__init__(window, self.hosting.playback, title)
        self._autosave = GameAutosave(self.laptop, host)
        window.classroom.watch(host)  # first, or its reading would wait for each save
        self.hosting.save_with(self._autosave)
        self._needed_showing = False
        self._sent, self._then = False, then

    def closed(self) -> None:
        self._autosave.save_now()
        guide = self.host.guide
        if isinstance(guide, Puzzle) and self.host.referee.finished:
            level = next_level(type(guide.game), guide.level, self._needed_showing)
            levels = {**self.laptop.settings.puzzle_levels, guide.game.name: level}
            self.laptop.change_settings(puzzle_levels=levels)
        self.window.classroom.leave(self.host)

    def composed(self) -> None:
        super().composed()
        self.hosting.set_timer()
        hint = self.playback.hint
        self._needed_showing |= hint is not None and hint.step == MOVE
        if self.playback.over and not self._sent:
            self._sent = True
            if any(each.has_keepsakes for each in self._earned):
                self.play_sound("sticker")
            self.window.classroom.send()

    def put_buttons(self, sheet: Sheet, left: list[Box], right: list[Box]) -> None:
        super().put_buttons(sheet, left, right)
        if self.host.chosen_deal:
            put_chosen_deal(sheet, self.table.places, self.host.chosen_deal)
        if self._then:
            put_tutorial_signs(sheet, self.table.places, self._then)

    def open_menu(self) -> None:
        from cardtable.ui.screens.menu import Menu  # loaded late, for a quick start

        self.window.push(Menu(self.window, self.host.record))

    def ending_buttons(self) -> dict[str, Reply]:
        replies, guide = super().ending_buttons(), self.host.guide
        if isinstance(guide, Puzzle):
            replies["again"] = Reply(msg("Next puzzle"), "puzzle", self._next_puzzle)
        elif self._then:
            replies["play"] = Reply(msg("Play"), "play", self._then)
        elif not guide:
            if any(pupil.class_id for pupil in self.laptop.playing):
                alone = len(self.host.seating.people) == 1
                text = msg("Next player") if alone else msg("Next pair")
                replies["next-pair"] = Reply(text, "friend", self._hand_on)
            if self._has_return_game:
                replies |= self._onward
                replies["again"] = Reply(msg("Return game"), "again", self._play_return_game)
            else:
                replies["again"] = Reply(msg("Play again"), "again", self.play_again)
                replies |= self._onward
            if self.host.chosen_deal == MY_DECK and self.lesson and self.lesson.activities:
                replies["onward"] = Reply(msg("Next"), "next", self.window.go_home)
        for id, reply in replies.items():
            if reply.action and id in ("again", "onward", "play"):
                play_on = partial(self.window.classroom.between_games, reply.action)
                replies[id] = reply._replace(action=play_on)
        return replies

    def put_rewards(self, sheet: Sheet, box: Box) -> None:
        put_earned_rewards(sheet, box, self._earned)

    @cached_property
    def _histories(self) -> list[tuple[str, History]]:
        """Read once the game is over."""
        seating = self.host.seating
        return histories_of(self.laptop, [seating.players[seat] for seat in seating.places])

    @cached_property
    def _earned(self) -> list[EarnedRewards]:
        return [rewards_earned(each, self.host.key, animal) for animal, each in self._histories]

    @cached_property
    def _onward(self) -> dict[str, Reply]:
        """The next step, or else a stronger opponent, if every child here is ready for it."""
        game = self.host.match.game.with_handicaps()
        players = sorted(self.host.seating.players, key=lambda each: not each.is_person)
        setup, advisers = Setup(game, tuple(players)), [each.adviser for _, each in self._histories]
        if self.lesson or self.title or not advisers or not setup.step:
            return {}
        start = partial(start_table, self.window, Offer(type(game)))
        steps = [each.next_step(game.name) for each in advisers]
        if steps[0] and all(step == steps[0] for step in steps):
            return {
                "onward": Reply(msg("Next step"), "ladder", partial(start, setup.at_step(steps[0])))
            }
        strength, *others = {each.stronger_opponent(game.name) for each in advisers}
        if strength and not others and not players[-1].is_person:
            text = msg("Play against {name}", name=CHARACTERS[strength])
            return {"onward": Reply(text, "computer", partial(start, against(setup, strength)))}
        return {}

    @property
    def _has_return_game(self) -> bool:
        """A lesson's games are the teacher's to arrange."""
        return has_return_game(self.host) and not self.lesson

    def _play_return_game(self) -> None:
        self.window.replace(TableScreen(self.window, return_game(self.host), self.title))

    def play_again(self) -> None:
        if self.host.chosen_deal == MY_DECK:
            start_my_deck(self.window)
            return
        seed = self.lesson.seed if self.lesson else None
        seed = None if seed is None else abs(seed - self.host.seating.rematches - 1)
        self.window.replace(TableScreen(self.window, rematch(self.host, seed), self.title))

    def _next_puzzle(self) -> None:
        self.window.go_home()  # which settles the level
        puzzle = next_puzzle(self.laptop, type(self.host.match.game))
        self.window.push(TableScreen(self.window, puzzle))

    def _hand_on(self) -> None:
        from cardtable.ui.screens.sign_in import WhoIsPlaying  # loaded late, for a quick start

        self.window.go_home(WhoIsPlaying(self.window, afresh=True))


def start_table(window: Window, offer: Offer, setup: Setup, fitted: bool = False) -> None:
    """Starts a game, once unequal players have been offered handicaps. See `_deal` for `fitted`."""
    laptop = window.laptop
    setup = setup.with_players(seated(setup.players, laptop))
    ages, deal = ages_at(laptop, setup), partial(_deal, window, offer, fitted=fitted)
    has_handicaps = can_give_head_start(setup.game) or can_open_cards(setup.game)
    if len(set(ages.values())) > 1 and has_handicaps and not (laptop.lesson or offer.activity):
        from cardtable.ui.screens.make_it_even import MakeItEven  # loaded late, for a quick start

        window.push(MakeItEven(window, setup, ages, deal))
    else:
        deal(setup)


def _deal(window: Window, offer: Offer, setup: Setup, fitted: bool) -> None:
    """Opens the table, and introduces a step that is new. If `fitted`, its deal may be chosen."""
    laptop, game, lesson = window.laptop, setup.game, window.laptop.lesson
    # Handicaps and levels are for these players and these rules, so neither is remembered.
    chosen = evolve(setup, game=game.with_handicaps())
    if laptop.people > 1 and not lesson:
        setup = at_own_levels(laptop, setup)
    if lesson:
        host = begin(setup, lesson.seed, lesson.decks_for(setup.game))
    else:
        host = deal_next_game(history_of(laptop), setup) if fitted else begin(setup)
    table = TableScreen(window, host, offer.activity.name if offer.activity else "")
    if not offer.activity:
        remember(laptop, chosen)
    step, met = setup.step, laptop.settings.steps_met.get(game.name, [])
    is_new = step and step not in (game.ladder[0], game.first_step()) and step.key not in met
    if step and is_new and not table.title:
        laptop.change_settings(steps_met={**laptop.settings.steps_met, game.name: [*met, step.key]})
        window.go_home(table, NewStep(window, step, whats_new(game, step), table.speaks))
    else:
        window.go_home(table)


def start_my_deck(window: Window, only: Collection[Fact] = ()) -> None:
    """Deals a new deck for whoever is playing. It holds `only` these facts, or the lesson's."""
    from cardtable.ui.screens.player_picker import with_seats_for  # loaded late, for a quick start

    def deal() -> None:
        laptop = window.laptop
        child = player_for(laptop, pupil := next(iter(laptop.playing), None))
        history, lesson = history_of(laptop), laptop.lesson
        if only or not lesson:
            window.go_home(TableScreen(window, deal_my_deck(history, child, only)))
        elif lesson.deck:
            host = deal_lesson_deck(history, child, lesson.deck, lesson.version_of(pupil))
            window.go_home(TableScreen(window, host))
        else:
            window.go_home()  # the child has a lesson of their own

    with_seats_for(window, 1, deal)
