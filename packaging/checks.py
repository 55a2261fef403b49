"""Checks every package before it is put in dist/."""

from pathlib import Path

from PIL import Image

from cardtable.games import GAMES
from steps import Machine, require

MEGABYTE = 1_000_000
_FEWEST_COLOURS = 50


def self_test(machine: Machine, program: Path, screenshots: Path) -> None:
    """The pictures are checked too: they are all that a windowed program has to show."""
    report = machine.run(program, "self-test", "--screenshots", screenshots)
    print(report, end="", flush=True)
    require("speech engines: none" not in report, "The package has no speech plugin.")
    for game in GAMES:
        path = screenshots / f"{game}.png"
        require(path.exists(), f"The self-test left no picture of {game}.")
        with Image.open(path) as picture:
            require(picture.getcolors(_FEWEST_COLOURS) is None, f"{path} is blank.")


def check_size(package: Path, megabytes: int) -> None:
    size = package.stat().st_size / MEGABYTE
    require(size <= megabytes, f"{package.name} is {size:.1f} MB. The limit is {megabytes} MB.")
