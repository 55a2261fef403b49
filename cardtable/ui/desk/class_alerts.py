"""Tells the teacher of today's lesson, a second desk, a lesson file, and laptops that need them."""

from functools import partial

from cardtable.school.lessons import Lesson
from cardtable.ui.desk.class_card import show_card
from cardtable.ui.desk.connection_prompt import once_connected
from cardtable.ui.desk.decision_bar import DecisionBar
from cardtable.ui.desk.dialog import Dialog
from cardtable.ui.desk.hand_out_dialog import activity_words
from cardtable.ui.desk.widgets import Action, label
from cardtable.words import Msg, all_of, msg, nmsg

_LAPTOPS_NAMED = 4


class ClassAlerts(DecisionBar):
    """Shows the most urgent one, above the Now page's list."""

    def _first(self) -> tuple[Msg, Msg, Action] | None:
        teacher, id = self._desk.teacher, self._desk.class_id
        if others := teacher.other_desks(id):
            words = msg("Another desk also runs this class: {laptops}.", laptops=all_of(others))
            return words, msg("Choose one"), self._ask_which_desk
        if due := teacher.planned.due(id):
            words = msg('"{name}" is planned for today.', name=due[0].lesson.name)
            return words, msg("Hand out"), partial(once_connected, self._desk, self._hand_out_due)
        if offers := teacher.lesson_offers(id):
            words = msg('A lesson file, "{name}", has been put in the class folder.')
            offer = partial(self._offer_lesson, offers[0])
            return words.fill(name=offers[0].name), msg("Look at it"), offer
        if old := teacher.outdated_laptops(id):
            words = nmsg(
                "{n} laptop still has an older Cardtable: {laptops}.",
                "{n} laptops still have an older Cardtable: {laptops}.",
                n=len(old),
                laptops=_first_few(old),
            )
            return words, msg("What to do"), partial(self._explain_upgrade, old)
        if waiting := teacher.unjoined_laptops(id):
            words = nmsg(
                "{n} laptop is waiting for the class's pictures: {laptops}.",
                "{n} laptops are waiting for the class's pictures: {laptops}.",
                n=len(waiting),
                laptops=_first_few(waiting),
            )
            return words, msg("Show the pictures"), partial(show_card, self._desk)
        return None

    def _hand_out_due(self) -> None:
        """Hands out the first. A group's lesson is then offered in its turn."""
        desk = self._desk
        for key, _, lesson in desk.teacher.planned.due(desk.class_id)[:1]:
            if desk.attempt(partial(desk.teacher.hand_out, desk.class_id, lesson, lesson.only)):
                desk.teacher.planned.remove(key)
                desk.refresh()

    def _ask_which_desk(self) -> None:
        desk = self._desk
        choose = partial(desk.teacher.choose_desk, desk.class_id)
        about = msg(
            "This happens when a laptop is copied or a backup is restored. The class's laptops "
            "will follow the desk that you choose. No results are lost."
        )
        here = partial(desk.attempt, partial(choose, this_one=True))
        dialog = Dialog(
            desk,
            msg("Which desk runs this class?"),
            label(about),
            verb=msg("This laptop"),
            act=here,
            width=560,
        )
        there = partial(desk.attempt, partial(choose, this_one=False))
        dialog.add_button("other-desk", msg("The other desk"), there)
        dialog.open()

    def _offer_lesson(self, lesson: Lesson) -> None:
        desk = self._desk
        about = msg("Anybody who can open the folder may have written it. No laptop has it yet.")
        games = [label(activity_words(each)) for each in lesson.activities]

        def hand_out() -> None:
            desk.teacher.hand_out(desk.class_id, lesson)
            desk.refresh()

        dialog = Dialog(
            desk,
            lesson.name,
            *games,
            label(about, "note"),
            verb=msg("Hand out"),
            act=hand_out,
            width=560,
        )
        decline = partial(desk.attempt, partial(desk.teacher.decline_offer, lesson))
        dialog.add_button("decline", msg("Do not use it"), decline)
        dialog.open()

    def _explain_upgrade(self, laptops: list[str]) -> None:
        about = msg(
            "Their results still reach you, but they get no new lessons. Install the new "
            "Cardtable on each, press Join my class, and tap the class's pictures."
        )
        names = label(", ".join(laptops), id="laptops")
        Dialog(self._desk, msg("Laptops to update"), names, label(about, "note"), width=560).open()


def _first_few(names: list[str]) -> str:
    more = len(names) - _LAPTOPS_NAMED
    return ", ".join(names[:_LAPTOPS_NAMED]) + f" (+{more})" * (more > 0)
