"""Chooses a game's cards and target, to play before the class or to send to it."""

from functools import partial

from attrs import evolve
from PySide6.QtWidgets import QScrollArea, QSpinBox

from cardtable.engine.options import Number
from cardtable.games import CLASS_GAME, GAMES
from cardtable.play.deals import Deal
from cardtable.play.setup import Setup, target_of
from cardtable.play.starting import fresh_seed
from cardtable.school.child.offers import Offer, catalogue, setup_of
from cardtable.school.lessons import Activity, Lesson, Version
from cardtable.school.pupils import USUAL
from cardtable.ui.desk.deal_editor import DealEditor
from cardtable.ui.desk.hand_out_dialog import offer_to_hand_out
from cardtable.ui.desk.page import DeskPage
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.widgets import ComboBox, button, label, named, row
from cardtable.ui.screens.setup import Purpose, SetupScreen
from cardtable.ui.screens.whiteboard import Whiteboard
from cardtable.words import msg, nmsg


class WhiteboardPage(DeskPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, msg("Whiteboard"))
        self._offers: list[Offer] = []
        self._offer = Offer(GAMES[CLASS_GAME])
        self._setup = Setup.first(self._offer.kind)
        self._editor = DealEditor(Deal.of(self._setup.game), desk.warn)
        self._game = ComboBox[int]("game", msg("Game"), {}, self._choose_game)
        self._game.setMinimumContentsLength(14)
        self._players = ComboBox[int]("players", msg("Players"), {}, self._choose_players)
        self._target = named(QSpinBox(), "target", msg("Target"))
        self._target.setKeyboardTracking(False)
        self._target.valueChanged.connect(self._choose_target)
        self._target_name = label(msg("Target"), wrap=False)
        send = button("send", msg("Send to the class"), partial(desk.attempt, self._send))
        self.tools.addWidget(send)
        self.tools.addWidget(
            button("play", msg("Play"), partial(desk.attempt, self._play), main=True)
        )
        rules = row(self._game, self._players, self._target_name, self._target)
        rules.addWidget(button("set-up", msg("Set up"), self._set_up))
        rules.addStretch(1)
        rules.addWidget(button("shuffle", msg("Shuffle"), self._shuffle))
        area = named(QScrollArea(widgetResizable=True), "deal", msg("Cards"))
        area.setFrameShape(QScrollArea.Shape.NoFrame)
        area.setWidget(self._editor)
        tip = msg(
            "Press a card to change it, or type the numbers. Nothing played here is recorded."
        )
        self.body.addLayout(rules)
        self.body.addWidget(label(tip, "note"))
        self.body.addWidget(area, 1)

    def show_deal(self, deal: Deal) -> None:
        self._offer, self._setup = Offer(type(deal.game)), setup_of(Version(deal.game))
        self._editor.show_deal(deal)
        self.refresh()

    def refresh(self) -> None:
        game, found = self._setup.game, catalogue(self.laptop)
        titles = [each.title for each in found]
        self._offers = found if self._offer.title in titles else [self._offer, *found]
        titles = [each.title for each in self._offers]
        self._game.offer(dict(enumerate(titles)), titles.index(self._offer.title))
        counts = {n: nmsg("{n} player", "{n} players", n=n) for n in game.player_counts}
        self._players.offer(counts, game.players)
        target = next((each for each in game.declared if each.key == "target"), None)
        has_target = target_of(game) is not None
        self._target.setVisible(has_target)
        self._target_name.setVisible(has_target)
        if isinstance(target, Number):
            span = target.span(game.options)
            shown = self._target.minimum(), self._target.maximum(), self._target.value()
            if shown != (span[0], span[-1], game.options["target"]):  # or news would undo typing
                self._target.blockSignals(True)
                self._target.setRange(span[0], span[-1])
                self._target.setValue(game.options["target"])
                self._target.blockSignals(False)

    def _change(self, setup: Setup) -> None:
        self._setup = setup
        self._editor.show_deal(self._editor.deal.for_rules(setup.game))
        self.refresh()

    def _choose_game(self, at: int) -> None:
        offer = self._offer = self._offers[at]
        fixed = offer.activity and setup_of(offer.activity.versions[USUAL])
        self._setup = fixed or Setup.first(offer.kind)
        self._shuffle()
        self.refresh()

    def _choose_players(self, count: int) -> None:
        self._change(self._setup.with_count(count))

    def _choose_target(self, target: int) -> None:
        self._change(self._setup.with_options({"target": target}))

    def _set_up(self) -> None:
        self.desk.step_out(SetupScreen(self.desk.stage, self._setup, self._change, Purpose.LESSON))

    def _shuffle(self) -> None:
        self._editor.show_deal(Deal.of(self._setup.game, seed=fresh_seed()))

    def _finished_deal(self) -> Deal:
        self._target.interpretText()  # on a Mac, a button takes no focus from what is being typed
        return self._editor.finish_typing()

    def _play(self) -> None:
        board = Whiteboard(self.desk.stage, self._finished_deal(), self._setup.players[0].help)
        self.desk.step_out(board)

    def _send(self) -> None:
        deal, (person, *others) = self._finished_deal(), self._setup.players
        version = Version(deal.game, help=person.help, decks=deal.decks)
        version = evolve(version, opponents=others[0].kind) if others else version
        name = self._offer.activity.name if self._offer.activity else ""
        title = str(msg("{game} from the whiteboard", game=self._offer.title))
        lesson = Lesson(title=title, activities=(Activity({USUAL: version}, name),), seed=0)
        offer_to_hand_out(self.desk, lesson)
