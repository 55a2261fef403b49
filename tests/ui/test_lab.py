from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog

from cardtable.games import GAMES, new_game
from cardtable.lab.experiment import Experiment, Kind
from cardtable.lab.questions import BIGGER_WINS
from cardtable.school.child.offers import inventions
from cardtable.school.inventions import delete_invention, keep_invention
from cardtable.school.laptop import open_laptop
from cardtable.school.lessons import Lesson, parse_lesson
from cardtable.school.notebook import new_place, pages, write_page
from cardtable.school.pupils import Name
from cardtable.ui.driver import KEYBOARD, TAP
from cardtable.ui.files import choose_new_file
from cardtable.ui.home import Home
from cardtable.ui.lab import prediction_step
from cardtable.ui.lab.mirror import Mirror
from cardtable.ui.open_file import open_file
from cardtable.ui.screens.gate import CodePad
from cardtable.words import Problem
from tests.school.folders import list_pupils
from tests.ui.lab_tour import press, run_to_the_end, tour
from tests.ui.tables import words_shown


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(prediction_step, "fresh_seed", lambda: 1)


@pytest.fixture
def threads(window):
    """In place of worker processes, which are slow to start."""
    with ThreadPoolExecutor(1) as window.workers:
        yield


def words(window, id):
    return window.sheet.pieces[id].look.text


def predict_a_small_war(driver, count):
    """Rules B have cards up to 3."""
    driver.reach("lab")
    press(driver, "kind:contrast", "game:war", "change:1", *["option:top:back"] * 7, "done")
    press(driver, "next", "predict:less", f"count:{count}")


@pytest.mark.parametrize("way", [TAP, KEYBOARD])
def test_a_class_predicts_tests_watches_and_keeps_its_game(window, driver, qtbot, request, way):
    driver.way = way
    if way == KEYBOARD:
        request.getfixturevalue("threads")
    predict_a_small_war(driver, 100)
    run_to_the_end(driver)
    results = window.top
    assert words(window, "headline") == "Rules B: Shorter games"
    assert words(window, "guess:outcome") == "That fits!"
    assert not results._timer.is_set
    press(driver, "try", "watch:longest", "to-end")
    match = window.top.host.match
    assert match.state.over
    assert len(match.moves) == max(row[0] for row in results.run.log[1])
    press(driver, "back", "keep")
    qtbot.keyClicks(window.text_boxes.by_id["name"], "<b>Tiny {war}")
    qtbot.keyClick(window.text_boxes.by_id["name"], Qt.Key.Key_Return)
    press(driver, "keep", "reply:0", "back", "back", "back", "back")
    window.go_home()
    assert not window.laptop.games.unfinished(), "a game that was watched is nobody's to continue"
    assert words(window, "invention:title") == "<b>Tiny {war}"
    press(driver, "invention", "computer")
    assert driver.screen.playback.game.options["top"] == 3


def test_a_question_that_cannot_be_answered_says_why(window, driver):
    games = (new_game("briscola"), new_game("briscola", None, {"points": True}))
    window.push(page := prediction_step.PredictionStep(window, Experiment(Kind.CONTRAST, games)))
    driver.press(f"question:{BIGGER_WINS.key}")
    assert "The scores count different things" in str(words_shown(window))
    assert page.experiment.question is not BIGGER_WINS


def test_the_changed_rule_is_marked_on_both_sides(window, driver):
    predict_a_small_war(driver, 10)
    driver.press("back")
    marked = [id for id in window.sheet.pieces if id.endswith(":mark")]
    assert marked == ["rules:0:top:mark", "rules:1:top:mark"]
    assert str(window.sheet.described["rules:1:top"][1]) == "Highest card: 3 (changed)"


def test_nothing_is_played_without_a_prediction_for_this_question(window, driver):
    driver.reach("lab")
    press(driver, "ready:lowest-wins", "next")
    assert "run" not in window.sheet.targets
    driver.press("predict:same")
    assert "run" in window.sheet.targets
    driver.press("question:wars")
    assert "run" not in window.sheet.targets


def test_stop_keeps_what_came_in_and_play_more_goes_on(window, driver, threads):
    predict_a_small_war(driver, 5000)
    driver.press("run")
    results, run = window.top, window.top.run
    driver.press("stop")
    assert (run.games, run.running) == (0, False)
    assert "try" not in window.sheet.targets
    window.grab()
    driver.press("more")
    driver.wait_for(lambda: run.games >= 20)
    assert "finding" not in window.sheet.pieces, "no verdict while the games come in"
    driver.press("stop")
    assert not results._timer.is_set
    assert words(window, "played") == f"{run.games} games with each set of rules"
    driver.press("more")
    driver.key(Qt.Key.Key_F9)
    assert not results._timer.is_set
    driver.key(Qt.Key.Key_F9)
    assert results._timer.is_set
    driver.press("back")
    assert not results._timer.is_set


def test_the_games_are_played_when_no_worker_can_start(window, driver):
    class NoWorkers(ThreadPoolExecutor):
        def submit(self, *arguments):
            raise OSError

    window.workers = NoWorkers()
    predict_a_small_war(driver, 10)
    run_to_the_end(driver)
    assert window.top.run.games == 10


def test_playing_the_new_rules_leads_back_to_the_results(window, driver, threads):
    predict_a_small_war(driver, 10)
    run_to_the_end(driver)
    results = window.top
    press(driver, "try", "computer")
    assert driver.screen.playback.game.options["top"] == 3
    press(driver, "home", "close")
    assert window.top is results


@pytest.mark.parametrize(("id", "start"), [("pdf", b"%PDF"), ("csv", b"\xef\xbb\xbfRules")])
def test_files_are_saved_only_behind_the_gate(
    window, driver, threads, monkeypatch, tmp_path, id, start
):
    path = tmp_path / f"saved.{id}"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *given: (str(path), ""))
    predict_a_small_war(driver, 10)
    run_to_the_end(driver)
    press(driver, "report", id)
    assert isinstance(window.top, CodePad)
    assert not path.exists()
    driver.press("close")
    window.unlocked = True
    driver.press(id)
    assert path.read_bytes().startswith(start)
    assert not window.unlocked


def test_an_invention_prints_as_a_rule_sheet(window, driver, laptop, monkeypatch, tmp_path):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *given: (str(tmp_path / "it"), ""))
    keep_invention(laptop, "Low War", new_game("war", 2, {"lowest_wins": True}))
    driver.reach("lab")
    press(driver, "inventions")
    window.unlocked = True
    driver.press("invention:0:print")
    assert (tmp_path / "it.pdf").read_bytes().startswith(b"%PDF")


def test_an_invention_lasts_until_it_is_deleted(window, driver, laptop):
    game = new_game("dernier", 4, {"effects": {"5": "again"}})
    keep_invention(laptop, "  High   five ", game)
    for taken in ("high FIVE", " ", "Dernier"):
        with pytest.raises(Problem):
            keep_invention(laptop, taken, new_game("war"))
    with closing(open_laptop(laptop.folder)) as next_day:
        (kept,) = inventions(next_day)
    assert (kept.name, kept.game.players, kept.game.options) == ("High five", 4, game.options)
    driver.reach("lab")
    press(driver, "inventions", "invention:0:delete", "reply:0")
    assert inventions(laptop)
    press(driver, "invention:0:delete", "reply:1")
    assert not inventions(laptop)


def test_every_chart_on_the_tour_has_words_for_a_screen_reader(window, threads):
    charts = 0
    for _ in tour(window):
        if "chart" in window.sheet.pieces and "words" in window.sheet.targets:
            charts += 1
            assert window.sheet.described["chart"][1].count("With “") >= 2
    assert charts >= 8
    assert isinstance(window.top, Home)


def test_a_child_invents_plays_names_and_sends_a_game(window, driver, qtbot, monkeypatch, tmp_path):
    press(driver, "invent", "game:war", "option:lowest_wins:True")
    assert "card:lowest_wins:mark" in window.sheet.pieces
    driver.press("computer")
    assert driver.screen.playback.game.options["lowest_wins"]
    press(driver, "home", "keep")
    qtbot.keyClicks(window.text_boxes.by_id["name"], "Low")
    press(driver, "picture:dragon", "rule")
    qtbot.keyClicks(window.text_boxes.by_id["rule"], "Roar when you win")
    press(driver, "keep", "reply:0", "back")
    assert words(window, "invention:title") == "Low"
    (kept,) = inventions(window.laptop)
    assert (kept.picture, kept.own_rule) == ("dragon", "Roar when you win")
    assert parse_lesson(Lesson(activities=(kept,)).to_json().encode()).activities[0].own_rule

    path = tmp_path / "sent.cardgame"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *given: (str(path), ""))
    driver.reach("lab")
    driver.press("inventions")
    window.unlocked = True
    driver.press("invention:0:file")
    open_file(window, path)
    assert len(inventions(window.laptop)) == 1, "the same game is not kept twice"
    delete_invention(window.laptop, "Low")
    keep_invention(window.laptop, "Low", new_game("scopa"))
    open_file(window, path)
    own, sent = inventions(window.laptop)
    assert own.game.name == "scopa"
    assert sent.to_json() == kept.to_json() | {"name": "Low 2"}
    path.write_text('{"format": 1, "game": "war"}')
    open_file(window, path)
    assert "versions" in window.sheet.caption


@pytest.mark.parametrize("name", GAMES)
def test_every_rule_of_every_game_has_a_picture_card(window, driver, name):
    press(driver, "invent", f"game:{name}")
    cards = set(window.sheet.pieces)
    if "page:next" in window.sheet.targets:
        driver.press("page:next")
    cards |= set(window.sheet.pieces)
    assert {f"card:{option.key}:picture" for option in GAMES[name].declared} <= cards


def test_an_experiment_is_kept_with_all_that_the_class_added(window, driver, qtbot, threads):
    predict_a_small_war(driver, 10)
    press(
        driver, "vote", "predict:more", "digit:1", "digit:2", "ok", "predict:same", "digit:3", "ok"
    )
    run_to_the_end(driver)
    assert words(window, "guess:label") == "12 of 15 hands said"
    assert words(window, "guess:words") == "Longer games"
    run, verdict = window.top.run, words(window, "detail")
    press(driver, "by-hand", "digit:9", "digit:0", "add", "digit:7", "add", "take-back", "close")
    assert words(window, "detail") == verdict
    chart = window.sheet.described["chart"][1]
    assert chart.endswith("Played with paper cards: 90")
    assert "give or take" not in chart
    driver.press("margins")
    assert "give or take" in window.sheet.described["chart"][1]
    press(driver, "report", "explanation")
    box = window.text_boxes.by_id["explanation"]
    qtbot.keyClicks(box, "One")
    qtbot.keyClick(box, Qt.Key.Key_Return)
    box.insertPlainText("x" * 700)
    qtbot.keyClick(box, Qt.Key.Key_Escape)
    with closing(open_laptop(window.laptop.folder)) as after_a_power_cut:
        ((_, page),) = pages(after_a_power_cut)
    assert page["explanation"] == "One\n" + "x" * 596
    driver.reach("lab")
    press(driver, "notebook", "entry:0:open")
    assert window.sheet.described["chart"][1] == chart
    assert (window.top.run.log, window.top.run.notes) == (run.log, run.notes)
    driver.press("more")
    driver.wait_for(lambda: "more" in window.sheet.targets)
    driver.press("back")
    assert [page["games"] for _, page in pages(window.laptop)] == [100]
    press(driver, "entry:0:delete", "reply:1")
    assert not window.laptop.database.read("SELECT * FROM settings WHERE name LIKE 'notebook%'")


def test_a_damaged_page_of_the_notebook_says_so(window, driver, laptop):
    write_page(laptop, new_place(laptop), {"kind": 7})
    driver.reach("lab")
    driver.press("notebook")
    assert words(window, "entry:0:name") == "This page of the notebook cannot be read."


def test_a_damaged_page_of_a_lessons_investigation_says_so(window, driver, laptop):
    window.sign_in([laptop.pupils.add_child("Ada", "fox", 8)])
    laptop.set_lesson(Lesson(title="?", investigation="targets"))
    write_page(laptop, new_place(laptop), {"kind": 7, "lesson": laptop.lesson.id})
    window.go_home()
    driver.press("investigate")
    assert window.sheet.caption == "This page of the notebook cannot be read."


@pytest.mark.parametrize(("deck", "low"), [("oiler", 0), ("standard", 1)])
def test_the_mirror_swaps_the_ends_of_the_deck_in_use(window, deck, low):
    window.push(Mirror(window, new_game("war", 2, {"deck": deck, "top": 5, "turn_limit": 5})))
    assert f"{low} swaps with 5, {low + 1} with 4" in window.sheet.caption


def test_going_back_to_change_a_rule_keeps_what_was_typed(window, driver, qtbot):
    press(driver, "invent", "game:war", "keep")
    qtbot.keyClicks(window.text_boxes.by_id["name"], "Low")
    press(driver, "picture:dragon", "rule")
    qtbot.keyClicks(window.text_boxes.by_id["rule"], "Roar")
    press(driver, "back", "option:lowest_wins:True", "keep", "keep")
    (kept,) = inventions(window.laptop)
    assert (kept.name, kept.picture, kept.own_rule) == ("Low", "dragon", "Roar")
    assert kept.game.options["lowest_wins"]
    driver.press("reply:1")
    assert isinstance(window.top, CodePad), "its sheet is printed behind the gate"


def test_the_rules_of_an_invention_have_its_name_and_its_own_rule(window, driver, laptop):
    keep_invention(laptop, "Low", new_game("briscola"), own_rule="Roar")
    window.go_home()
    press(driver, "invention", "rules")
    assert "How to play Low" in [str(said) for _, said in window.sheet.described.values()]
    assert window.sheet.spoken.endswith("Our own rule: Roar")


def test_a_question_that_plays_on_says_why(window, driver, threads):
    driver.reach("lab")
    press(driver, "ready:lowest-wins", "next", "predict:same", "run")
    driver.wait_for(lambda: window.top.run.wanted > 100)
    assert words(window, "headline") == "Too close to tell, so we play on."
    press(driver, "stop", "report")
    assert window.focusWidget() is window.text_boxes.by_id["explanation"]


@pytest.mark.parametrize("merged_first", [False, True])
def test_a_deleted_pupil_leaves_a_partners_page(window, driver, laptop, threads, merged_first):
    list_pupils(laptop, [Name(each, "", "2B") for each in ("Ada", "Benno", "Ben")])
    named = {pupil.given: pupil for pupil in laptop.pupils.all()}
    laptop.sign_in([named["Ada"], named["Benno"]])
    window.go_home()
    predict_a_small_war(driver, 10)
    run_to_the_end(driver)
    window.go_home()
    gone = named["Benno"].id
    if merged_first:
        laptop.pupils.merge(gone, named["Ben"].id)
        gone = named["Ben"].id
    assert [page["names"] for _, page in pages(laptop)] == ["Ada, Benno"]
    laptop.pupils.delete([gone])
    ((_, page),) = pages(laptop)
    assert (page["names"], page["pupils"]) == ("Ada", [named["Ada"].id])


def test_without_a_documents_folder_files_are_saved_at_home(window, monkeypatch, tmp_path):
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path / "missing"))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda _, title, start, kind: (start, ""))
    assert choose_new_file(window, "sheet", ".pdf").parent == Path.home()


def test_a_rule_for_four_says_so_to_two(window, driver):
    press(driver, "invent", "game:briscola")
    assert words(window, "option:pairs") == "Only with 4 players."


def test_a_kept_game_is_changed_in_place_or_kept_again_under_a_new_name(window, driver, qtbot):
    laptop = window.laptop
    keep_invention(laptop, "Other", new_game("scopa"))
    keep_invention(laptop, "Low", new_game("war"), "dragon", "Roar")
    driver.reach("lab")
    press(driver, "inventions", "invention:0:change", "option:lowest_wins:True", "keep", "keep")
    _, low = inventions(laptop)
    assert (low.name, low.picture, low.own_rule) == ("Low", "dragon", "Roar")
    assert low.game.options["lowest_wins"]

    press(driver, "reply:0", "back", "invention:0:change")
    assert "card:lowest_wins:mark" in window.sheet.pieces
    driver.press("keep")
    name = window.text_boxes.by_id["name"]
    name.selectAll()
    qtbot.keyClicks(name, "Other")
    driver.press("keep")
    assert [each.game.name for each in inventions(laptop)] == ["scopa", "war"]
    name.selectAll()
    qtbot.keyClicks(name, "Lower")
    driver.press("keep")
    assert [each.name for each in inventions(laptop)] == ["Other", "Low", "Lower"]


def test_an_invention_that_is_continued_keeps_its_name_and_rule(window, driver, laptop):
    keep_invention(laptop, "Low", new_game("war", 2, {"lowest_wins": True}), own_rule="Roar")
    window.go_home()
    press(driver, "invention", "computer")
    driver.step()
    window.go_home()
    press(driver, "invention", "continue")
    assert driver.screen.title == "Low"
    driver.screen.show_rules()
    assert window.sheet.spoken.endswith("Our own rule: Roar")
