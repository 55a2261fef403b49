"""A school's data, made by the first release itself, opens whole. See make_fixture.py."""

import json
import shutil
from pathlib import Path

import pytest
from attrs import asdict

from cardtable.engine.record import parse_record
from cardtable.games import GAMES, open_match
from cardtable.school.child.offers import Offer, inventions
from cardtable.school.child.prepared_games import take_up
from cardtable.school.class_messages import decode, fields_of
from cardtable.school.laptop import stored_lesson
from cardtable.school.progress import progress_of
from cardtable.school.result_files import work_of
from cardtable.school.storage.database import FILE
from cardtable.school.sync.folder_sync import collect
from tests.school.folders import is_pin, look
from tests.upgrade.released import assert_kept, opened, unpack

LAPTOPS = ("desk", "child", "home")


@pytest.fixture
def seen(tmp_path, monkeypatch):
    """What the release read back. Its folders are in the working directory."""
    monkeypatch.chdir(tmp_path)
    return unpack("0.1.0", tmp_path)


def position(record):
    host = take_up(record)
    match, seating = host.match, host.seating
    return {
        "game": record.game,
        "zones": {str(zone): list(map(str, cards)) for zone, cards in match.state.zones.items()},
        "legal": sorted(map(str, match.legal_moves())),
        "scores": match.game.scores(match.state),
        "seats": [each.to_json() for each in seating.players],
        "tally": [*seating.tally, seating.rematches],
    }


def assert_results_kept(laptop, pupil, results, *, and_no_more=True):
    keys = {each.key for each in laptop.results.of(pupil.id)}
    assert not and_no_more or keys == {each["key"] for each in results}
    for then in results:
        now = fields_of(work_of(laptop.results, pupil, then["key"]))
        questions = fields_of(decode(json.dumps(then).encode()))["questions"]
        assert sorted(now["questions"], key=str) == sorted(questions, key=str)
        assert sum(len(each["attempts"]) for each in questions) == len(then["answers"])
        assert_kept(
            now, {k: e for k, e in then.items() if k not in ("revision", "pupil", "answers")}
        )


def assert_everybody_kept(laptop, people, *, and_no_more=True):
    pupils = {each.id: each for each in laptop.pupils.all()}
    assert {"", *pupils} == people.keys()
    for id, then in people.items():
        laptop.sign_in([pupils[id]] if id else [])
        assert_kept(asdict(laptop.settings), then["settings"])
        for name, setup in then["setups"].items():
            now = Offer(GAMES[name]).setup(laptop)
            if name == "war" and now.step and setup["options"]["turn_limit"] == 1000:
                # War is now short unless a long game is chosen.
                setup["options"]["turn_limit"] = now.step.options["turn_limit"]
            assert_kept(now.to_json(), setup)
            assert (now.step and now.step.key) == then["steps"][name], name
        assert_kept([position(e.record) for e in laptop.games.unfinished()], then["unfinished"])
        if id:
            assert_kept(pupils[id]._asdict(), then["pupil"])
            assert_results_kept(laptop, pupils[id], then["results"], and_no_more=and_no_more)
        if and_no_more:
            progress = progress_of(laptop.database, id)
            assert [progress.games, progress.hints] == then["totals"][:2]
            kept = (laptop.results.questions(id, each.key) for each in laptop.results.of(id))
            assert sum(len(e.attempts) for asked in kept for e in asked) == then["totals"][2]


@pytest.mark.parametrize("name", LAPTOPS)
def test_every_pupil_setting_game_and_answer_is_kept(seen, name):
    then = seen[name]
    with opened(name) as laptop:
        assert_everybody_kept(laptop, then["people"])
        del then["desk"]["lesson_has_names"]  # names are always sealed now
        assert_kept(asdict(laptop.school_settings), then["desk"])
        assert_kept([each.to_json() for each in inventions(laptop)], then["inventions"])
        assert sorted(laptop.pupils.gone()) == then["deleted"]
        games = laptop.database.read("SELECT key, owner, finished, record FROM games")
        assert_kept(sorted(games), sorted(then["games"]))
        matches = [(open_match(parse_record(text.encode())), over) for *_, over, text in games]
        assert all(match.state.over == over for match, over in matches)
        if name == "home":
            assert len({(match.game.name, over) for match, over in matches}) == 2 * len(GAMES)
        assert not laptop.take_notices()


def test_the_desk_keeps_its_pin_and_its_draft(seen):
    with opened("desk") as desk:
        assert is_pin(desk.folder, "2468")
        assert_kept(
            stored_lesson(desk.school_settings.draft).fields(),
            json.loads(seen["desk"]["desk"]["draft"]),
        )


@pytest.mark.parametrize("name", ["desk", "child"])
def test_the_lesson_goes_on_with_the_stick_out_until_the_folder_has_none(seen, name):
    Path("stick").rename("pocket")
    with opened(name) as laptop:
        look(laptop)
        assert_kept(laptop.lesson.fields(), {**seen["lesson"], "pupils": []})
        assert laptop.classes.current.name == "2B"
        Path("stick").mkdir()
        look(laptop)
        assert bool(laptop.lesson) == (name == "desk")  # where it has become the class's plan


@pytest.mark.slow
@pytest.mark.parametrize("order", [("desk", "child"), ("child", "desk")], ids="-then-".join)
def test_the_lesson_goes_on_and_work_that_was_on_its_way_arrives_once(seen, order):
    for name in order * 2:
        with opened(name) as laptop:
            look(laptop)
            assert_kept(laptop.lesson.fields(), {**seen["lesson"], "pupils": []})
            assert not laptop.take_notices()
    with opened("desk") as desk:
        assert_everybody_kept(desk, seen["desk"]["people"], and_no_more=False)
        assert not desk.pupils.strangers()
        for pupil in desk.pupils.all():
            here, there = (seen[name]["people"].get(pupil.id) for name in ("desk", "child"))
            results = {e["key"]: e for each in (here, there) if each for e in each["results"]}
            assert_results_kept(desk, pupil, results.values())


def test_a_new_laptop_collects_the_folders_results(seen):
    with opened("new") as laptop:
        merged = collect(laptop, Path("stick"))
        assert merged.new == len({p.name.rsplit("-", 2)[0] for p in Path().rglob("*.cardresult")})
        assert merged.new > 10 and not merged.faults


@pytest.mark.slow
def test_the_releases_spare_copy_stands_in_for_a_ruined_file(seen):
    shutil.copy("seen.json", Path("desk", FILE))
    with opened("desk") as desk:
        assert_everybody_kept(desk, seen["desk"]["people"])
