"""Makes `from-0.2.0.tar.xz`: a small school's data, as Cardtable 0.2.0 saved it and read it back.

It runs in a checkout of that release (commit 6558158), whose test helpers it uses:

    PYTHONPATH=. python HERE/make_fixture_0_2.py HERE/from-0.2.0.tar.xz
"""

# ruff: noqa: I001  (the release has other modules)

import json
import os
import sys
import tarfile
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from attrs import asdict, evolve

from cardtable import __version__
from cardtable.engine.chance import Dice
from cardtable.engine.match import Match
from cardtable.games import new_game
from cardtable.play.setup import usual_players
from cardtable.play.starting import sit_down
from cardtable.room.messages import Child
from cardtable.room.robot_child import take_turn
from cardtable.school import inventions, notebook, pin
from cardtable.school.child import offers
from cardtable.school.class_lists.reimport import Row
from cardtable.school.keeping import Keeper
from cardtable.school.lessons import Activity, Lesson, Version, read_lesson
from cardtable.school.library import Library
from cardtable.school.messages import Status
from cardtable.school.post import homework
from cardtable.school.post.exchange import Exchange
from cardtable.school.progress import progress_of
from tests.loopback import keep_to_loopback
from tests.play.tables import join
from tests.room.rooms import Laptops, choice_of
from tests.school.folders import look, teacher_at

random = Random(0)


def play(laptop, pupil, name="war", moves=1000):
    """A real game against the computer, with some wrong answers."""
    laptop.sign_in([pupil])
    game = new_game(name, 2, {"turn_limit": 6} if name == "war" else {})
    players = offers.seated(usual_players(game, ["human", "easy"]), laptop)
    host = sit_down(Match(game, random.randrange(2**40)), players)
    keeper, table, dice = Keeper(laptop, host), join(host), Dice(0)
    table.attend(True, 0)
    while not table.over and len(host.match.moves) < moves:
        if table.quiz and type(table.quiz.question.answer) is int and random.random() < 0.3:
            table.quiz.answer(table.quiz.question.answer + 1)
        elif not take_turn(table, dice):
            host.wake()
        keeper.keep()
    laptop.sign_in([])


def make_desk(desk):
    teacher = teacher_at(desk)
    oak, elm = (teacher.register.add_class(name).id for name in ("2B", "Elm"))
    rows = [("Zoé", "Lefèvre", "007"), ("Sam", "Berg", "8"), ("Ōta", "<b>O'Neil", "")]
    rows += [("Gone", "Away", ""), ("Lea", "Ver", "9")]
    teacher.register.add(oak, [Row(given, family, "2B", number) for given, family, number in rows])
    teacher.register.add(elm, [Row("Noor", "Haddad"), Row("Ivo", "Kranz")])
    pupils = {each.given: each for each in desk.pupils.everyone()}
    teacher.register.change([pupils["Zoé"]._replace(version="easier", age=6)])
    teacher.register.change([pupils["Lea"]._replace(archived=True)])
    Path("folder").mkdir()
    teacher.use_folder(Path("folder"), oak)
    game = new_game("dernier", 3, {"effects": {"9": "skip"}})
    ours = inventions.keep_invention(desk, "Zoé's {game}", game, "", "Sing when you win.")
    Path("ours.cardgame").write_bytes(inventions.invention_file(ours))
    versions = {
        key: Version(new_game("addemup", 2, {"target": target}), level, "shown")
        for key, target, level in (("easier", 8, "easy"), ("usual", 12, "medium"))
    }
    lesson = Lesson(title="Día 1", activities=(Activity(versions), ours), undo=False, minutes=20)
    teacher.library.save(evolve(lesson, title="Saved", seed=7))
    Path("by-hand").mkdir()
    by_hand = teacher.lesson_file(oak, evolve(lesson, title="By hand"))
    Path("by-hand/lesson.cardlesson").write_bytes(by_hand)
    Path("homework").mkdir()
    teacher.set_homework(oak, evolve(lesson, title="At home"), Path("homework")).result()
    teacher.hand_out(oak, lesson)
    teacher.hand_out(oak, evolve(lesson, title="For Sam"), [pupils["Sam"].id])
    teacher.hand_out(elm, evolve(lesson, title="Elm's"))
    notebook.write_page(desk, notebook.new_place(desk), {"begun": "2026-01-05", "names": ""}, "")
    desk.change_settings(language="fr", volume=4)
    pin.set_pin(desk.folder, "2468")
    return teacher, oak, elm, pupils


def use_room(room, class_id, pupils):
    """One finished game, and one that is left at its table."""
    room.hold(class_id)
    guests = []
    for name, pupil in pupils.items():
        guests.append(room.join(name, Child("fox", pupil.id)))
        laptop = room.laptop(name)
        laptop.sign_in([room.until(lambda laptop=laptop, id=pupil.id: laptop.pupils.find(id))])
        room.until(lambda laptop=laptop: laptop.lesson, laptop.look_for_lesson)
    room.sit_down(guests, choice_of("war"))
    room.play(guests)
    desk, key = room.laptop("holder"), guests[0].place.key
    ids = [each.id for each in pupils.values()]
    room.until(lambda: all((found := desk.results.find(id, key)) and found.finished for id in ids))
    room.sit_down(guests, choice_of("whist", 3))
    room.play(guests, lambda: guests[0].place.playback.status.moves >= 4)
    for end in reversed(room.ends):
        end.close()
    return {"key": guests[0].place.key, "moves": len(room.saved_record().moves)}


def seen_on(laptop):
    """All that the release shows of a laptop."""
    people = {}
    for pupil in laptop.pupils.everyone():
        laptop.sign_in([pupil])
        results = {}
        for result in laptop.results.of(pupil.id):
            asked = laptop.results.questions(pupil.id, result.key)
            questions = [
                {**each._asdict(), "attempts": [one._asdict() for one in each.attempts]}
                for each in asked
            ]
            results[result.key] = {**result._asdict(), "questions": questions}
        progress = progress_of(laptop.database, pupil.id)
        people[pupil.id] = {
            "pupil": pupil._asdict(),
            "settings": asdict(laptop.settings),
            "results": results,
            "totals": [progress.games, progress.hints, progress.total.answers],
            "unfinished": [each.record.fields() for each in laptop.games.unfinished()],
            "lesson": laptop.lesson and laptop.lesson.fields(),
        }
    laptop.sign_in([])
    library, classes = Library(laptop.database), laptop.classes.all()
    return {
        "people": people,
        "gone": laptop.pupils.gone(),
        "classes": [[each.id, each.name, each.role] for each in classes],
        "settings": asdict(laptop.settings),
        "class_folder": laptop.desk.class_folder,
        "inventions": [each.to_json() for each in offers.inventions(laptop)],
        "notebook": [page for _, page in notebook.pages(laptop)],
        "library": [each.fields() for each in library.all()],
        "given": {e.id: [one.lesson.fields() for one in library.given(e.id)] for e in classes},
    }


def make_school(room):
    desk, pupil, carried, home = map(room.laptop, ("holder", "pupil", "carried", "home"))
    teacher, oak, elm, pupils = make_desk(desk)
    pupil.change_desk(class_folder="folder")
    look(pupil)
    pupil.choose_class(oak)
    pupil.sign_in([pupils["Zoé"]])
    pupil.change_settings(large_text=True, language="it", puzzle_levels={"addemup": 3})
    for name in ("Zoé", "Sam", "Gone"):
        play(pupil, pupils[name])
    play(pupil, pupils["Ōta"], "addemup", moves=3)
    look(pupil)
    look(desk)
    teacher.register.delete([pupils["Gone"].id])
    teacher.back_up(oak, Path("2B.cardbackup")).result()
    backed_up = seen_on(desk)
    look(pupil)
    table = use_room(room, elm, {"room-a": pupils["Noor"], "room-b": pupils["Ivo"]})
    # The desk has not collected the first of these, and the second has not been sent.
    play(pupil, pupils["Zoé"])
    Exchange(pupil, Path("folder")).visit(Status(oak, "a1" * 8, "LAPTOP-7", run="r", beat=1))
    play(pupil, pupils["Sam"])
    carried.set_lesson(read_lesson(Path("by-hand/lesson.cardlesson")))
    carried.change_desk(lesson_folder="by-hand")
    play(carried, pupils["Sam"])
    look(carried)
    home.set_lesson(read_lesson(next(Path("homework").glob("*-Sam-*"))))
    play(home, pupils["Sam"])
    Path("Sam.cardwork").write_bytes(homework.work_file(home))
    play(home, home.pupils.add_child("Mia", "koala", 5), "addemup", moves=2)
    laptops = {name: seen_on(each) for name, each in room.laptops.items()}
    return {**laptops, "backed_up": backed_up, "2B": oak, "Elm": elm, "table": table}


def main(archive):
    assert __version__ == "0.2.0"
    keep_to_loopback()
    with TemporaryDirectory() as folder, tarfile.open(archive, "w:xz") as packed:
        os.chdir(folder)
        with Laptops(Path()) as room:
            Path("seen.json").write_text(json.dumps(make_school(room)))
        for path in sorted(Path().rglob("*.*")):
            if "reserve" not in path.name:  # megabytes of noise, which a start writes again
                packed.add(path)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
