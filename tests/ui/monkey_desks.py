"""Sets up the teachers' desks that the monkey is given. See monkey_laptops.py for the places."""

import json
import time
from contextlib import suppress
from typing import ClassVar

from cardtable.school import pin
from cardtable.school.class_lists.reimport import ImportRow
from cardtable.school.class_messages import Desks, Pin, decode
from cardtable.school.lesson_files import note_dropped
from cardtable.school.pupils import Pupil
from cardtable.school.result_files import Work
from cardtable.school.results import Result
from cardtable.school.sync import inbox
from cardtable.school.sync.backups import backup, restore
from cardtable.school.units.catalogue import PLANS
from cardtable.ui.desk.deal_editor import CardButton
from cardtable.ui.desk.lesson_list import listed_lessons
from cardtable.ui.desk.page_list import PAGES
from cardtable.words import Problem
from tests.damage import damage
from tests.fuzz.files import sent_profiles, sent_results, sent_status
from tests.fuzz.school import school
from tests.school.folders import lesson, play
from tests.ui.desk_driver import DeskDriver, choosing
from tests.ui.desk_tour import NAMES, add_class, hear_from
from tests.ui.monkey_laptops import Guests


class Teachers(Guests):
    places: ClassVar = [
        "desk:pupils pupils#0 change>move",  # before the monkey has merged the two classes
        *("desk:pupils settle", "desk:pupils twins settle", "desk:pupils pupils#1,3 change>merge"),
        *("desk:pupils pupils#2 change>delete", "desk:pupils type", "desk:pupils type names ok"),
        *("desk:pupils read_list", "desk:pupils read_list ok", "desk:pupils settle"),
        *("desk:lessons lessons#0 choose-pupils", "desk:laptop pin", "desk:laptop class-card"),
        *("desk:now lab", "desk:whiteboard card", "desk:whiteboard send"),
        *("desk:lessons new", "desk:lessons lessons#0 more>copy more>delete"),
        *("desk:lessons lessons#0 hand-out", "desk:lessons unit plan", "desk:homework set"),
        *("desk:lessons unit show-way", "desk:lessons unit print", "board"),
        *("desk:progress export>pdf", "desk:progress export>class-summary", "desk:pupils no_pin"),
        *("desk:pupils deleted class-menu>deleted erase", "desk:pupils deleted restore"),
        *("desk:now old_laptop settle", "desk:now offer settle", "desk:now other_desk settle"),
        *(f"desk:{page}" for page in PAGES),
        *(
            f"desk:pupils class-menu>{item}"
            for item in ("rename", "new", "recover", "hand-over", "delete")
        ),
    ]

    def prepare(self):
        window, laptop = self.window, self.laptop
        pupils = add_class(window, "2B", NAMES[:6])
        add_class(window, "<b>&3", NAMES[:7])
        for at, pupil in enumerate(pupils):
            play(laptop, pupil, f"sitting{at}", self.random.choice(["right", "wrong helped"]))
        hear_from(laptop, "laptop01", pupils[:2], game="war")
        stranger = Pupil("stranger1", "Sam", "Bergg", "2B", class_id=pupils[0].class_id)
        result = Result(stranger.id, "sitting9", 10**9, "war", True, False, 0, "")
        inbox.apply(laptop, Work(stranger, result, 1, []))

    def to_board(self):
        DeskDriver(self.window).open("whiteboard").desk.page._play()

    def at_desk_unit(self, desk):
        keys = list(listed_lessons(desk.desk))
        with_a_way = [key for key, plan in PLANS.items() if plan.way]
        desk.select("lessons", keys.index(self.random.choice(with_a_way)))

    def at_desk_read_list(self, desk):
        with choosing(self.folder / "files" / "class.csv"):
            desk.press("import")

    def at_desk_twins(self, desk):
        editor = desk.desk.teacher.roster_editor
        editor.delete(each.pupil.id for each in editor.strangers(desk.desk.class_id))
        add_class(self.window, f"Twins {len(editor.classes())}", NAMES[:6])
        desk.desk.refresh()

    def at_desk_names(self, desk):
        desk.keys(NAMES[-1])

    def at_desk_card(self, desk):
        desk.press(desk.desk.page.findChild(CardButton).objectName())

    def at_desk_no_pin(self, desk):
        (self.laptop.folder / pin.FILE).unlink()
        self.laptop.class_state.issue(Pin(desk.desk.class_id))
        desk.desk.refresh()
        desk.settle()

    def at_desk_deleted(self, desk):
        assert desk.desk.class_id, "there is no class"
        editor = desk.desk.teacher.roster_editor
        added = editor.add(desk.desk.class_id, [ImportRow("Gone", "Away")])
        (self.folder / "backup").write_bytes(backup(self.laptop, desk.desk.class_id))
        editor.delete(each.id for each in added)
        desk.desk.refresh()

    def at_desk_restore(self, desk):
        with choosing(self.folder / "backup"):
            desk.menu("class-menu", "restore")

    def at_desk_old_laptop(self, desk):
        assert desk.desk.pupils(), "there is no pupil"
        hear_from(self.laptop, "trolley01", desk.desk.pupils()[:1], needs="upgrade")
        desk.desk.refresh()

    def at_desk_offer(self, desk):
        note_dropped(self.laptop.database, [lesson("Dropped")], (), all_read=False)
        desk.desk.refresh()

    def at_desk_other_desk(self, desk):
        state, id = self.laptop.class_state, desk.desk.class_id
        assert id, "there is no class"
        state.issue(Desks(id, {state.identity: "This", "b" * 16: "STAFF-12"}))
        desk.desk.refresh()


class DamagedMessages(Teachers):
    """A desk that has been sent hundreds of damaged messages, and has kept those that it could."""

    places: ClassVar = [*["desk:progress"] * 5, "desk:now", "desk:now", "desk:print", "desk:pupils"]
    places += ["", "next", "stickers", "games", "war sliders", "puzzles"]

    def prepare(self):
        (path := self.folder / "backup").write_bytes(backup(school().desk, school().class_id))
        restore(self.laptop, path)
        sound = [*sent_results(), *sent_profiles(), *[sent_status()] * 4]
        for count, text in enumerate(sound * 8):
            fresh = {
                "key": f"sitting{count}",
                "laptop": f"laptop{count:03}",
                "at": int(time.time()),
            }
            with suppress(Problem):
                text = json.dumps(json.loads(text) | fresh)
                inbox.apply(self.laptop, decode(damage(text, self.random)))

    def go_to(self, place):
        if ":" not in place:
            self.laptop.set_lesson(None)
            self.window.sign_in([e for e in self.laptop.pupils.all() if e.id == school().pupil.id])
        super().go_to(place)
