"""A school's data, made by Cardtable 0.2.0 itself, opens whole. See make_fixture_0_2.py."""

import json
import re
import shutil
from pathlib import Path

import pytest
from attrs import asdict

from cardtable.room import was_joined, was_serving
from cardtable.room.client import ConnectionState
from cardtable.school import notebook
from cardtable.school.child.offers import inventions
from cardtable.school.child.prepared_games import take_up
from cardtable.school.class_messages import Status
from cardtable.school.inventions import read_invention
from cardtable.school.lesson_library import LessonLibrary
from cardtable.school.lessons import read_lesson
from cardtable.school.progress import progress_of
from cardtable.school.results import EVERY_ANSWER
from cardtable.school.storage.database import FILE
from cardtable.school.sync import backups, homework, joining, outbox
from cardtable.school.sync.folder_sync import FolderSync, collect
from tests.room.rooms import Laptops
from tests.school.folders import (
    everything_in,
    everything_opened,
    is_pin,
    join,
    lesson,
    look,
    play,
    teacher_at,
)
from tests.upgrade.released import assert_kept, opened, unpack

DESK = "holder"
LAPTOPS = (DESK, "pupil", "carried", "home", "room-a", "room-b")


@pytest.fixture
def seen(tmp_path, monkeypatch):
    """What the release read back. Its folders are in the working directory."""
    monkeypatch.chdir(tmp_path)
    return unpack("0.2.0", tmp_path)


def id_of(seen, given):
    return next(id for id, each in seen[DESK]["people"].items() if each["pupil"]["given"] == given)


def assert_results_kept(laptop, pupil, results, *, travelled=False):
    """A file holds whole seconds and milliseconds, so times that have `travelled` are rounded."""
    assert {each.key for each in laptop.results.of(pupil)} == results.keys()
    for result in laptop.results.of(pupil):
        then, asked = results[result.key], laptop.results.questions(pupil, result.key)
        assert result.star_rule == EVERY_ANSWER
        if travelled:
            assert int(result.at) == int(then["at"])
            assert (result.finished, result.record) == (then["finished"], then["record"])
            now = [(e.id, [one.given for one in e.attempts]) for e in asked]
            assert now == [
                (e["id"], [one["given"] for one in e["attempts"]]) for e in then["questions"]
            ]
        else:
            assert_kept({**result._asdict(), "questions": asked}, then)


@pytest.mark.parametrize("name", LAPTOPS)
def test_every_class_pupil_setting_lesson_game_and_answer_is_kept(seen, name):
    then = seen[name]
    with opened(name) as laptop:
        classes, library = laptop.classes.all(), LessonLibrary(laptop.database)
        assert [[each.id, each.name, each.role] for each in classes] == then["classes"]
        assert laptop.pupils.gone() == then["gone"]
        assert laptop.school_settings.class_folder == then["class_folder"]
        assert_kept(asdict(laptop.settings), then["settings"])
        assert_kept([each.to_json() for each in inventions(laptop)], then["inventions"])
        assert [page for _, page in notebook.pages(laptop)] == then["notebook"]
        assert_kept([each.fields() for each in library.all()], then["library"])
        for id, given in then["given"].items():
            assert_kept([each.lesson.fields() for each in library.given(id)], given)
        pupils = laptop.pupils.everyone()
        assert {each.id for each in pupils} == then["people"].keys()
        for pupil in pupils:
            own, progress = then["people"][pupil.id], progress_of(laptop.database, pupil.id)
            laptop.sign_in([pupil])
            assert_kept(pupil, own["pupil"])
            assert_kept(asdict(laptop.settings), own["settings"])
            assert_kept(laptop.lesson and laptop.lesson.fields(), own["lesson"])
            assert_results_kept(laptop, pupil.id, own["results"])
            assert [progress.games, progress.hints, progress.total.answers] == own["totals"]
            saved = [each.record for each in laptop.games.unfinished()]
            assert_kept([each.fields() for each in saved], own["unfinished"])
            assert all(len(take_up(each).match.moves) == len(each.moves) for each in saved)
        assert not laptop.take_notices()


def test_the_desk_keeps_its_pin(seen):
    with opened(DESK) as desk:
        assert is_pin(desk.folder, "2468")


def test_the_releases_spare_copy_stands_in_for_a_ruined_file(seen):
    shutil.copy("seen.json", Path(DESK, FILE))
    with opened(DESK) as desk:
        assert {each.id for each in desk.pupils.everyone()} == seen[DESK]["people"].keys()
        for id, own in seen[DESK]["people"].items():
            assert_results_kept(desk, id, own["results"])


def test_a_pupils_settings_in_the_folder_reach_the_desk(seen):
    (path,) = Path("folder").glob("Classes/*/Pupils/*")
    written = json.loads(path.read_bytes())
    with opened(DESK) as desk:
        desk.database.write("DELETE FROM settings WHERE owner = ?", [written["pupil"]])
        look(desk)
        assert_kept(outbox.profile_of(desk, written["pupil"]).settings, written["settings"])


def test_files_that_people_carry_are_read(seen):
    assert_kept(read_invention(Path("ours.cardgame")).to_json(), seen[DESK]["inventions"][0])
    carried, zoe = read_lesson(Path("by-hand/lesson.cardlesson")), id_of(seen, "Zoé")
    with opened("new") as laptop:
        laptop.set_lesson(carried)
        assert_kept(laptop.lesson.fields(), seen["carried"]["people"][zoe]["lesson"])
        assert {each.id for each in laptop.pupils.all()} == seen["carried"]["people"].keys()
    with opened("another home") as home:
        home.set_lesson(read_lesson(next(Path("homework").glob("*-Sam-*"))))
        assert [each.id for each in home.playing] == [id_of(seen, "Sam")]


@pytest.mark.parametrize("order", [(DESK, "pupil"), ("pupil", DESK)], ids="-then-".join)
def test_the_lesson_goes_on_and_work_that_was_on_its_way_arrives_once(seen, order):
    for name in order * 2:
        with opened(name) as laptop:
            look(laptop)
            assert not laptop.take_notices()
    with opened("pupil") as laptop:
        assert laptop.lesson.title == "Día 1"
    with opened(DESK) as desk:
        assert not collect(desk, Path("by-hand")).faults
        homework.hand_in(desk, Path("Sam.cardwork"))
        assert not desk.pupils.strangers()
        for id, own in seen[DESK]["people"].items():
            if own["pupil"]["class_id"] == seen["2B"]:
                copies = (seen[name]["people"].get(id, {"results": {}}) for name in LAPTOPS)
                results = {k: e for each in copies for k, e in each["results"].items()}
                assert_results_kept(desk, id, results, travelled=True)


def test_a_folders_laptop_needs_the_pictures_once_and_its_results_are_sealed(seen):
    id, folder, zoe = seen["2B"], Path("folder"), id_of(seen, "Zoé")
    with opened(DESK) as desk, opened("pupil") as laptop:
        teacher, status = teacher_at(desk), Status(id, "a1" * 8, "LAPTOP-7", run="new", beat=1)
        teacher.hand_out(id, lesson("Next"))
        assert teacher.outdated_laptops(id) == ["LAPTOP-7"]
        play(laptop, laptop.pupils.find(zoe), "sitting1")
        FolderSync(laptop, folder).sync(status)
        look(laptop), look(desk)
        assert laptop.lesson.title == "Día 1" and desk.results.find(zoe, "sitting1")
        assert (teacher.outdated_laptops(id), teacher.unjoined_laptops(id)) == ([], ["LAPTOP-7"])
        for secret in (b"Berg", b"Haddad", b"attempts", b"puzzle_levels"):
            assert secret in everything_opened(desk, folder) and secret not in everything_in(folder)
        join(laptop, desk, folder)
        FolderSync(laptop, folder).sync(status._replace(beat=2))
        look(desk)
        assert laptop.lesson.title == "Next" and not teacher.unjoined_laptops(id)
        assert {each.given for each in laptop.pupils.all()} == {"Zoé", "Sam", "Ōta"}


def test_a_laptop_that_is_still_on_0_2_is_read_and_not_fought_over(seen):
    plain = {path: path.read_bytes() for path in Path("folder").glob("Results/*")}
    with opened(DESK) as desk:
        look(desk)
        assert not any(path.exists() for path in plain)
        for path, data in plain.items():  # as that laptop does when it finds them missing
            path.write_bytes(data)
        look(desk)
        assert all(path.exists() for path in plain)
        assert len(desk.results.of(id_of(seen, "Zoé"))) == 2


def test_a_conflicted_copy_of_0_2s_lesson_is_obeyed_by_nobody_and_removed(seen):
    Path("folder/class-lesson.cardlesson").rename("folder/class-lesson (conflict).cardlesson")
    with opened("new") as new, opened(DESK) as desk:
        new.change_school_settings(class_folder="folder")
        look(new), look(desk)
        assert not (new.lesson or teacher_at(desk).lesson_offers(seen["2B"]))
    assert not list(Path("folder").glob("*.cardlesson"))


@pytest.mark.parametrize("mend", ["recovery code", "new pictures", "the other desk"])
def test_a_0_2_backup_that_is_restored_after_the_upgrade_is_a_second_desk(seen, mend):
    id, folder = seen["2B"], Path("folder")
    with opened(DESK) as desk, opened("pupil") as laptop, opened("heir") as heir:
        teacher, second = teacher_at(desk), teacher_at(heir)
        teacher.hand_out(id, lesson("Next"))
        join(laptop, desk, folder)
        backups.restore(heir, Path("2B.cardbackup"))
        second.use_folder(folder)
        look(desk), look(laptop)
        assert teacher.other_desks(id) and second.other_desks(id) and laptop.lesson.title == "Next"
        if mend == "the other desk":
            second.choose_desk(id, this_one=False)
            look(desk)
            assert not (second.roster_editor.classes() or teacher.other_desks(id))
            return
        if mend == "recovery code":
            joining.recover_class(heir, folder, desk.keys.recovery_code(id))
        else:
            second.choose_desk(id, this_one=True)
            look(laptop)
            assert id in {each.class_id for each in laptop.keys.locked()}
            join(laptop, heir, folder)
        second.hand_out(id, lesson("Theirs"))
        look(laptop), look(heir)
        assert laptop.lesson.title == "Theirs" and not second.other_desks(id)
        assert len(heir.results.of(id_of(seen, "Sam"))) == 2


def test_the_backup_restores_its_class(seen):
    then = seen["backed_up"]
    with opened("new") as laptop:
        backups.restore(laptop, Path("2B.cardbackup"))
        own = {id: e for id, e in then["people"].items() if e["pupil"]["class_id"] == seen["2B"]}
        assert {each.id for each in laptop.pupils.everyone()} == own.keys()
        for pupil in laptop.pupils.everyone():
            laptop.sign_in([pupil])
            assert_kept(pupil, own[pupil.id]["pupil"])
            assert laptop.settings.large_text == own[pupil.id]["settings"]["large_text"]
            assert_results_kept(laptop, pupil.id, own[pupil.id]["results"], travelled=True)
        library = LessonLibrary(laptop.database)
        assert_kept([each.fields() for each in library.all()], then["library"])
        given = {each.lesson.id for each in library.given(seen["2B"])}
        assert given == {each["id"] for each in then["given"][seen["2B"]]}


def test_the_room_knows_its_laptops_and_their_game_goes_on(seen):
    Path(DESK).rename("server")
    with Laptops(Path()) as room:
        assert was_serving(room.laptop("server")) and was_joined(room.laptop("room-a"))
        room.open_room(seen["Elm"])
        # The room has another port today, and a test may not search the network for it.
        for path in Path().glob("room-*/room/joined.json"):
            path.write_text(re.sub(r"127\.0\.0\.1:\d+", room.address, path.read_text()))
        clients = [room.client(name) for name in ("room-a", "room-b")]
        for each in clients:
            each.come_back()
        room.until(lambda: all(e.state is ConnectionState.IN and e.table for e in clients))
        room.until(lambda: room.laptop("room-a").keys.key(seen["Elm"]))
        assert {each.table.key for each in clients} == {seen["table"]["key"]}
        assert len(room.saved_record().moves) >= seen["table"]["moves"]
