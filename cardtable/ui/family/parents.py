"""Shows a parent how each child is getting on, and offers their deck to play or to print."""

from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.coach.deck_plan import plan_deck
from cardtable.engine.chance import Dice
from cardtable.paper.document import Paper
from cardtable.paper.my_deck import my_deck_sheets
from cardtable.play.chosen_deal import MY_DECK
from cardtable.play.starting import fresh_seed
from cardtable.school.child.history import history_of
from cardtable.school.child.parent_summary import summary_for_parents
from cardtable.school.child.players import animal_of, family
from cardtable.school.pupils import Pupil
from cardtable.stage.looks import Button, Panel, Style, avatar
from cardtable.stage.sheet import Reply, Sheet
from cardtable.ui.controls import Pager, tool
from cardtable.ui.family.child_details import TITLE, ChildDetails
from cardtable.ui.family.removed_children import RemovedChildren, removed_children
from cardtable.ui.files import paper_size, save_file
from cardtable.ui.landscape_page import CARD, PURPLE, RED, LandscapePage, put_disc
from cardtable.ui.prompt import Prompt
from cardtable.ui.screens.table import start_my_deck
from cardtable.ui.window import Window
from cardtable.words import msg

_CHILDREN_A_PAGE = 6
# A part's height goes by the length of its text, as if it had this many more letters.
_SPARE_LETTERS = 70


class ParentsPage(LandscapePage):
    title = msg("For parents")

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._pager = Pager()
        children = family(self.laptop)
        self._show(next((each for each in children if each in self.laptop.playing), children[0]))

    @property
    def speaks(self) -> bool:
        return False

    def _show(self, child: Pupil) -> None:
        self._children = family(self.laptop)
        self._child = next(each for each in self._children if each.id == child.id)
        self._history = history_of(self.laptop, self._child)
        self._summary = summary_for_parents(self._history, self._child.given)
        self._has_removed = bool(removed_children(self.laptop))

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        self._page = self._pager.slice(self._children, _CHILDREN_A_PAGE)
        if self._has_removed:
            text, show = RemovedChildren.title, self._show_removed
            bar = tool(sheet, "removed", bar, text, "undo", show, width=270, style=Style.PAPER)
        return self._pager.buttons(sheet, bar, Style.PAPER)

    def fill(self, sheet: Sheet, body: Box) -> None:
        tabs, paper = body.cut_left(180, 12)
        for child, box in zip(self._page, tabs.stack(len(self._page), 72, 10), strict=True):
            id, chosen = f"child:{child.id}", child.id == self._child.id
            sheet.put(id, box, Button(style=Style.MAIN if chosen else Style.PAPER, chosen=chosen))
            face, words = box.inset(9).cut_left(box.h - 18, 6)
            sheet.put(f"{id}:face", face, avatar(animal_of(child)))
            sheet.label(f"{id}:name", words, child.given, 22, theme.INK)
            name = msg("{name} (chosen)", name=child.given) if chosen else child.given
            sheet.target(id, box, name, partial(self._show, child))
        sheet.put("paper", paper, CARD)
        buttons, report = paper.inset(12).cut_bottom(52, 8)
        self._put_report(sheet, report)
        self._put_buttons(sheet, buttons.moved(0, -2))

    def _put_report(self, sheet: Sheet, box: Box) -> None:
        summary = self._summary
        parts = (
            ("clock", theme.BLUE, msg("Played so far"), summary.played),
            ("star", theme.GOOD, msg("Knows"), summary.knows),
            ("hint", theme.AMBER, msg("Is learning"), summary.learning),
            ("again", PURPLE, msg("A slip that comes back"), summary.slips),
            ("heart", RED, msg("With real cards"), [summary.to_try]),
        )
        texts = [" ".join(map(str, sentences)) for *_, sentences in parts]
        unit = (box.h + 6) / sum(len(text) + _SPARE_LETTERS for text in texts if text)
        for (mark, colour, heading, _), text in zip(parts, texts, strict=True):
            if not text:
                continue
            id = f"report:{mark}"
            row, box = box.cut_top(unit * (len(text) + _SPARE_LETTERS) - 6, 6)
            sheet.put(f"{id}:row", row, Panel(theme.PALE, 14))
            disc, rest = row.inset(8, 2).cut_left(36, 8)
            title, words = rest.cut_left(104, 8)
            put_disc(sheet, id, disc.fit(), mark, colour)
            sheet.label(f"{id}:heading", title, heading, 17, theme.INK, align="left")
            sheet.label(id, words, text, 18, theme.INK, align="left", bold=False)

    def _put_buttons(self, sheet: Sheet, row: Box) -> None:
        play = msg("Practise this") if self._summary.to_practise else msg("My deck")
        buttons = (
            ("practise", play, "play", self._practise),
            ("print", msg("Print the deck"), "print", self._print),
            ("details", TITLE, "pencil", self._change_details),
            ("remove", msg("Remove"), "trash", self._ask_to_remove),
        )
        for (id, text, mark, action), box in zip(
            buttons, row.shares(4, 4, 4, 3, gap=8), strict=True
        ):
            style = Style.MAIN if id == "practise" else Style.PALE
            sheet.button(id, box, text, action, icon=mark, style=style)

    def _practise(self) -> None:
        self.window.unlocked = False  # the laptop is about to be handed to the child
        self.window.sign_in([self._child])
        start_my_deck(self.window, self._summary.to_practise)

    def _print(self) -> None:
        history, name = self._history, self._child.given
        plan = plan_deck(history.estimate, history.memory, Dice(fresh_seed(), MY_DECK))
        paper = Paper(paper_size(self.window))
        make = partial(my_deck_sheets, paper, name, plan, self._summary.to_try)
        save_file(self.window, f"{msg('My deck')} - {name}", ".pdf", make)

    def _change_details(self) -> None:
        self.window.push(ChildDetails(self.window, self._child, partial(self._show, self._child)))

    def _show_removed(self) -> None:
        self.window.push(RemovedChildren(self.window, lambda: self._show(self._child)))

    def _ask_to_remove(self) -> None:
        text = msg(
            "Remove {name}, with all their games and stars? You can undo this for 30 days.",
            name=self._child.given,
        )
        replies = [Reply(msg("Cancel"), "close"), Reply(msg("Remove"), "trash", self._remove)]
        self.window.push(Prompt(self.window, text, replies, "trash"))

    def _remove(self) -> None:
        gone = self._child.id
        self.window.sign_in([each for each in self.laptop.playing if each.id != gone])
        self.laptop.pupils.delete([gone])
        if children := family(self.laptop):
            self._show(children[0])
        else:
            self.window.pop()


def page_for_parents(window: Window) -> LandscapePage:
    """With every child removed, all that is left to do is to bring one back or erase them."""
    return ParentsPage(window) if family(window.laptop) else RemovedChildren(window)
