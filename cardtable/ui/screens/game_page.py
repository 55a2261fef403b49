"""Shows one game's page: its ladder as a path, and all that can be done with the game."""

from collections.abc import Callable
from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.scenes import scene_of
from cardtable.coach.puzzles import has_puzzles
from cardtable.engine.about import Step
from cardtable.play.setup import Setup
from cardtable.school.child.family_game import seats_for_friends
from cardtable.school.child.offers import Offer, remember, unfinished
from cardtable.school.child.players import own_animal
from cardtable.school.child.prepared_games import is_for_friends
from cardtable.school.child.rewards import rewards_of
from cardtable.stage.looks import Look, Style, backdrop, tile
from cardtable.stage.sheet import Action, Reply, Sheet
from cardtable.ui.landscape_page import CARD, PILL, PageWithHand
from cardtable.ui.prompt import Prompt
from cardtable.ui.screens.player_picker import with_seats_for
from cardtable.ui.screens.puzzle_page import PuzzlePage
from cardtable.ui.screens.rules import RulesPage
from cardtable.ui.screens.setup import SetupScreen
from cardtable.ui.screens.start_game import launch, teach
from cardtable.ui.screens.table import start_table
from cardtable.ui.screens.unfinished_games import WhichGame, continue_one_of
from cardtable.ui.tiles import PATH_BAND, Stop, put_path, scene_for
from cardtable.ui.window import Window
from cardtable.words import Msg, all_of, msg


class GamePage(PageWithHand):
    def __init__(self, window: Window, offer: Offer, together: bool = False) -> None:
        super().__init__(window)
        self._offer, self._together = offer, together or len(self.laptop.playing) > 1
        self._tapped_step = False
        self.data_changed()

    def data_changed(self) -> None:
        offer = self._offer
        if not self._tapped_step:
            self._step = None if offer.activity else offer.setup(self.laptop).step
        self._changed = [] if offer.activity else self._setup().changed_options
        self._rewards = rewards_of(self.laptop)
        self._unfinished = unfinished(self.laptop, offer)
        # Friends are steered only to a game that leaves neither of them out.
        self._to_continue = [
            each
            for each in self._unfinished
            if not self._together or is_for_friends(self.laptop, each)
        ]

    @property
    def title(self) -> str:
        return self._offer.title

    @property
    def scenery(self) -> Look:
        return backdrop(scene_of(self._offer.kind), self.window.sheet.area.y + PATH_BAND)

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        if self._unfinished:
            box, bar = bar.cut_right(240, 10)
            style = Style.MAIN if self._to_continue else Style.PAPER
            sheet.button("continue", box, msg("Continue"), self._go_on, icon="play", style=style)
        if self._changed:
            return self._put_changed_rules(sheet, bar)
        box, bar = bar.cut_right(340, 10)
        skill = self._setup().game.practises
        sheet.label("skill", box.inset(0, 5), skill, 20, theme.INK, bold=False, backing=PILL)
        return bar

    def fill(self, sheet: Sheet, body: Box) -> None:
        foot, body = body.inset(14, 0).cut_bottom(84, 18)
        kind = self._offer.kind
        if self._offer.activity:  # its rules are fixed, so it has no ladder
            box = body.cut_top(50)[1].fit(1.8)
            sheet.put("frame", box, CARD)
            sheet.put("scene", box.inset(8), tile(scene_for(self._offer), 18))
            if rule := self._offer.activity.own_rule:
                text, place = (
                    msg("Our own rule: {rule}", rule=rule),
                    box.inset(16).cut_bottom(72)[0],
                )
                sheet.label("own-rule", place, text, 20, theme.INK, bold=False, backing=CARD)
        else:
            stops = [
                Stop(f"step:{step.key}", step.name, step.picture, stars, partial(self._go_to, step))
                for step, stars in zip(kind.ladder, self._rewards.ladder(kind.name), strict=True)
            ]
            chosen = f"step:{self._step.key}" if self._step else ""
            put_path(sheet, body, stops, chosen, own_animal(self.laptop))
        self._put_buttons(sheet, foot.moved(0, -4))
        if self._to_continue:
            sheet.suggested = "continue"

    def _put_changed_rules(self, sheet: Sheet, bar: Box) -> Box:
        box, bar = bar.cut_right(340, 10)
        options = self._setup().game.options
        changes = all_of(
            msg("{option}: {value}", option=each.label, value=each.describe(options[each.key]))
            for each in self._changed
        )
        ask = partial(self._ask_to_reset, changes)
        text = changes if len(self._changed) == 1 else msg("Changed rules")
        name = msg("The rules have been changed. {changes}.", changes=changes)
        sheet.button("changed-rules", box, text, ask, icon="sliders", style=Style.SAND, name=name)
        return bar

    def _ask_to_reset(self, changes: Msg) -> None:
        replies = [
            Reply(msg("Keep them"), "check"),
            Reply(msg("The usual rules"), "undo", self._reset_rules),
        ]
        text = msg("The rules have been changed. {changes}.", changes=changes)
        self.window.push(Prompt(self.window, text, replies, "sliders"))

    def _reset_rules(self) -> None:
        remember(self.laptop, self._setup().with_usual_rules())
        self._tapped_step = False
        self.data_changed()

    def _put_buttons(self, sheet: Sheet, foot: Box) -> None:
        window, offer = self.window, self._offer
        sheet.suggested = "friend" if self._together else "computer"
        friends = msg("Play together") if self.laptop.people > 1 else msg("With a friend")
        starts = [("computer", msg("With the computer"), 1), ("friend", friends, 2)]
        for key, text, people in starts:
            lit = key == sheet.suggested and not self._to_continue
            box, foot = foot.cut_right(202, 12)
            sheet.button(
                key,
                box,
                text,
                partial(launch, window, offer, people, self._step),
                icon="play" if lit else key,
                style=Style.MAIN if lit else Style.PAPER,
                size=19,
                stacked=True,
            )
        play = partial(launch, window, offer, 1 + self._together, self._step)
        more: dict[str, tuple[Msg, Action]] = {
            "rules": (msg("Rules"), self._show_rules),
            "teach": (msg("Show me how"), partial(self._teach, play)),
        }
        if has_puzzles(offer.kind):
            more["puzzle"] = (msg("Puzzles"), lambda: window.push(PuzzlePage(window, offer.kind)))
        if not offer.activity:
            more["sliders"] = (msg("Set up"), self._set_up)
        boxes = foot.cut_left(min(foot.w, 580))[0].shares(1, 1.3, 1, 1.1, gap=8)
        for (key, (text, action)), box in zip(more.items(), boxes, strict=False):
            sheet.button(key, box, text, action, icon=key, style=Style.PALE, size=16, stacked=True)

    def _go_on(self) -> None:
        if self._to_continue:
            continue_one_of(self.window, self._to_continue)
        else:  # the list shows who would be left out
            self.window.push(WhichGame(self.window, self._unfinished))

    def _go_to(self, step: Step) -> None:
        self._step, self._tapped_step = step, True
        self._changed = self._setup().changed_options
        self.window.play_sound("tap")
        self.hand.wait()

    def _setup(self) -> Setup:
        return self._offer.setup(self.laptop).moved_to(self._step)

    def _teach(self, play: Callable[[], None]) -> None:
        teach(self.window, self._offer, self._setup(), 1 + self._together, play)

    def _show_rules(self) -> None:
        game, activity = self._setup().game, self._offer.activity
        self.window.push(RulesPage(self.window, game, self.speaks, activity))

    def _set_up(self) -> None:
        def play(setup: Setup) -> None:
            people = sum(each.is_person for each in setup.players)
            with_seats_for(
                self.window, people, partial(start_table, self.window, self._offer, setup)
            )

        laptop, setup = self.laptop, self._setup()
        if laptop.people > 1:
            setup = self._offer.setup(laptop, seats_for_friends(laptop, self._offer))
            setup = setup.moved_to(self._step)
        self.window.push(SetupScreen(self.window, setup, play))
