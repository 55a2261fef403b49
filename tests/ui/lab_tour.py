"""Visits every screen of the rule lab, with real results."""

from cardtable.ui.driver import Driver


def run_to_the_end(driver):
    driver.press("run")
    driver.wait_for(lambda: "stop" not in driver.window.sheet.targets)


def press(driver, *ids):
    for id in ids:
        driver.press(id)


def tour(window):
    """From Home on an empty laptop, and back there. Yields a name at each stop."""
    driver = Driver(window)
    driver.reach("lab")
    yield "lab-entrance"
    driver.press("inventions")
    yield "lab-no-inventions"
    press(driver, "back", "notebook")
    yield "lab-empty-notebook"
    press(driver, "back", "kind:contrast")
    yield "lab-games"
    press(
        driver, "game:war", "change:1", *["option:top:back"] * 7, "option:lowest_wins:True", "done"
    )
    yield "lab-contrast-rules"
    press(driver, "next", "question:skill")
    yield "lab-predict-skill"
    press(driver, "question:moves", "vote", "predict:less", "digit:1", "digit:4")
    yield "lab-hands"
    press(driver, "ok", "predict:same", "digit:9", "ok", "count:100")
    yield "lab-contrast-predict"
    driver.press("run")
    yield "lab-playing"
    driver.wait_for(lambda: "stop" not in window.sheet.targets)
    yield "lab-contrast-lengths"
    press(driver, "by-hand", "digit:6", "digit:0", "add", "digit:8")
    yield "lab-paper-games"
    press(driver, "close", "margins")
    yield "lab-contrast-margins"
    press(driver, "margins", "question:margin")
    yield "lab-contrast-unlike"
    press(driver, "mirror", "step", "step")
    yield "lab-mirror"
    press(driver, "back", "question:moves", "words")
    yield "lab-contrast-words"
    press(driver, "words", "question:seats")
    yield "lab-contrast-seats"
    driver.press("question:first_wins")
    yield "lab-contrast-going-first"
    press(driver, "by-hand", "outcome:1", "outcome:0")
    yield "lab-paper-wins"
    press(driver, "done", "report")
    window.text_boxes.by_id["explanation"].insertPlainText("Fewer cards.\nSo it ends sooner.")
    yield "lab-explain"
    press(driver, "back", "try")
    yield "lab-try"
    driver.press("watch:shortest")
    yield "lab-watch"
    press(driver, "back", "computer")
    yield "lab-table"
    press(driver, "home", "keep", "keep")
    yield "lab-name"
    window.text_boxes.by_id["name"].insert("Tiny War")
    driver.press("keep")
    yield "lab-kept"
    press(driver, "reply:0", "back", "back", "back", "inventions")
    yield "lab-inventions"
    driver.press("invention:0:delete")
    yield "lab-delete"
    press(driver, "reply:1", "invent", "game:war", "option:lowest_wins:True")
    yield "lab-workshop"
    press(driver, "back", "back", "notebook")
    yield "lab-notebook"
    driver.press("back")
    for name, start, guess in (
        ("sweep", ["ready:targets"], "predict:3"),
        ("powers", ["ready:powers"], "predict:more"),
        ("seats", ["ready:seats"], "predict:same"),
        ("many", ["kind:generalisation", "game:dernier"], "predict:mixed"),
        ("grid", ["kind:fusion", "game:one-two-three"], "predict:3"),
    ):
        press(driver, *start)
        yield f"lab-{name}-rules"
        press(driver, "next", guess, "count:10")
        yield f"lab-{name}-predict"
        run_to_the_end(driver)
        yield f"lab-{name}-results"
        driver.press("words")
        yield f"lab-{name}-words"
        if name == "sweep":
            press(driver, "report", "why")
            yield "lab-count-the-ways"
            press(driver, "back", "back")
        press(driver, "back", "back", "back")
    press(driver, "back", "back")
