"""Visits every page and dialog of the teacher's desk, with a class. Yields a name at each."""

import time
from unittest.mock import patch

from cardtable.school.class_lists.class_list import ImportRow
from cardtable.school.class_messages import Mistake, Status
from cardtable.school.lessons import Lesson
from cardtable.ui.desk.page_list import PAGES
from tests.ui.desk_driver import DeskDriver, choosing

CLASS = """Zoé Lefèvre; Niccolò D'Amato; Ana María Núñez; Sam Okoro; Sam Berg; Amelia Hart;
Mohammed Al-Farsi; Priya Raman; Jonas Müller; Chloé Dubois; Luca Bianchi; Mei Chen; Oliver Stone;
Fatima Zahra; Noah Jansen; Isla McGregor; Mateo García; Hana Sato; Kwame Mensah; Ella Novak;
Maximilian Schwarzenbach; Sofia Rossi; Yusuf Demir; Grace O'Neill; Léo Martin; Ingrid Olsen;
Arjun Patel; Ruby Walker"""
NAMES = [name.strip() for name in CLASS.split(";")]
SCHOOL_EXPORT = "Class 2B;;;\nNo;Surname;First name;Born;Email;Class\n" + "\n".join(
    "{};{};{};01/02/2018;p@example.org;2B".format(at, *reversed(name.rsplit(" ", 1)))
    for at, name in enumerate(NAMES, 1)
)


def add_class(window, name, names):
    register = window.classroom.teacher.roster_editor
    rows = [ImportRow(*each.rsplit(" ", 1)) for each in names]
    return register.add(register.add_class(name).id, rows)


def hear_from(laptop, name, pupils, **more):
    ids = tuple(each.id for each in pupils)
    status = Status(pupils[0].class_id, name, name, ids, at=int(time.time()), **more)
    laptop.statuses.hear(status)


def tour(window):
    desk = DeskDriver(window).open()
    for page in PAGES:
        desk.go(page)
        yield f"desk-empty-{page}"
    for part in (_pupils, _lessons, _now, _homework, _alerts):
        for name in part(desk, window.laptop):
            yield f"desk-{name}"
    for page in PAGES:
        desk.go(page)
        yield f"desk-{page}"
    desk.press("pin")
    yield "desk-pin"
    desk.press("cancel", "back")


def _pupils(desk, laptop):
    desk.go("pupils")
    desk.press("type")
    desk.keys(NAMES[0])
    yield "type-names"
    desk.press("cancel")
    (path := laptop.folder / "list.csv").write_text(SCHOOL_EXPORT, "cp1252")
    with choosing(path):
        desk.press("import")
    yield "import-reading"
    desk.press("ok")
    yield "import-changes"
    desk.press("ok")
    desk.select("pupils", 1, 3)
    desk.menu("change", "version", "harder")
    yield "pupils-chosen"
    for button, id in (("change", "merge"), ("class-menu", "rename"), ("class-menu", "hand-over")):
        desk.menu(button, id)
        yield id
        desk.press("cancel")
    with choosing(backup := laptop.folder / "2B.cardbackup"):
        desk.menu("class-menu", "back-up")
        desk.select("pupils", 1, 3)
        desk.menu("change", "delete")
        desk.press("ok")
        desk.menu("class-menu", "deleted")
        yield "recently-deleted"
        desk.press("erase")
        yield "erase"
        desk.press("cancel", "ok")
    with choosing(backup):
        desk.menu("class-menu", "restore")
    yield "restore"
    desk.press("ok")
    yield "restored"
    add_class(desk.window, "Owls", NAMES)
    desk.desk.refresh()
    desk.press("settle")
    yield "twins"
    desk.press("cancel")


def _lessons(desk, laptop):
    desk.go("lessons")
    desk.select("lessons", 0)
    yield "first-check"
    desk.select("lessons", 16)
    yield "lesson-plan"
    desk.press("plan")
    yield "plan-for-a-day"
    desk.press("cancel", "show-way")
    yield "way-board"
    desk.window.pop()
    desk.open("lessons").tab("tabs", 1)
    yield "lesson-games"
    desk.press("add")
    yield "add-a-game"
    desk.press("ok", "choose-pupils")
    yield "choose-pupils"
    desk.press("cancel")
    (folder := laptop.folder / "Class 2B").mkdir()
    with choosing(folder):
        desk.press("hand-out", "by-folder")


def _now(desk, laptop):
    pupils, lesson = desk.desk.pupils(), laptop.lesson.id
    for at in range(0, 24, 2):
        slip = Mistake(pupils[at].id, "crossing-ten", "+", (8, 5), ("12", "14"))
        more = {"mistakes": (slip,) * (at % 3 == 0), "stuck": (pupils[at].id,) * (at == 6)}
        more |= {"game": "addemup" * (at != 8), "lesson": lesson * (at != 8)}
        hear_from(laptop, f"Lab {at // 2 + 1}", pupils[at : at + 2], **more)
    desk.desk.refresh()
    desk.select("now", 0)
    yield "now-chosen"


def _alerts(desk, laptop):
    desk.go("pupils")
    desk.menu("class-menu", "card")
    desk.press("show-code")
    yield "class-card"
    desk.press("cancel")
    desk.menu("class-menu", "recover")
    yield "recover"
    desk.press("cancel")
    desk.go("now")
    for at in range(6):
        hear_from(laptop, f"Trolley{at}", desk.desk.pupils()[at : at + 1], needs="upgrade")
    matters = (("outdated", {}), ("offer", {"lesson_offers": lambda _: [laptop.lesson]}))
    for name, answers in (*matters, ("two-desks", {"other_desks": lambda _: ["STAFF-12"]})):
        with patch.dict(vars(desk.desk.teacher), answers):
            desk.desk.refresh()
            desk.settle()
            yield f"now-{name}"
            desk.press("settle")
            yield name
            desk.dialog.reject()


def _homework(desk, laptop):
    before = laptop.lesson
    desk.go("homework")
    desk.press("set")
    yield "set-homework"
    with choosing(laptop.folder):
        desk.press("ok")
    yield "homework-set"
    desk.desk.teacher.hand_out(desk.desk.class_id, Lesson(title="?", investigation="targets"))
    desk.go("now")
    desk.press("lab")
    yield "investigation"
    desk.press("cancel")
    desk.desk.teacher.hand_out(desk.desk.class_id, before)
