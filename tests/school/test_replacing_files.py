"""Windows refuses to replace a file while another laptop reads it."""

from pathlib import Path

import pytest

from cardtable.school.storage import files
from cardtable.words import Problem


@pytest.fixture
def being_read(tmp_path, monkeypatch):
    def being_read(refusals):
        left, replace = iter(range(refusals)), Path.replace

        def refusing(draft, path):
            if next(left, None) is not None:
                raise PermissionError(13, "Access is denied")
            return replace(draft, path)

        monkeypatch.setattr(Path, "replace", refusing)
        (tmp_path / "roster").write_text("old")
        return tmp_path / "roster"

    return being_read


def test_a_brief_refusal_is_waited_out(being_read):
    files.write_atomically(path := being_read(2), b"new")
    assert path.read_text() == "new"


def test_a_lasting_refusal_is_named_and_leaves_the_file_as_it_was(being_read, tmp_path):
    with pytest.raises(Problem, match="Access is denied"):
        files.write_atomically(being_read(99), b"new")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]
