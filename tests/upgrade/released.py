"""Unpacks a school that a release saved, and compares it with what is read today."""

import json
import tarfile
from contextlib import closing
from pathlib import Path

from cardtable.school.laptop import open_laptop


def unpack(version, folder):
    """Returns what that release read back from its own data."""
    with tarfile.open(Path(__file__).with_name(f"from-{version}.tar.xz")) as packed:
        for each in packed:
            (folder / each.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / each.name).write_bytes(packed.extractfile(each).read())
    return json.loads((folder / "seen.json").read_bytes())


def opened(name):
    return closing(open_laptop(Path(name)))


def as_it_was(now, then):
    """Today's value as JSON, without the keys that have been added since."""
    if hasattr(now, "_asdict") and isinstance(then, dict):
        now = now._asdict()
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_it_was(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list | tuple) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_it_was, now, then))
    return now


def assert_kept(now, then):
    assert as_it_was(now, then) == then
