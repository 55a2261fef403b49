"""Lets a child choose a new table's game, step, seats and computer players."""

from functools import partial

from cardtable.art.box import Box
from cardtable.art.scenes import scene_of
from cardtable.bots import CHARACTERS
from cardtable.engine.about import Step
from cardtable.play.players import Player
from cardtable.play.setup import Setup, target_of
from cardtable.room.client import RoomClient
from cardtable.room.messages import TableChoice
from cardtable.school.child.history import history_of
from cardtable.school.child.offers import Offer, offers, version_of
from cardtable.school.child.players import own_animal
from cardtable.school.child.rewards import Rewards
from cardtable.stage.looks import Button, Look, Style, avatar, backdrop
from cardtable.stage.sheet import Sheet
from cardtable.ui.controls import Pager
from cardtable.ui.room.page import RoomScreen
from cardtable.ui.room.session import RoomSession
from cardtable.ui.screens.target_picker import TargetPicker
from cardtable.ui.screens.times_table_picker import TimesTablePicker
from cardtable.ui.tiles import PATH_BAND, Stop, put_path, put_tile, scene_for
from cardtable.words import msg, nmsg

_STRENGTHS = ("easy", "medium", "strong")


class GameChoice(RoomScreen):
    title = msg("Choose a game.")

    def __init__(self, session: RoomSession, client: RoomClient) -> None:
        super().__init__(session)
        self._client, self._offers, self._pager = client, offers(self.laptop), Pager()

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        self._page = self._pager.slice(self._offers, 12)
        return self._pager.buttons(sheet, bar, Style.PAPER)

    def fill(self, sheet: Sheet, body: Box) -> None:
        few = len(self._offers) <= 3
        boxes = body.at_most(body.w, 280).line(len(self._page), 330, 14) if few else ()
        for at, (offer, box) in enumerate(
            zip(self._page, boxes or body.grid(3, 4, 12), strict=False)
        ):
            id = f"{offer.kind.name}:{at}" if offer.activity else offer.kind.name
            put_tile(sheet, id, box, scene_for(offer), offer.title, partial(self._pick, offer))

    def _pick(self, offer: Offer) -> None:
        if offer.activity:  # its rules are fixed
            setup = offer.setup(self.laptop, 1)
            _propose(self.session, self._client, version_of(setup).opponents, setup)
        else:
            self.window.push(StepChoice(self.session, self._client, offer))


class StepChoice(RoomScreen):
    def __init__(self, session: RoomSession, client: RoomClient, offer: Offer) -> None:
        super().__init__(session)
        self._client, self._offer = client, offer
        self._counts = [each for each in offer.kind.player_counts if each > 1]
        self._stars = Rewards(history_of(self.laptop).played).ladder(offer.kind.name)
        self._setup = offer.setup(self.laptop, 1)
        self._computer = version_of(self._setup).opponents
        self._make_room()

    @property
    def title(self) -> str:
        return self._offer.title

    @property
    def scenery(self) -> Look:
        return backdrop(scene_of(self._offer.kind), self.window.sheet.area.y + PATH_BAND)

    def _make_room(self) -> None:
        """For everybody who is waiting, where the game and its step allow."""
        step, waiting = self._setup.step, len(self._client.lobby.standing)
        if not (step and step.players):
            self._seat(next((each for each in self._counts if each >= waiting), self._counts[-1]))

    def _seat(self, count: int) -> None:
        self._setup = self._setup.with_count(count)

    def _go_to(self, step: Step) -> None:
        self._setup = self._setup.at_step(step)
        self.window.play_sound("tap")

    def fill(self, sheet: Sheet, body: Box) -> None:
        foot, body = body.inset(14, 0).cut_bottom(76, 18)
        stops = [
            Stop(f"step:{step.key}", step.name, step.picture, stars, partial(self._go_to, step))
            for step, stars in zip(self._offer.kind.ladder, self._stars, strict=True)
        ]
        step, children = self._setup.step, self._client.children
        animal = children[0].animal if children else own_animal(self.laptop)
        put_path(sheet, body, stops, f"step:{step.key}" if step else "", animal)
        play, foot = foot.moved(0, -6).cut_right(220, 24)
        sheet.button("go", play, msg("Play"), self._go, icon="play", style=Style.MAIN, size=26)
        sheet.suggested = "go"
        robots, seats = foot.cut_right(3 * 82 - 6, 24)
        self._put_seats(sheet, seats)
        if len(self._setup.players) > len(self._client.lobby.standing):
            self._put_robots(sheet, robots)
        self.hand.put(sheet)

    def _put_seats(self, sheet: Sheet, row: Box) -> None:
        row = row.cut_left(min(row.w, 82 * len(self._counts) - 6))[0]
        for count, box in zip(self._counts, row.columns(len(self._counts), 6), strict=True):
            chosen = count == len(self._setup.players)
            sheet.button(
                f"seats:{count}",
                box,
                str(count),
                partial(self._seat, count),
                icon="person",
                style=Style.MAIN if chosen else Style.PAPER,
                size=24,
                chosen=chosen,
                stacked=True,
                name=nmsg("{n} player", "{n} players", n=count),
            )

    def _put_robots(self, sheet: Sheet, row: Box) -> None:
        for strength, box in zip(_STRENGTHS, row.columns(len(_STRENGTHS), 6), strict=True):
            id, chosen = f"computer:{strength}", strength == self._computer
            sheet.put(id, box, Button(style=Style.MAIN if chosen else Style.PAPER, chosen=chosen))
            sheet.put(f"{id}:face", box.inset(8).fit(), avatar(Player(kind=strength).avatar))
            name = msg("Play against {name}", name=CHARACTERS[strength])
            name = msg("{name} (chosen)", name=name) if chosen else name
            sheet.target(id, box, name, partial(setattr, self, "_computer", strength))

    def _go(self) -> None:
        propose = partial(_propose, self.session, self._client, self._computer)
        if target_of(self._setup.game) is not None:
            self.window.push(TargetPicker(self.window, self._setup, propose))
        elif key := self._setup.step and self._setup.step.chosen:
            self.window.push(TimesTablePicker(self.window, self._setup, key, propose))
        else:
            propose(self._setup)


def _propose(session: RoomSession, client: RoomClient, computer: str, setup: Setup) -> None:
    game, window = setup.game, session.window
    client.propose(TableChoice(game.name, game.players, dict(game.options), computer))
    before = next(at for at, each in enumerate(window.screens) if isinstance(each, GameChoice))
    window.go_home(*window.screens[1:before])
