"""The installer, the portable folder, the desktop entry, and the checks that guard dist/."""

import hashlib
import os
import shutil
import sys
import zipfile
from types import SimpleNamespace

import pytest
from PIL import Image

import checks
import linux
import package
import windows
from cardtable.games import GAMES
from cardtable.school.admin import read_admin
from cardtable.school.storage.notices import Notices
from msi import build_msi
from steps import BuildFailed, Machine, run


def needs(*programs):
    return pytest.mark.skipif(not all(map(shutil.which, programs)), reason=f"needs {programs}")


@pytest.fixture
def frozen(tmp_path):
    folder = tmp_path / "Cardtable"
    (folder / "_internal" / "Qt & co").mkdir(parents=True)
    for name in ("Cardtable.exe", "_internal/Qt & co/six-up.svg", "../cardtable.ico"):
        (folder / name).write_text(name)
    return folder


def installer(frozen, version):
    """Builds one, and returns a reader of its tables."""
    msi = frozen.parent / f"{version}.msi"
    build_msi(frozen, frozen.parent / "cardtable.ico", version, msi)
    return lambda table: [
        row.split("\t") for row in run("msiinfo", "export", msi, table).splitlines()[3:]
    ]


@needs("wixl", "msiinfo")
def test_the_installer_is_for_all_users_and_holds_every_file(frozen, tmp_path):
    rows = installer(frozen, "1.2.3")
    assert dict(rows("Property"))["ALLUSERS"] == "1"
    (shortcut,) = rows("Shortcut")
    assert shortcut[1:3] == ["ProgramMenuFolder", "Cardtable"]
    assert shortcut[8] == "", "ICE50 refuses an icon whose extension is not the program's"
    values = {row[2].removeprefix("Software\\Classes\\"): row[4] for row in rows("Registry")}
    for suffix in (".cardtable", ".cardlesson", ".cardgame"):
        assert values[rf"{values[suffix]}\shell\open\command"] == '"[INSTALLDIR]Cardtable.exe" "%1"'
    # An empty file name removes only a folder, and only an empty one.
    assert [row[2] for row in rows("RemoveFile")] == [""] * 3
    run("msiextract", "--directory", tmp_path / "out", tmp_path / "1.2.3.msi")
    (picture,) = (tmp_path / "out").rglob("Cardtable/_internal/Qt & co/six-up.svg")
    assert picture.read_text() == "_internal/Qt & co/six-up.svg"


@needs("wixl", "msiinfo")
def test_an_installer_replaces_its_own_version_and_older_ones(frozen):
    old, new = installer(frozen, "1.2.3"), installer(frozen, "1.2.9")
    was, now = dict(old("Property")), dict(new("Property"))
    assert was["ProductCode"] != now["ProductCode"]
    assert old("Component") == new("Component")
    ranges = {row[-1]: row[:3] for row in new("Upgrade")}
    assert ranges["OLDERFOUND"] == [was["UpgradeCode"], "0.0.0", "1.2.10"]
    assert ranges["NEWERFOUND"] == [was["UpgradeCode"], "1.2.9", ""]


@needs("wixl", "msiinfo")
def test_the_installer_deletes_no_firewall_rule_of_the_schools_own(frozen):
    rows = installer(frozen, "1.2.3")
    commands = {row[0]: row[3] for row in rows("CustomAction")}
    conditions = {row[0]: row[1] for row in rows("InstallExecuteSequence")}
    assert 'name="Cardtable room (added by the installer)" program=' in commands["DeleteRoomRules"]
    assert (
        "'*Query User*Cardtable.exe' | Where-Object Action -eq Block"
        in commands["DeleteBlockRules"]
    )
    changes = [name for name in commands if not name.startswith("Find")]
    assert len(changes) == 4 and all('NOT FIREWALL = "0"' in conditions[name] for name in changes)
    assert max(map(len, commands.values())) <= 255, "the width of the installer's column"


def test_the_portable_folder_keeps_its_data_beside_itself(frozen, tmp_path):
    windows.write_portable(frozen, tmp_path / "portable.zip")
    with zipfile.ZipFile(tmp_path / "portable.zip") as archive:
        archive.extractall(tmp_path / "stick")
    folder = tmp_path / "stick" / "Cardtable"
    assert (folder / "Cardtable.exe").exists()
    assert read_admin([folder / "cardtable.ini"], Notices()).data_folder == folder / "data"
    assert not (frozen / "cardtable.ini").exists(), "the installer must not hold it"


def test_windows_files_are_signed_only_with_a_key_that_is_named(monkeypatch):
    commands = []
    monkeypatch.setattr(windows, "run", lambda *command: commands.append(" ".join(command)))
    for name in ("KEY_VAULT", "KEY_NAME", "CERTIFICATE_THUMBPRINT"):
        monkeypatch.setenv(f"WINDOWS_{name}", "")
    windows.sign("a.msi")
    monkeypatch.setenv("WINDOWS_KEY_VAULT", "vault")
    with pytest.raises(BuildFailed, match="WINDOWS_KEY_NAME"):
        windows.sign("a.msi")
    monkeypatch.setenv("WINDOWS_KEY_NAME", "school")
    windows.sign("a.msi")
    (command,) = commands
    assert command.startswith("AzureSignTool sign -kvu vault -kvc school -kvm ")
    assert command.endswith(" a.msi")


@needs("desktop-file-validate")
def test_the_linux_folder_joins_the_menu_from_anywhere_and_leaves_it(frozen, tmp_path):
    folder, share = frozen.rename(tmp_path / "Élève's games $5"), tmp_path / "share"
    linux.add_desktop_files(tmp_path / "cardtable.ico", folder)
    run("desktop-file-validate", folder / "cardtable.desktop")
    run(folder / "add-to-menu.sh", env={"XDG_DATA_HOME": str(share)})
    entry = share / "applications" / "cardtable.desktop"
    assert run("desktop-file-validate", entry) == ""
    assert rf'''Exec="{tmp_path}/Élève's games \\$5/cardtable" %f''' in entry.read_text("utf-8")
    assert "*.cardlesson" in (share / "mime/packages/cardtable.xml").read_text()
    run(folder / "add-to-menu.sh", "--remove", env={"XDG_DATA_HOME": str(share)})
    assert not list(share.rglob("cardtable.*"))


def test_a_failing_self_test_fails_the_build_with_what_it_printed(tmp_path):
    class Failing(Machine):
        def run(self, *command):
            return super().run(sys.executable, "-c", "print('war:', 'FAILED'); exit(1)")

    with pytest.raises(BuildFailed, match="war: FAILED"):
        checks.self_test(Failing(), tmp_path, tmp_path)


def test_missing_or_blank_screenshots_fail_the_build(tmp_path):
    content = SimpleNamespace(run=lambda *command: "All is well.")
    with pytest.raises(BuildFailed, match="no picture"):
        checks.self_test(content, tmp_path, tmp_path)
    for game in GAMES:
        Image.new("RGB", (64, 64), "green").save(tmp_path / f"{game}.png")
    with pytest.raises(BuildFailed, match="blank"):
        checks.self_test(content, tmp_path, tmp_path)


def test_a_package_that_is_too_big_fails_the_build(tmp_path):
    (tmp_path / "a.msi").touch()
    os.truncate(tmp_path / "a.msi", 45_000_000)
    checks.check_size(tmp_path / "a.msi", windows.MOST_MEGABYTES)
    os.truncate(tmp_path / "a.msi", 45_000_001)
    with pytest.raises(BuildFailed, match="limit is 45 MB"):
        checks.check_size(tmp_path / "a.msi", windows.MOST_MEGABYTES)


def test_only_a_package_that_passed_is_in_dist_with_its_checksum(tmp_path, monkeypatch):
    name, dist = f"Cardtable-1.0.0-{package.THIS_SYSTEM}.zip", tmp_path / "dist"

    def build(work):
        (work / name).write_bytes(b"games")
        return [work / name]

    def build_and_fail(work):
        raise BuildFailed(build(work))

    monkeypatch.setattr(f"{package.THIS_SYSTEM}.build", build)
    package.package(package.THIS_SYSTEM, tmp_path / "work", dist)
    sums = dist / package.CHECKSUMS
    assert sums.read_text() == f"{hashlib.sha256(b'games').hexdigest()}  {name}\n"
    monkeypatch.setattr(f"{package.THIS_SYSTEM}.build", build_and_fail)
    with pytest.raises(BuildFailed):
        package.package(package.THIS_SYSTEM, tmp_path / "work", dist)
    assert list(dist.iterdir()) == [sums] and sums.read_text() == ""
