"""Shows a parent what each child played, what goes well or is hard, and one thing to try."""

from collections import Counter
from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.coach.facts import Fact
from cardtable.games import GAMES
from cardtable.play.players import ANIMALS, LONGEST_NAME
from cardtable.school.child.history import History
from cardtable.school.child.offers import AGES, animal_of, family, history_of, with_animal
from cardtable.school.child.real_card_tips import to_try
from cardtable.school.child.rewards import MEET
from cardtable.school.progress import progress_of
from cardtable.school.pupils import Pupil, tidy
from cardtable.school.results import PUZZLE
from cardtable.stage.looks import Button, Panel, Style, avatar
from cardtable.stage.sheet import Reply, Sheet
from cardtable.stage.stepper import stepper
from cardtable.ui.controls import Pager, tool
from cardtable.ui.family.removed_children import RemovedChildren, removed_children
from cardtable.ui.landscape_page import CARD, RED, LandscapePage, put_disc
from cardtable.ui.prompt import Prompt
from cardtable.ui.screens.new_player import years_old
from cardtable.ui.screens.setup_seats import AnimalPicker
from cardtable.ui.window import Window
from cardtable.words import Msg, all_of, msg, nmsg

_CHILDREN_A_PAGE, _MOST_NAMED, _MOST_GAMES, _MOST_SKILLS = 6, 4, 5, 3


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
        self._typed, self._history = self._child.given, history_of(self.laptop, self._child)
        self._missed = progress_of(self.laptop.database, child.id).needs_practice(_MOST_NAMED)
        self._has_removed = bool(removed_children(self.laptop))
        self._guests_played = self.laptop.has_guest_play

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        self._page = self._pager.slice(self._children, _CHILDREN_A_PAGE)
        if self._has_removed:
            text, show = RemovedChildren.title, self._show_removed
            bar = tool(sheet, "removed", bar, text, "undo", show, width=270, style=Style.PAPER)
        return self._pager.buttons(sheet, bar, Style.PAPER)

    def fill(self, sheet: Sheet, body: Box) -> None:
        tabs, paper = body.cut_left(200, 14)
        for child, box in zip(self._page, tabs.stack(len(self._page), 72, 10), strict=True):
            id, chosen = f"child:{child.id}", child.id == self._child.id
            sheet.put(id, box, Button(style=Style.MAIN if chosen else Style.PAPER, chosen=chosen))
            face, words = box.inset(9).cut_left(box.h - 18, 6)
            sheet.put(f"{id}:face", face, avatar(animal_of(child)))
            sheet.label(f"{id}:name", words, child.given, 22, theme.INK)
            name = msg("{name} (chosen)", name=child.given) if chosen else child.given
            sheet.target(id, box, name, partial(self._show, child))
        sheet.put("paper", paper, CARD)
        details, rest = paper.inset(18, 16).cut_top(52, 12)
        buttons, rest = rest.cut_bottom(50, 12)
        self._put_details(sheet, details)
        self._put_report(sheet, rest)
        pale, text = Style.PALE, msg("Remove")
        buttons = tool(
            sheet, "remove", buttons, text, "trash", self._ask_to_remove, width=170, style=pale
        )
        if self._guests_played:
            text = msg("Give the guest's games to {name}", name=self._child.given)
            tool(
                sheet, "give", buttons, text, "take", self._ask_to_give, width=buttons.w, style=pale
            )

    def _put_details(self, sheet: Sheet, row: Box) -> None:
        child = self._child
        name, age, animal = row.shares(1, 1.2, 1, gap=16)
        usual = ANIMALS[animal_of(child)]
        sheet.field(
            "name",
            name,
            msg("Name"),
            self._typed,
            self._rename,
            placeholder=usual,
            longest=LONGEST_NAME,
        )
        ages = {each: years_old(each) for each in AGES}
        if child.age not in ages:
            ages[child.age] = years_old(child.age) if child.age else msg("Age")
        stepper(sheet, "age", age, ages, child.age, self._set_age, of=msg("Age"))
        text = msg("Choose an animal")
        sheet.button("animal", animal, text, self._pick_animal, icon="pencil", style=Style.PALE)

    def _put_report(self, sheet: Sheet, box: Box) -> None:
        skill, activity = to_try(self._history.estimate, self._missed)
        to_do = msg("One thing to try with real cards")
        if skill:
            to_do = msg("{option}: {value}", option=to_do, value=skill.label)
        parts = (
            ("cards", theme.BLUE, msg("Played so far"), _played(self._history)),
            ("star", theme.GOOD, msg("Going well"), _going_well(self._history)),
            ("hint", theme.AMBER, msg("Still tricky"), _tricky(self._history, self._missed)),
            ("heart", RED, to_do, activity),
        )
        first, rest = box.cut_top(box.h * 0.29, 8)
        last, middle = rest.cut_bottom(box.h * 0.29, 8)
        rows = (first, *middle.shares(1, 1.4, gap=8), last)
        for (mark, colour, heading, text), row in zip(parts, rows, strict=True):
            id = f"report:{mark}"
            sheet.put(f"{id}:row", row, Panel(theme.PALE, 16))
            disc, words = row.inset(12, 6).cut_left(56, 14)
            put_disc(sheet, id, disc.fit(), mark, colour)
            top, words = words.cut_top(32)
            sheet.label(f"{id}:heading", top, heading, 22, theme.INK, align="left")
            sheet.label(id, words, text, 20, theme.INK, align="left", bold=False)

    def _change(self, child: Pupil) -> None:
        self.laptop.change_pupil(child)
        self._show(child)

    def _rename(self, typed: str) -> None:
        name = tidy(typed) or str(ANIMALS[animal_of(self._child)])
        self._child = self._child._replace(given=name)
        self.laptop.change_pupil(self._child)
        self._typed, self._children = typed, family(self.laptop)

    def _set_age(self, age: int) -> None:
        self._change(self._child._replace(age=age))

    def _pick_animal(self) -> None:
        def pick(animal: str) -> None:
            self._change(with_animal(self._child, animal))

        self.window.push(AnimalPicker(self.window, animal_of(self._child), pick))

    def _ask_to_give(self) -> None:
        def give() -> None:
            self.laptop.give_guest_play_to(self._child)
            self.window.sign_in(self.laptop.playing)
            self._show(self._child)

        text = msg("Is all that was played as a guest {name}'s?", name=self._child.given)
        replies = [Reply(msg("Cancel"), "close"), Reply(msg("Yes"), "check", give)]
        self.window.push(Prompt(self.window, text, replies, "question"))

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


def _played(history: History) -> Msg | str:
    """Finished or not. Each game's questions are counted as its sticker counts them."""
    if not history.played:
        return msg("Nothing so far.")
    answers = Counter[str]()
    for each in history.played:
        answers[each.game] += each.answered
    known = [(name, n) for name, n in answers.most_common() if name in GAMES or name == MEET]
    counts = [
        (msg("Meet the cards") if name == MEET else GAMES[name].about.title, n)
        for name, n in known[:_MOST_GAMES]
    ]
    if len(answers) > len(counts):
        counts.append((msg("Other games"), answers.total() - sum(n for _, n in counts)))
    sentences = [
        nmsg(
            "{n} question answered: {games}.",
            "{n} questions answered: {games}.",
            games=all_of(msg("{game} ({count})", game=title, count=n) for title, n in counts),
            n=answers.total(),
        )
    ]
    if games := len(history.games):
        sentences.append(nmsg("{n} game finished.", "{n} games finished.", n=games))
    else:
        sentences.append(msg("No game has been finished yet."))
    if puzzles := sum(each.completed for each in history.played if each.kind == PUZZLE):
        sentences.append(nmsg("{n} puzzle solved.", "{n} puzzles solved.", n=puzzles))
    return " ".join(map(str, sentences))


def _going_well(history: History) -> Msg:
    skills = history.estimate.sound_skills()[:2]
    if skills:
        return all_of(skill.label for skill in skills)
    return msg("It is too soon to say. A few more games will tell.")


def _tricky(history: History, missed: list[Fact]) -> Msg:
    hard = dict.fromkeys([*history.estimate.weak_skills()[:1], *history.missed_skills])
    skills = [skill.label for skill in hard][:_MOST_SKILLS]
    facts = list(map(str, missed[: 2 if skills else None]))
    if skills and facts:  # in one list, "beyond 10, 5 + 1" would read as a run of numbers
        return msg("{skills}. Also {facts}.", skills=all_of(skills), facts=all_of(facts))
    return all_of(skills or facts) if skills or facts else msg("Nothing so far.")
