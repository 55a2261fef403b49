"""Asks the teacher about unknown pupils, duplicate classes, and an unprinted class card."""

from functools import partial

from cardtable.games import GAMES
from cardtable.school.roster_editor import DuplicateClasses, Stranger
from cardtable.ui.desk.class_card import ABOUT_THE_CARD, show_card
from cardtable.ui.desk.decision_bar import DecisionBar
from cardtable.ui.desk.dialog import Dialog, confirm
from cardtable.ui.desk.period_choice import date_words
from cardtable.ui.desk.shell import class_title
from cardtable.ui.desk.widgets import (
    Action,
    ComboBox,
    Words,
    label,
)
from cardtable.words import Msg, msg, nmsg

_UNCHOSEN, _NEW, _NOBODY = "", "new", "nobody"
_GAMES_SHOWN = 3


class PendingDecisions(DecisionBar):
    """Shows them one at a time, above the editor."""

    def _first(self) -> tuple[Msg, Msg, Action] | None:
        id = self._desk.class_id
        if strangers := self._editor.strangers(id):
            words = nmsg(
                "Results have come from {n} pupil who is not on this list.",
                "Results have come from {n} pupils who are not on this list.",
                n=len(strangers),
            )
            return words, msg("Who is this?"), partial(self._ask_who, strangers[0])
        for twins in self._editor.twins():
            if id in (twins.ours.id, twins.other.id):
                words = msg('"{one}" and "{other}" seem to be the same class.')
                words = words.fill(one=class_title(twins.ours), other=class_title(twins.other))
                return words, msg("Merge"), partial(self._ask_to_merge, twins)
        return None

    def _ask_who(self, stranger: Stranger) -> None:
        desk, editor = self._desk, self._editor
        names = {each.id: each.full_name for each in desk.pupils()}
        likely = stranger.likely.id if stranger.likely else _UNCHOSEN if names else _NEW
        options: dict[str, Words] = {} if likely else {_UNCHOSEN: msg("Choose a pupil")}
        options |= {_NEW: msg("A new pupil in this class"), **names}
        options[_NOBODY] = msg("Nobody: delete these results")
        choice = ComboBox("who", msg("Who is this?"), options, value=likely)

        def settle() -> None:
            if choice.value == _NEW:
                editor.admit(stranger)
            elif choice.value == _NOBODY:
                editor.delete([stranger.pupil.id])
            else:
                editor.merge_pupils(choice.value, stranger.pupil.id)
                words = msg('The work of "{player}" now belongs to {name}.')
                desk.tell(words.fill(player=stranger.pupil.full_name, name=names[choice.value]))
            desk.refresh()

        games = nmsg("{n} game", "{n} games", n=stranger.sittings)
        about = label(msg("{option}: {value}", option=stranger.pupil.full_name, value=games))
        played = label(self._latest_games(stranger), "note", "played")
        dialog = Dialog(desk, msg("Who is this?"), about, played, choice, act=settle)
        choice.currentIndexChanged.connect(lambda: dialog.ok.setEnabled(bool(choice.value)))
        dialog.ok.setEnabled(bool(likely))
        dialog.open()

    def _latest_games(self, stranger: Stranger) -> str:
        """Says what was played and when, since a child who typed no name is only an animal."""
        results = sorted(self._desk.laptop.results.of(stranger.pupil.id), key=lambda each: -each.at)
        lines = dict.fromkeys(
            f"{GAMES[each.game].about.title} · {date_words(each.at)}"
            for each in results
            if each.game in GAMES
        )
        return "\n".join(list(lines)[:_GAMES_SHOWN])

    def _ask_to_merge(self, twins: DuplicateClasses) -> None:
        def merge() -> None:
            self._editor.merge_classes(twins.ours.id, twins.other.id)
            self._desk.choose_class(twins.ours.id)

        question = msg(
            'Everybody will be in "{name}". A pupil who is in both classes becomes one pupil, '
            "with the work of both. This cannot be undone.",
            name=class_title(twins.ours),
        )
        confirm(self._desk, msg("Merge"), question, msg("Merge"), merge)


class PendingDecisionsAndCard(PendingDecisions):
    """When nothing else waits, it offers the class card until that has been seen."""

    def _first(self) -> tuple[Msg, Msg, Action] | None:
        desk, id = self._desk, self._desk.class_id
        if decision := super()._first():
            return decision
        if desk.laptop.keys.recovery_code(id) and id not in desk.laptop.school_settings.cards_seen:
            return ABOUT_THE_CARD, msg("Class card"), partial(show_card, desk)
        return None
