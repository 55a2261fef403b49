"""Lets a class watch one of an experiment's games, play its rules, or save them."""

from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.engine.game import AnyGame
from cardtable.lab.run import ExperimentRun
from cardtable.lab.simulate import replay
from cardtable.play.setup import Setup, usual_players
from cardtable.play.starting import begin, rematch, watch
from cardtable.school.child.players import seated
from cardtable.stage.looks import Style, icon
from cardtable.stage.sheet import Reply, Sheet
from cardtable.stage.stepper import stepper
from cardtable.table.round_button import round_button
from cardtable.ui.controls import actions
from cardtable.ui.lab.common import picture_button
from cardtable.ui.lab.invention_name import InventionName
from cardtable.ui.screen import Popup
from cardtable.ui.screens.player_picker import with_seats_for
from cardtable.ui.screens.review import Review
from cardtable.ui.screens.table import TableScreen
from cardtable.ui.window import Window
from cardtable.words import msg, nmsg

# By rank in length.
_WATCHED = {
    "shortest": (0, msg("Watch the shortest game"), "hare"),
    "typical": (0.5, msg("Watch a typical game"), "eye"),
    "longest": (1, msg("Watch the longest game"), "turtle"),
}


class TryRules(Popup):
    def __init__(self, window: Window, run: ExperimentRun) -> None:
        super().__init__(window, msg("Watch, play, keep"), (920, 470))
        self._run = run
        self._at = run.prediction if isinstance(run.prediction, int) else 1

    def fill(self, sheet: Sheet, body: Box) -> None:
        variants, sample = self._run.experiment.variants, self._run.samples[self._at]
        which, body = body.cut_top(52, 16)
        named = {at: variant.name for at, variant in enumerate(variants)}
        stepper(sheet, "variant", which, named, self._at, self._pick, of=msg("Rules"), size=26)
        buttons, body = body.cut_bottom(66, 18)
        for (key, (rank, text, mark)), box in zip(
            _WATCHED.items(), body.columns(3, 12), strict=True
        ):
            moves = nmsg("{n} move", "{n} moves", n=sample.length_at(rank))
            picture, show = icon(mark, theme.NAVY), partial(self._watch, rank)
            picture_button(
                sheet, f"watch:{key}", box, picture, f"{text}\n{moves}", show, style=Style.PALE
            )
        actions(
            sheet,
            buttons.cut_bottom(6)[1],
            ("friend", msg("Play with a friend"), "friend", partial(self._play, 2)),
            ("computer", msg("Play with the computer"), "computer", partial(self._play, 1)),
            ("keep", msg("Keep this game"), "heart", self._keep),
        )

    def _pick(self, at: int) -> None:
        self._at = at

    def _watch(self, rank: float) -> None:
        sample = self._run.samples[self._at]
        trial, number = sample.trial, sample.game_at(rank)
        players = usual_players(trial.game, trial.levels_in(number))
        name = self._run.experiment.variants[self._at].name
        review = Review(self.window, watch(replay(trial, number), players), str(name), rolling=True)
        self.window.push(review)

    def _play(self, people: int) -> None:
        try_out(self.window, self._run.trials[self._at].game, people)

    def _keep(self) -> None:
        self.window.replace(InventionName(self.window, self._run.trials[self._at].game))


def try_out(window: Window, game: AnyGame, people: int) -> None:
    setup = Setup(game, usual_players(game))
    setup = setup.for_people(people) if game.players > 1 or people > 1 else setup

    def start() -> None:
        players = seated(setup.players, window.laptop)
        window.push(LabTable(window, begin(setup.with_players(players))))

    with_seats_for(window, people, start)


class LabTable(TableScreen):
    """Shows a table that leads back to the lab, where any other leads Home."""

    def put_buttons(self, sheet: Sheet, left: list[Box], right: list[Box]) -> None:
        super().put_buttons(sheet, left, right)
        round_button(sheet, "home", left[0], msg("Back"), "back", self.window.pop)

    def ending_buttons(self) -> dict[str, Reply]:
        return {
            "leave": Reply(msg("Back"), "back", self.window.pop),
            "again": Reply(msg("Play again"), "again", self.play_again),
        }

    def play_again(self) -> None:
        self.window.replace(LabTable(self.window, rematch(self.host)))
