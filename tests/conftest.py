import os
import sys
from contextlib import closing
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from cardtable.cli import tune_garbage_collection
from cardtable.school.laptop import open_laptop
from cardtable.words import set_language
from tests.loopback import keep_to_loopback
from tests.school.folders import CLASS_CODES

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"  # tests leave the power settings alone
os.environ.setdefault("QT_LOGGING_RULES", "qt.multimedia.*=false")
if sys.platform == "darwin":  # off screen, Qt asks for "Sans Serif", and warns that a Mac has none
    os.environ["QT_LOGGING_RULES"] += ";qt.qpa.fonts.warning=false"
if windows := os.environ.get("WINDIR"):  # where Qt, off screen, finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", rf"{windows}\Fonts")

keep_to_loopback()
tune_garbage_collection()

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def stand_in_font(request):
    """TEST_FONT="DejaVu Sans" draws every text in that family, as on a machine without Andika."""
    if family := os.environ.get("TEST_FONT"):
        from PySide6.QtGui import QFontDatabase

        request.getfixturevalue("qapp")
        assert QFontDatabase.hasFamily(family), f"{family} is not installed"
        patch = request.getfixturevalue("monkeypatch")
        patch.setattr("cardtable.art.fonts._family", lambda: family)


@pytest.fixture(autouse=True)
def english():
    set_language("en")
    yield
    set_language("en")


@pytest.fixture(autouse=True)
def same_fresh_seeds(monkeypatch):
    """A test gets the same deals at every run."""
    chance = SimpleNamespace(randbelow=Random(0).randrange)
    monkeypatch.setattr("cardtable.play.starting.secrets", chance)


@pytest.fixture
def laptop(tmp_path):
    with closing(open_laptop(tmp_path / "data")) as laptop:
        yield laptop


@pytest.fixture
def window(qtbot, laptop):
    """Home, on the smallest screen supported, with no waits and no animation."""
    from cardtable.ui.access.voice import Voice
    from cardtable.ui.home import Home
    from cardtable.ui.window import Window

    window = Window(laptop, Home, "en")
    window.instant = True
    window.voice = Voice("mock")
    window.apply_settings()
    window.resize(1024, 600)
    # A kiosk would refuse to close, and its timers would ring in a later test.
    qtbot.addWidget(window, before_close_func=lambda each: setattr(each, "unlocked", True))
    window.show()
    # Most tests leave Home at once, so it is not painted until the test has begun.
    window.setUpdatesEnabled(False)
    window.has_painted = True
    return window


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_call(item):
    if window := getattr(item, "funcargs", {}).get("window"):
        window.setUpdatesEnabled(True)


@pytest.fixture
def driver(window):
    from cardtable.ui.driver import Driver

    return Driver(window)


@pytest.fixture(autouse=True)
def no_class_codes_from_other_tests():
    CLASS_CODES.clear()
