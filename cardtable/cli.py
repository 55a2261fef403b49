"""The `cardtable` command. Each command imports what it needs, so `replay` loads no Qt."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from cardtable.commands import UsageError, complain
from cardtable.school.storage.errors import DatabaseError
from cardtable.words import Problem, msg


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):  # others may freeze a script of their own round this
        import multiprocessing

        multiprocessing.freeze_support()
    tune_garbage_collection()
    _prepare_streams()
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except (Problem, DatabaseError) as problem:
        complain(str(problem))
        return 2 if isinstance(problem, UsageError) else 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader has had enough, as `head` does
        return 1
    except OSError as error:
        reason = error.strerror or str(error)
        complain(str(msg("The command could not finish: {reason}.", reason=reason)))
        return 1
    except MemoryError:
        complain(str(msg("The command ran out of memory.")))
        return 1
    finally:
        _drop_unwritable_output()


def _run(arguments: Sequence[str]) -> int:
    from cardtable.commands.parser import parse  # the engine, so after tuning the collector

    try:
        given = parse(arguments)
        status: int = import_module(f"cardtable.commands.{given.module}").run(given)
    finally:
        sys.stdout.flush()  # after --help too, which leaves by SystemExit
    return status


def _drop_unwritable_output() -> None:
    """Python would try it again at exit, and report that in its own words."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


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
