"""The Mac build, as far as it can go without a Mac: its commands are recorded, not run."""

import plistlib
import struct

import pytest

import macos
from steps import BuildFailed

INTEL, APPLE = 0x01000007, 0x0100000C
SIGNING = {
    "MACOS_APP_IDENTITY": "for apps",
    "MACOS_INSTALLER_IDENTITY": "for installers",
    "MACOS_NOTARY_PROFILE": "notary",
}


def library(*slices):
    """A universal Mach-O file, from pairs of a processor and the oldest macOS it runs on."""
    index, code = struct.pack(">II", 0xCAFEBABE, len(slices)), b""
    for processor, oldest in slices:
        header = struct.pack("<8I", 0xFEEDFACF, processor, 0, 6, 1, 24, 0, 0)
        header += struct.pack("<6I", 0x32, 24, 1, oldest << 16, 15 << 16, 0)
        index += struct.pack(">5I", processor, 0, 64 + len(code), len(header), 0)
        code += header
    return index.ljust(64, b"\0") + code


@pytest.fixture
def app(tmp_path):
    app = tmp_path / "Cardtable.app"
    (app / "Contents").mkdir(parents=True)
    (app / "Contents" / "Info.plist").write_text("<plist/>")
    (app / "Contents" / "QtCore").write_bytes(library((INTEL, 10), (APPLE, 12)))
    return app


@pytest.fixture
def commands(app, tmp_path, monkeypatch):
    ran = []
    (tmp_path / "licences").mkdir()
    for name in SIGNING:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(macos, "freeze", lambda *_: app)
    monkeypatch.setattr(macos, "self_test", lambda mac, program, _: mac.run(program.name))
    monkeypatch.setattr(macos.Machine, "run", lambda _, *words: ran.append(list(map(str, words))))
    return ran


def test_a_library_for_newer_or_fewer_macs_fails_the_build(app, commands, tmp_path):
    (app / "Contents" / "new.so").write_bytes(library((INTEL, 12), (APPLE, 14)))
    (app / "Contents" / "thin.so").write_bytes(library((APPLE, 11)))
    faults = ["new.so needs macOS 14.0.", "thin.so has no code for x86_64."]
    assert list(macos.unfit_programs(app)) == faults
    with pytest.raises(BuildFailed, match="needs macOS 14"):
        macos.build(tmp_path)


def test_unsigned_it_packs_both_and_tests_the_disk_image(commands, tmp_path):
    image, installer = macos.build(tmp_path)
    last = {command[0]: command for command in commands}
    assert (image.suffix, last["productbuild"][-1]) == (".dmg", str(installer))
    assert last["pkgbuild"][-3:-1] == ["--install-location", "/Applications"]
    (bundle,) = plistlib.loads((tmp_path / "component.plist").read_bytes())
    assert bundle["BundleIsRelocatable"] is False
    attach, test, detach = commands[-3:]
    assert (attach[1:3], test, detach[1]) == (["attach", str(image)], ["cardtable-cli"], "detach")
    assert not any("--sign" in command or "xcrun" in command for command in commands)


def test_with_credentials_both_are_signed_then_notarised(commands, tmp_path, monkeypatch):
    for name, value in SIGNING.items():
        monkeypatch.setenv(name, value)
    for package, identity in zip(macos.build(tmp_path), SIGNING.values(), strict=False):
        about = [command for command in commands if str(package) in command]
        signing, submitting, stapling = [each for each in about if each[0] != "hdiutil"]
        assert signing[signing.index("--sign") + 1] == identity
        assert submitting[1] == "notarytool" and {"notary", "--wait"} <= set(submitting)
        assert stapling[1:3] == ["stapler", "staple"]


def test_a_busy_disk_image_is_tried_again_and_no_other_failure(commands, tmp_path, monkeypatch):
    failures = ["hdiutil: create failed - Resource busy"] * 2 + ["No space left on device"]

    def run(_, *words):
        if words[:2] == ("hdiutil", "create"):
            raise BuildFailed(failures.pop(0))

    monkeypatch.setattr(macos.Machine, "run", run)
    monkeypatch.setattr(macos, "_BUSY_PAUSES", (0,) * 9)
    with pytest.raises(BuildFailed, match="No space"):
        macos.build(tmp_path)
