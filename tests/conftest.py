import os

import pytest
from hypothesis import HealthCheck, settings

from cardtable.words import set_language

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def english():
    set_language("en")
    yield
    set_language("en")
