"""A trial for each kind of file or typed text. Each returns its inputs and what to do with one."""

import gzip
import io
import json
import zipfile
from argparse import Namespace
from contextlib import closing, contextmanager, redirect_stderr, redirect_stdout, suppress
from datetime import date
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import evolve
from hypothesis import strategies as st

from cardtable.coach.skills import Skill
from cardtable.commands import UsageError, complain, explain, game_arguments, parser
from cardtable.engine.record import parse_record
from cardtable.games import GAMES
from cardtable.lab.confidence_interval import Finding
from cardtable.lab.investigations import INVESTIGATIONS
from cardtable.lab.notebook_pages import games_of, page_of, run_from
from cardtable.lab.run import ExperimentRun
from cardtable.lab.verdict import judge
from cardtable.school import inventions, lab_work, restoring
from cardtable.school.admin import read_admin
from cardtable.school.autosave import GameAutosave
from cardtable.school.child.prepared_games import take_up
from cardtable.school.class_code import CODE_LENGTH, read_codes
from cardtable.school.class_lists.class_list import ImportRow
from cardtable.school.class_lists.list_files import list_of_bytes
from cardtable.school.class_lists.reimport import plan_import
from cardtable.school.class_messages import Mistake, Plan, Status, decode, encode
from cardtable.school.classes import Role
from cardtable.school.lessons import first_check, parse_lesson
from cardtable.school.reports import mistakes
from cardtable.school.reports.exercises import exercises, parse_facts
from cardtable.school.result_files import Work
from cardtable.school.sealing import tidy_recovery_code
from cardtable.school.storage.notices import Notices
from cardtable.school.storage.settings import StoredSetting
from cardtable.school.sync import backups, homework, inbox, outbox
from cardtable.school.units.catalogue import PLANS
from cardtable.school.years import main_skills
from cardtable.words import set_language
from tests.damage import damaged, garbled, spoilt
from tests.fuzz.school import (
    INVENTION,
    INVESTIGATION,
    a_desk,
    a_laptop,
    laptop_from,
    play,
    refusable,
    school,
)

TESTS = Path(__file__).parents[1]


@contextmanager
def _on_disk(data):
    with TemporaryDirectory() as folder:
        (path := Path(folder, "file")).write_bytes(data)
        yield path


def _about_the_pupil(*, work):
    found = outbox.all_about(school().desk, school().pupil)
    return [each for each in found if isinstance(each, Work) == work]


def records():
    def check(data):
        with a_desk() as desk, refusable():
            host = take_up(parse_record(data))
            host.on_change.append(GameAutosave(desk, host).save_now)
            play(host, 3)
            assert take_up(parse_record(host.record().to_json().encode())).key == host.key

    return spoilt(*school().records), check


def lessons():
    def check(data):
        with refusable():
            lesson = parse_lesson(data)
            assert parse_lesson(lesson.to_json().encode()).mark == lesson.mark
            with a_desk() as desk:
                desk.set_lesson(lesson)

    unit = evolve(PLANS[next(reversed(PLANS))].lesson(), versions={school().pupil.id: "easier"})
    set_for_home = evolve(unit, homework=True, amount=2, due=date(2027, 3, 9), id="b" * 16)
    others = unit, set_for_home, first_check(main_skills(3)), INVESTIGATION
    return spoilt(*(each.to_json() for each in (school().lesson, *others))), check


def invented_games():
    def check(data):
        with _on_disk(data) as path, a_desk() as desk, refusable():
            kept = inventions.welcome_invention(desk, inventions.read_invention(path))
            desk.set_lesson(None)
            assert kept.name in desk.school_settings.inventions

    return spoilt(inventions.invention_file(INVENTION).decode()), check


def _message(data):
    with refusable():
        message = decode(data)
        encode(decode(encode(message)))
        with a_desk() as desk:
            inbox.apply(desk, message)
            desk.set_lesson(None)
        for slip in message.mistakes if isinstance(message, Status) else ():
            assert str(mistakes.told(slip.operation, slip.operands, slip.said))


def sent_results():
    """Of sittings that the desk has not seen, as today's laptops and the first release's write."""
    texts = []
    for work in _about_the_pupil(work=True):
        fields = json.loads(encode(work)) | {"key": work.result.key[::-1]}
        texts += [
            json.dumps(fields),
            json.dumps(fields | {"questions": [], "answers": OLD_ANSWERS}),
        ]
    return texts


OLD_ANSWERS = [
    {"id": f"answer0{at}", "at": 10**9, "operation": sign, "operands": "9 6"}
    | {"correct": False, "helped": False}
    for at, sign in enumerate(("+", "x", "more"))
]


def results():
    return spoilt(*sent_results()), _message


def sent_profiles():
    (profile,) = _about_the_pupil(work=False)
    newer = {name: e._replace(counter=e.counter + 99) for name, e in profile.settings.items()}
    setups = json.loads(newer["setups"][1])
    each = [{"setups": StoredSetting(999, json.dumps({name: setups[name]}))} for name in GAMES]
    return [encode(profile._replace(settings=settings)).decode() for settings in (newer, *each)]


def profiles():
    return spoilt(*sent_profiles()), _message


def investigations_work():
    with closing(laptop_from(school().saved)) as laptop:
        laptop.class_state.issue(Plan(school().class_id, (INVESTIGATION,)))
        laptop.look_for_lesson()
        laptop.sign_in([school().pupil])
        lab_work.note_prediction(laptop, 2)
        lab_work.note_explanation(laptop, "There are more pairs.")
        lab_work.note_invention(laptop, INVENTION)
        assert all(lab_work.work_in(laptop.database, school().pupil.id, INVESTIGATION))
        profile = outbox.profile_of(laptop, school().pupil.id)
    parts = {name: each for name, each in profile.settings.items() if name.startswith("lab_")}
    return spoilt(encode(profile._replace(settings=parts)).decode()), _message


def sent_status():
    pupil = school().pupil.id
    slips = (
        Mistake(pupil, "crossing-ten", "+", (8, 5), ("12", "7y")),
        Mistake(pupil, "", "thirds", (4,), ()),
    )
    return encode(
        Status(school().class_id, "laptop01", "Lab", (pupil,), "war", mistakes=slips)
    ).decode()


def statuses():
    return spoilt(sent_status()), _message


def rosters_and_plans():
    """On a pupil's laptop, and from another desk on the class's own."""
    orders = outbox.desk_messages_for(school().desk, school().class_id)
    gone = {"a" * 16: "", "b" * 16: school().pupil.id}
    roster = orders[0]._replace(gone=gone, absorbed=("c" * 16,))
    texts = (encode(each._replace(counter=99)).decode() for each in (roster, *orders[1:]))

    def check(data):
        _message(data)
        with a_desk() as laptop, refusable():
            laptop.classes.change(school().class_id, role=Role.FOLLOWED)
            inbox.apply(laptop, decode(data))

    return spoilt(*texts), check


def _bundles(lines):
    def with_one_spoilt(at):
        joined = lambda line: b"\n".join([*lines[:at], line, *lines[at + 1 :]])  # noqa: E731
        return damaged(lines[at]).map(joined)

    inside = st.integers(0, len(lines) - 1).flatmap(with_one_spoilt)
    pack = partial(gzip.compress, mtime=0)
    return st.one_of(
        inside.map(pack), inside.map(pack), garbled(pack(b"\n".join(lines))), st.binary()
    )


def class_backups():
    lines = gzip.decompress(backups.backup(school().desk, school().class_id)).splitlines()

    def check(data):
        with _on_disk(data) as path, a_laptop() as laptop:
            restored = None
            with refusable():
                restored = restoring.restore(laptop, path)
            assert restored or not laptop.classes.all(), "a refused file has changed the laptop"
            with a_desk() as desk, refusable():
                restoring.restore(desk, path, [e.id for e in restoring.deleted_since(desk, path)])

    return _bundles(lines[:11]), check


def homework_files():
    def check(data):
        with _on_disk(data) as path, a_desk() as desk, refusable():
            assert homework.hand_in(desk, path)

    return _bundles([each.encode() for each in sent_results()[:4]]), check


@st.composite
def _with_a_part_garbled(draw, workbook):
    """A changed byte of the whole would get no further than the archive's checksum."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook)) as old, zipfile.ZipFile(copy, "w") as new:
        chosen = draw(st.sampled_from(old.namelist()))
        for name in old.namelist():
            new.writestr(name, draw(garbled(old.read(name))) if name == chosen else old.read(name))
    return copy.getvalue()


def class_lists():
    files = [path.read_bytes() for path in sorted((TESTS / "class-lists").rglob("*.*"))]
    workbooks = st.sampled_from([each for each in files if each.startswith(b"PK")])

    def check(data):
        with refusable():
            found = list_of_bytes(data)
            assert all(map(str, (*found.guesses, found.why_empty)))
            rows = [ImportRow(*each) for each in found.entries()]
            assert all(
                row.given and row.given.encode() and row.family.encode() + b"." for row in rows
            )
            plan_import(rows, [school().pupil])

    texts = st.sampled_from(files).flatmap(garbled).flatmap(garbled)
    return texts | workbooks.flatmap(_with_a_part_garbled) | st.binary(), check


def administrators_files():
    whole = (
        b"[school]\r\ndata_folder = ~/%PATH%/$$ ; kept\nclass_folder = 'K:\\2B'\nlanguage = fr-CA\n"
        b"games = war, six-up\nkiosk = yes\nrooms = no\nroom = desk.local:24816\n"
        b"class_code = fox-owl-frog-bear-cat-pig\n"
    )

    def check(data):
        with _on_disk(data) as path:
            admin = read_admin([path], notices := Notices())
        assert set(admin.games) <= set(GAMES) and admin.room.isascii()
        assert all(str(each).isprintable() for each in notices.take())

    return garbled(whole).flatmap(garbled) | st.binary(), check


def notebook_pages():
    texts = []
    for _, experiment in list(INVESTIGATIONS.values())[:4]:
        run = ExperimentRun(experiment, Finding.SAME, 1)
        run.notes.hands[Finding.SAME] = 3
        run.notes.paper.append((experiment.question.measure.key, 0, 4.0))
        run.advance_here()
        texts.append(json.dumps({**page_of(run), "log": games_of(run)}))

    def check(data):
        page = json.loads(data)
        with refusable():
            run = run_from(page, str(page.get("log", "")))
            assert str(run.experiment.heading) and json.dumps(page_of(run))
            if run.games:
                judge(run.experiment, run.samples, run.experiment.question)

    return st.sampled_from(texts).flatmap(damaged), check


def typed_facts():
    def check(text):
        with refusable():
            assert exercises(
                Skill.OTHER if parse_facts(text) else next(iter(Skill)), parse_facts(text), 0
            )

    return st.text("0123456789+-x×−,; ²٣", max_size=14) | st.text(), check


def facts_to_explain():
    def check(case):
        with redirect_stdout(io.StringIO()) as shown, suppress(UsageError):
            explain.run(Namespace(facts=[case[0]], said=case[1], json=case[2]))
            assert shown.getvalue()

    number = (st.integers(-13, 24) | st.integers(-9999, 9999)).map(str)
    facts = st.builds(str.join, st.sampled_from("+-x/"), st.lists(number, min_size=2, max_size=4))
    fractions = st.builds("{}/{}vs{}/{}".format, *[st.integers(0, 13)] * 4)
    said = st.none() | st.integers(-999_999, 999_999)
    return st.tuples(facts | fractions | st.text(), said, st.booleans()), check


def typed_codes():
    """A recovery code at the desk, and a class's pictures as words."""
    keys, id = school().desk.keys, school().class_id
    code, words = keys.recovery_code(id), keys.class_code(id)

    def check(data):
        text = data.decode(errors="replace")
        assert keys.is_recovery_code(id, text) == (tidy_recovery_code(text) == code)
        with refusable():
            assert all(len(each) == CODE_LENGTH for each in read_codes(text))

    return garbled(code.lower().encode()) | garbled(words.encode()), check


def command_lines():
    words = (
        "play simulate print pupils replay war whist rules import --set --seats --players --seed"
    )
    words += " --games --lang --data-dir -o --level fr 2 -1 human,easy top=4 top=[ = ² a.cardtable"
    words += " explain --said next progress --since 2027-02-30"

    def check(line):
        try:
            given = parser.parse(line)
            if getattr(given, "game", None):
                game_arguments.chosen_game(given, ["human", "easy"])
        except UsageError as error:
            with redirect_stderr(io.StringIO()) as said:
                complain(str(error))
            assert len(said.getvalue().splitlines()) == 1
        finally:
            set_language("en")

    word = st.sampled_from(words.split()) | st.text(st.characters(exclude_characters="-\0"))
    start = st.sampled_from([["play", "war"], ["simulate", "whist"], ["print", "rules"], []])
    return st.builds(list.__add__, start, st.lists(word, max_size=5)), check


TRIALS = (
    *(records, lessons, invented_games, results, profiles, statuses, rosters_and_plans),
    *(class_backups, homework_files, class_lists, administrators_files, notebook_pages),
    *(investigations_work, typed_facts, facts_to_explain, typed_codes, command_lines),
)
