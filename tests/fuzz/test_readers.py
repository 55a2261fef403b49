"""A short run of each trial. `benchmarks/fuzz.py` makes the long one."""

import pytest
from hypothesis import HealthCheck, given, settings

from tests.fuzz import files, room, sealed
from tests.fuzz.school import a_laptop, school


@pytest.mark.slow
@pytest.mark.parametrize("trial", [*files.TRIALS, *sealed.TRIALS, *room.TRIALS])
def test_any_input_is_refused_clearly_or_can_be_used(trial):
    inputs, check = trial()

    @settings(max_examples=50, suppress_health_check=list(HealthCheck))
    @given(inputs)
    def attempt(case):
        check(case)

    attempt()


def test_the_trials_own_seals_and_signatures_are_valid():
    """Or no spoilt message would get as far as the code that uses it."""
    data = sealed.seal_bytes(sealed.sign_bytes(sealed.newer_orders()["pin"].encode()))
    with (
        sealed.folder_with(sealed.class_place() / "pin.cardclass", data) as folder,
        a_laptop(sealed.class_with_a_folder().joined) as laptop,
    ):
        sealed.sync_folder(laptop, folder)
        assert laptop.class_state.pin_digest(school().class_id) == "0" * 64
