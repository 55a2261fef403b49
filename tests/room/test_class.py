"""A class's messages travel by its room, with no folder."""

from contextlib import suppress

import pytest

from cardtable.engine.record import parse_record
from cardtable.games import open_match
from cardtable.play.commands import AskForHelp, Undo
from cardtable.play.question_log import QuestionLog
from cardtable.room.client import ConnectionState
from cardtable.room.messages import Child, ResultStamps
from cardtable.room.server_sync import wrap_message
from cardtable.room.simulated_player import catch_up
from cardtable.school.class_messages import Pause, Profile, Status
from cardtable.school.lessons import Lesson, activity_from
from cardtable.school.pupils import Name
from cardtable.school.result_files import Work
from cardtable.school.results import Result
from cardtable.school.storage.settings import StoredSetting
from cardtable.school.sync.folder_worker import FolderWorker
from cardtable.school.teacher import Teacher
from tests.room.rooms import choice_of
from tests.school.folders import lesson, list_pupils


@pytest.fixture
def teacher(room):
    desk = room.laptop("server")
    list_pupils(desk, [Name("Ada", "", "Oak"), Name("Ben", "", "Oak"), Name("Cy", "", "Elm")])
    teacher = Teacher(desk, FolderWorker(desk))
    teacher.oak = next(each.id for each in desk.classes.all() if each.name == "Oak")
    teacher.roster_editor.claim(teacher.oak)
    teacher.pupils = {each.given: each for each in desk.pupils.all()}
    return teacher


def result(pupil, key, hints=0):
    return Result(pupil.id, key, 1.0, "war", True, True, hints, "")


def sign_in(room, name, pupil):
    client, laptop = room.join(name, Child("fox", pupil.id)), room.laptop(name)
    laptop.sign_in([room.until(lambda: laptop.pupils.find(pupil.id))])
    return client


def test_a_lesson_goes_out_and_results_come_back(room, teacher):
    desk, ada, ben = room.laptop("server"), teacher.pupils["Ada"], teacher.pupils["Ben"]
    desk.results.note(result(ada, "a" * 32), [])
    room.open_room(teacher.oak)
    clients = [sign_in(room, "a", ada), sign_in(room, "b", ben)]
    first, second = room.laptop("a"), room.laptop("b")
    assert [each.given for each in first.pupils.everyone()] == ["Ada", "Ben"]

    war = activity_from({"game": "war", "versions": {"usual": {"players": 2, "options": {}}}})
    given = teacher.hand_out(teacher.oak, Lesson(title="War", activities=(war,)))
    teacher.pause_all(teacher.oak)
    room.until(lambda: first.lesson and first.pause.paused, first.look_for_lesson)
    assert first.lesson.id == given.id
    first.sign_in([ada])  # a new lesson signs everybody out
    room.folder_workers["a"].status = Status(teacher.oak, "a1" * 8, pupils=(ada.id, ben.id))
    assert room.until(lambda: teacher.now(teacher.oak))[0].status.pupils == (ada.id,)

    room.sit_down(clients, choice_of("war"))
    assert clients[0].table.playback.seating.names == ["Ada", "Ben"]
    room.play(clients)
    key = clients[0].table.key
    room.until(lambda: all((r := desk.results.find(e.id, key)) and r.finished for e in (ada, ben)))
    asked = clients[0].table.playback.status.asked[0]
    assert len(desk.results.questions(ada.id, key)) == len(asked) > 0
    assert {each.key for each in first.results.of(ada.id)} == {key, "a" * 32}
    assert not first.results.of(ben.id) and not second.results.of(ada.id)
    record = desk.results.find(ada.id, key).record
    assert open_match(parse_record(record.encode())).state.over and ben.id not in record
    assert first.results.find(ada.id, key).record == ""


def test_a_laptop_is_trusted_with_its_own_pupils_only(room, teacher):
    desk, (ada, ben, cy) = room.laptop("server"), map(teacher.pupils.get, ("Ada", "Ben", "Cy"))
    desk.results.note(result(ben, "b" * 32), [])
    room.open_room(teacher.oak)
    client = sign_in(room, "a", ada)
    room.until(lambda: room.server._connections._sync._brought)
    client._send(ResultStamps(((ben.id, "d" * 32, 1),)))
    for message in (
        Work(ben, result(ben, "b" * 32, hints=9), 99, []),
        Work(cy._replace(class_id=teacher.oak), result(cy, "c" * 32), 1, []),
        Work(ben, result(ben, "d" * 32), 1, []),
        Profile(ben.id, {"voice": StoredSetting(9, '"off"')}),
        Pause(teacher.oak, True, 99, "rival"),
    ):
        client._send(wrap_message(message))
    room.until(lambda: client.state is ConnectionState.COMING_BACK)
    assert desk.results.find(ben.id, "b" * 32).hints == 0
    assert not desk.results.of(cy.id) and not desk.results.find(ben.id, "d" * 32)
    assert not desk.database.read("SELECT * FROM settings WHERE owner = ?", [ben.id])
    assert not teacher.is_paused(teacher.oak)


def test_any_other_room_carries_games_alone(room, teacher):
    ada = teacher.pupils["Ada"]
    room.open_room()
    client = room.join("a", Child("fox", ada.id))
    assert room.until(lambda: client.lobby.standing)[0].called == "Fox"
    client._send(wrap_message(Work(ada, result(ada, "a" * 32), 1, [])))
    room.until(lambda: client.state is ConnectionState.COMING_BACK)
    assert not room.laptop("server").results.of(ada.id)
    assert not room.laptop("a").pupils.everyone()


def test_a_game_that_was_played_out_of_the_room_arrives_and_can_be_finished(room, teacher):
    desk, ada, ben = room.laptop("server"), teacher.pupils["Ada"], teacher.pupils["Ben"]
    desk.results.note(result(ben, "b" * 32), [])
    room.open_room(teacher.oak)
    client, laptop = sign_in(room, "a", ada), room.laptop("a")
    for finished in (False, True):
        client.stop()
        room.until(lambda: not room.server.overview.laptops[1].here)
        for key in "bbd":
            laptop.results.note(result(ben, key * 32, hints=9)._replace(finished=finished), [])
        client.come_back()
        room.until(
            lambda f=finished: (r := desk.results.find(ben.id, "d" * 32)) and r.finished == f
        )
    assert desk.results.find(ben.id, "b" * 32).hints == 0


def seat_ada_and_ben(room, teacher, game):
    room.open_room(teacher.oak)
    clients = [sign_in(room, name, teacher.pupils[name]) for name in ("Ada", "Ben")]
    room.sit_down(clients, choice_of(game))
    return clients


def files_with(room, text):
    found = []
    for path in room.folder.glob("server/room/*/*"):
        with suppress(FileNotFoundError):
            found += [path.name.split("-")[0]] * (text in path.read_text())
    return set(found)


@pytest.mark.parametrize("is_open", [True, False])
def test_deleting_a_pupil_reaches_the_rooms_files(room, teacher, is_open):
    ben = teacher.pupils["Ben"].id
    stays, goes = clients = seat_ada_and_ben(room, teacher, "war")
    room.play(clients, lambda: room.laptop("Ben").results.of(ben))
    assert QuestionLog.from_json(room.saved_record().extras).asked(1)
    room.until(lambda: "room.json" in files_with(room, ben))
    goes.close()
    bens = room.until(lambda: [each.id for each in room.server.overview.laptops if not each.here])
    room.server.unseat(bens)
    room.until(lambda: stays.table.playback.seating.people == (0,))
    room.until(lambda: files_with(room, ben) == {"table", "owed", "room.json"})
    if not is_open:
        room.server.close()
    teacher.roster_editor.delete([ben])
    if is_open:
        room.until(lambda: not files_with(room, ben))
        room.play([stays])
        assert not files_with(room, ben)
        assert not QuestionLog.from_json(room.saved_record().extras).asked(1)
    else:
        assert files_with(room, ben) == {"room.json"}


def test_a_pupil_who_is_deleted_in_mid_game_is_played_for(room, teacher):
    stays, goes = seat_ada_and_ben(room, teacher, "war")
    teacher.roster_editor.delete([teacher.pupils["Ben"].id])
    room.until(lambda: stays.table.playback.seating.people == (0,) and not goes.table)
    assert not files_with(room, teacher.pupils["Ben"].id)


def test_the_server_keeps_to_each_childs_lesson(room, teacher):
    ada, ben = teacher.pupils["Ada"], teacher.pupils["Ben"]
    war = activity_from({"game": "war", "versions": {"usual": {"players": 2, "options": {}}}})
    teacher.hand_out(teacher.oak, Lesson(activities=(war,), minutes=5))
    strict = Lesson(activities=(war,), minutes=2, hints=False)
    teacher.hand_out(teacher.oak, strict, only=[ada.id])
    clients = seat_ada_and_ben(room, teacher, "dernier")
    assert clients[0].table.playback.status.seconds_allowed == 120

    asked, hinted = set(), set()

    def ask_for_hints():
        for client in clients:
            playback = client.table.playback
            catch_up(playback)
            for seat in playback.movers if not playback.awaiting_host else ():
                playback._act(AskForHelp(seat))
                room.until(lambda playback=playback: not playback.awaiting_host)
                asked.add(seat)
                hinted.update(playback.status.hints)
        return asked == {0, 1}

    room.play(clients, ask_for_hints)
    assert hinted == {1}

    def move_clock_on(server):
        (table,) = server.lobby.tables.values()
        table.host.clock.seconds = 119

    room.server._change(move_clock_on)  # on the thread that owns the tables
    room.until(lambda: clients[0].table.playback.status.seconds_played == 120)
    room.play(clients)
    assert room.saved_record().extras["stopped"] is True
    desk, key = room.laptop("server"), clients[1].table.key
    room.until(lambda: (found := desk.results.find(ben.id, key)) and found.finished)


@pytest.mark.parametrize("undo", [True, False])
def test_undo_follows_the_lesson_and_never_takes_back_the_end(room, teacher, undo):
    war = activity_from({"game": "war", "versions": {"usual": {"players": 2, "options": {}}}})
    teacher.hand_out(teacher.oak, Lesson(activities=(war,), undo=undo))
    room.open_room(teacher.oak)
    client = sign_in(room, "a", teacher.pupils["Ada"])
    room.sit_down([client], choice_of("war"))
    playback = client.table.playback

    def is_undone():
        before = playback.status.takebacks
        playback._act(Undo(0))
        room.until(lambda: not playback.awaiting_host)
        return playback.status.takebacks > before

    room.play([client], lambda: playback.status.moves >= 2)
    assert is_undone() == undo
    room.play([client])
    assert not is_undone()


def test_a_game_that_never_rests_is_sent_at_intervals(room, teacher, monkeypatch):
    monkeypatch.setattr("cardtable.room.client_sync._RESTING_SECONDS", 3600)
    monkeypatch.setattr("cardtable.room.client_sync.INTERVAL_SECONDS", 0.05)
    desk, ada = room.laptop("server"), teacher.pupils["Ada"]
    room.open_room(teacher.oak)
    sign_in(room, "a", ada)
    room.laptop("a").results.note(result(ada, "a" * 32)._replace(finished=False), [])
    assert not room.until(lambda: desk.results.find(ada.id, "a" * 32)).finished


def test_a_report_that_comes_late_keeps_the_games_lesson_and_day(room, teacher):
    ada = teacher.pupils["Ada"]
    room.open_room(teacher.oak)
    client, laptop = sign_in(room, "a", ada), room.laptop("a")
    room.sit_down([client], choice_of("war"))
    room.play([client], lambda: client.table.is_recorded)
    played = laptop.results.find(ada.id, client.table.key)
    revision = laptop.results.revision(ada.id, played.key)
    laptop.set_lesson(lesson(id="lesson02"))
    client.stand()
    room.until(lambda: laptop.results.revision(ada.id, played.key) > revision)
    assert laptop.results.find(ada.id, played.key) == played
