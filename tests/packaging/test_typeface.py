"""Andika: fetched only when it is the true one, and insisted on by a package's self-test."""

import hashlib
import io
import sys
import tarfile

import pytest
from PySide6.QtGui import QFontDatabase

import typeface
from cardtable.art import fonts
from cardtable.ui import self_test
from cardtable.ui.driver import Stuck

FACES = {"Regular.ttf": b"thin letters", "Bold.ttf": b"thick letters"}


@pytest.fixture
def served(monkeypatch):
    """The files of the package that a stand-in for npm hands over."""
    files = dict(FACES)

    def pack(command, cwd, timeout):
        with tarfile.open(cwd / "andika.tgz", "w:gz") as packed:
            for name, data in files.items():
                member = tarfile.TarInfo(f"package/{name}")
                member.size = len(data)
                packed.addfile(member, io.BytesIO(data))

    sums = {name: hashlib.sha256(data).hexdigest() for name, data in FACES.items()}
    monkeypatch.setattr(typeface, "CHECKSUMS", sums)
    monkeypatch.setattr("shutil.which", lambda name, path=None: name)
    monkeypatch.setattr("subprocess.check_output", pack)
    return files


def test_it_is_fetched_with_its_licence_and_again_only_when_damaged(served, tmp_path):
    typeface.fetch(tmp_path)
    assert "SIL OPEN FONT LICENSE" in (tmp_path / "OFL.txt").read_text("utf-8")
    (tmp_path / "Bold.ttf").write_bytes(b"thi")
    typeface.fetch(tmp_path)
    served.clear()
    typeface.fetch(tmp_path)
    assert {path.name: path.read_bytes() for path in tmp_path.glob("*.ttf")} == FACES


def test_a_changed_or_incomplete_package_is_refused_whole(served, tmp_path):
    served["Bold.ttf"] = b"other letters"
    with pytest.raises(typeface.NoTypeface, match=r"wrong checksum: Bold\.ttf"):
        typeface.fetch(tmp_path)
    del served["Bold.ttf"]
    with pytest.raises(typeface.NoTypeface, match=r"could not be fetched.*Bold\.ttf"):
        typeface.fetch(tmp_path)
    assert not list(tmp_path.iterdir())


def test_without_npm_the_message_says_so(monkeypatch, tmp_path):
    monkeypatch.setattr("shutil.which", lambda name, path=None: None)
    with pytest.raises(typeface.NoTypeface, match="npm, which is not installed"):
        typeface.fetch(tmp_path)


@pytest.mark.parametrize(("faces", "complaint"), [(1, "lacks"), (2, "not drawn in Andika")])
def test_only_a_package_fails_its_self_test_in_a_stand_in(qapp, monkeypatch, faces, complaint):
    other = next(each for each in ("DejaVu Sans", "Arial") if QFontDatabase.hasFamily(each))
    monkeypatch.setattr(fonts, "_family", lambda: other)
    monkeypatch.setattr(self_test, "own_faces", lambda: faces)
    self_test._check_fonts()
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    with pytest.raises(Stuck, match=complaint):
        self_test._check_fonts()
