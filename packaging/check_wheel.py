"""Checks that an installed wheel holds the typeface, every asset and every language."""

import sys
from pathlib import Path

from cardtable.resources import resource_folder
from cardtable.words import SOURCE_LANGUAGE, languages
from typeface import CHECKSUMS

ROOT = Path(__file__).resolve().parents[1]


def _files(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("[!.]*.*")}


def main() -> None:
    assets = resource_folder("assets")
    if assets == ROOT / "assets":
        sys.exit("This Python runs the checkout, not an installed wheel.")
    codes = {SOURCE_LANGUAGE, *(path.parents[1].name for path in ROOT.glob("i18n/*/*/*.po"))}
    missing = (_files(ROOT / "assets") - _files(assets)) | (codes - set(languages()))
    missing |= {*CHECKSUMS, "OFL.txt"} - _files(resource_folder("fonts"))
    if missing:
        sys.exit(f"The wheel lacks: {', '.join(sorted(missing))}")
    print(f"The wheel has {len(_files(assets))} assets and speaks {', '.join(languages())}.")


if __name__ == "__main__":
    main()
