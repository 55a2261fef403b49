"""Runs the commands of a build, and stops it at the first that fails."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from product import ROOT

Word = str | Path

_PATIENCE_SECONDS = 1200


class BuildFailed(Exception):
    pass


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise BuildFailed(complaint)


def announce(step: str) -> None:
    print(f"== {step}", flush=True)


def need_programs(*names: str, advice: str) -> None:
    missing = [name for name in names if not shutil.which(name)]
    require(not missing, f"This build needs {', '.join(missing)}. {advice}")


def run(*command: Word, env: Mapping[str, str] | None = None, cwd: Path = ROOT) -> str:
    """Returns what the command printed. `env` adds to the environment."""
    words = [str(word) for word in command]
    # A file, not a pipe: Wine's services would hold a pipe open after the command has ended.
    with TemporaryFile() as log:
        try:
            status: object = subprocess.call(
                words,
                cwd=cwd,
                env={**os.environ, **(env or {})},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                timeout=_PATIENCE_SECONDS,
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            status = error
        log.seek(0)
        printed = log.read().decode(errors="replace").replace("\r\n", "\n")
    require(status == 0, f"{printed[-8000:]}\nThis failed ({status}): {' '.join(words)}")
    return printed


class Machine:
    """Where a target's programs run: this computer, unless a subclass says otherwise."""

    python = Path(sys.executable)

    def __init__(self, env: Mapping[str, str] | None = None) -> None:
        self.env = dict(env or {})

    def run(self, *command: Word) -> str:
        return run(*command, env=self.env)


@contextmanager
def virtual_display() -> Iterator[str]:
    """The name of a private X display, so that a build needs no desktop and disturbs none."""
    need_programs("Xvfb", advice="Install Debian's xvfb.")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1366x768x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            number = server.stdout.readline().decode().strip() if server.stdout else ""
            require(number, "Xvfb did not start.")
            yield f":{number}"
        finally:
            server.terminate()
