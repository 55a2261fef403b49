"""Shows the stars, stickers and album cards that a game has earned, at its ending."""

from collections.abc import Iterable
from typing import NamedTuple

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.coach.facts import Fact
from cardtable.games.stickers import all_stickers, stickers_of
from cardtable.play.players import Player
from cardtable.school.child.album import cards_filled_in
from cardtable.school.child.history import History, history_of
from cardtable.school.child.rewards import Rewards
from cardtable.school.laptop import Laptop
from cardtable.school.results import GAME, PUZZLE
from cardtable.stage.looks import Panel, avatar, sticker
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Sheet
from cardtable.ui.album_looks import fact_in_words, new_card
from cardtable.ui.tiles import put_stars, stars_in_words
from cardtable.words import Msg, msg, nmsg

# Less room than this has only the stars, and not what they are for.
_REASON_WIDTH = 160
# The tray shows as many new cards as fit at this size, and counts the rest.
_CARD_SIDE, _CARD_SHARE = 64, 0.8


class EarnedRewards(NamedTuple):
    animal: str
    # On this step or level, before and now. None where there are no stars to be had.
    stars: tuple[int, int] | None
    stickers: list[str]
    # What a step's stars are for.
    reason: Msg | None
    # The facts whose cards in the album this game has filled.
    cards: list[Fact]

    @property
    def has_keepsakes(self) -> bool:
        return bool(self.stickers or self.cards)


def histories_of(laptop: Laptop, players: Iterable[Player]) -> list[tuple[str, History]]:
    """Each child's animal and history. Guests share one."""
    pupils = {pupil.id: pupil for pupil in laptop.pupils.all()}
    people = {each.pupil: each for each in players if each.is_person}
    known = [(each.animal, pupils[id]) for id, each in people.items() if id in pupils]
    if known:
        return [(animal, history_of(laptop, pupil)) for animal, pupil in known]
    return [(each.animal, History(laptop.database, id, None)) for id, each in people.items()]


def rewards_earned(history: History, key: str, animal: str) -> EarnedRewards:
    """What the sitting `key` has added."""
    played = history.played
    before, after = Rewards(each for each in played if each.key != key), Rewards(played)
    stars, reason = None, None
    for this in (each for each in played if each.key == key and each.star_step):
        place = (this.game, this.star_step)
        if this.kind == GAME:
            stars = before.stars(*place), after.stars(*place)
            reason = after.earned(*place).words
            if stars[1] == 1 and not this.answered:
                reason = msg("For finishing. This game asked no questions.")
        elif this.kind == PUZZLE:
            stars = before.puzzle_stars(*place), after.puzzle_stars(*place)
    new = sorted(after.stickers() - before.stickers())
    stickers = [id for name, at in new for id in stickers_of(name)[at:][:1]]
    return EarnedRewards(animal, stars, stickers, reason, cards_filled_in(history, key))


def put_earned_rewards(sheet: Sheet, box: Box, everyone: list[EarnedRewards]) -> None:
    """Side by side, each with a face if there is more than one child."""
    shown, faces = (
        [each for each in everyone if each.stars or each.has_keepsakes],
        len(everyone) > 1,
    )
    for at, room in enumerate(box.columns(len(shown), 10)):
        id, (animal, stars, stickers, reason, cards) = f"winnings:{at}", shown[at]
        if cards:
            reason = nmsg(
                "{n} new card in your album!", "{n} new cards in your album!", n=len(cards)
            )
        if reason and room.w >= _REASON_WIDTH:
            words, room = room.cut_bottom(24 if room.w > 3 * _REASON_WIDTH else 40, 2)
            sheet.label(f"{id}:reason", words, reason, 16, theme.INK, bold=False)
        squares = faces + 2.4 * bool(stars) + len(stickers)
        fitting = int(((room.w - 24) / _CARD_SIDE - squares) / _CARD_SHARE)
        places = min(len(cards), max(2, fitting))
        squares += _CARD_SHARE * places
        side = min(room.h - 8, 104, (room.w - 24) / squares)
        tray = room.centred(side * squares + 24, side + 8)
        sheet.put(id, tray, Panel(theme.NAVY, 26))
        row = tray.inset(12, 4)
        if faces:
            face, row = row.cut_left(side)
            sheet.put(f"{id}:face", face.inset(side * 0.1), avatar(animal))
        if stars:
            place, row = row.cut_left(2.4 * side)
            put_stars(sheet, f"{id}:star", place.inset(0, side * 0.12), stars[1], stars[0])
            sheet.described[id] = (place, stars_in_words(stars[1]))
        if cards:
            place, row = row.cut_right(_CARD_SHARE * side * places)
            _put_cards(sheet, id, place, cards, places)
        for new, place in zip(stickers, row.columns(len(stickers)), strict=True):
            name = msg("New sticker: {name}", name=all_stickers()[new].name)
            sheet.put(f"{id}:{new}", place, sticker(new), pulse=Pulse(Motion.HOP), name=name)


def _put_cards(sheet: Sheet, id: str, box: Box, cards: list[Fact], count: int) -> None:
    """If there are more cards than `count` places, the last place says how many more."""
    places = box.columns(count)
    if len(cards) > count:
        more = len(cards) - count + 1
        sheet.label(f"{id}:more", place := places.pop(), f"+{more}", 28)
        text = nmsg("{n} more new card in your album", "{n} more new cards in your album", n=more)
        sheet.described[f"{id}:more"] = (place, text)
    for at, (fact, place) in enumerate(zip(cards, places, strict=False)):
        name = msg("New in your album: {fact}", fact=fact_in_words(fact))
        hop, tilt = Pulse(Motion.HOP), (-4, 3)[at % 2]
        sheet.put(
            f"{id}:card:{at}", place.inset(1), new_card(fact), tilt=tilt, pulse=hop, name=name
        )
