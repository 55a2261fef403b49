"""The `cardtable` command. Each command imports what it needs, so `replay` loads no Qt."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from cardtable.commands import UsageError, complain
from cardtable.commands.parser import parse
from cardtable.words import Problem


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    tune_garbage_collection()
    _prepare_streams()
    try:
        given = parse(sys.argv[1:] if arguments is None else arguments)
        status: int = import_module(f"cardtable.commands.{given.module}").run(given)
        sys.stdout.flush()
    except Problem as problem:
        complain(str(problem))
        return 2 if isinstance(problem, UsageError) else 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python must not flush to it again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def tune_garbage_collection() -> None:
    """Starting up and replaying a game make many objects, and next to no garbage."""
    gc.set_threshold(20_000)


def _prepare_streams() -> None:
    """A windowed build has no streams, and a pipe on Windows cannot take every name."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
