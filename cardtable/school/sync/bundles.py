"""Packs many messages into one file: a class's backup, or a child's returned homework.

It is gzip, and holds one message a line.
"""

import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from cardtable.engine.files import MAX_BYTES
from cardtable.school.class_messages import Message, decode, encode
from cardtable.school.storage.files import DAMAGED, cannot_be_read
from cardtable.words import Problem, about_file, msg

_MOST_BYTES = 500 * 1024 * 1024


def bundle(messages: Iterable[Message]) -> bytes:
    data = io.BytesIO()
    with gzip.GzipFile(fileobj=data, mode="wb", compresslevel=6, mtime=0) as file:
        for message in messages:
            file.write(encode(message, for_backup=True) + b"\n")
    return data.getvalue()


def read_bundle(path: Path) -> Iterator[Message]:
    """A file with a fault anywhere is refused before its first message is given."""
    try:
        with gzip.open(path) as file:
            while file.read(MAX_BYTES):
                if file.tell() > _MOST_BYTES:
                    raise Problem(DAMAGED)
            if not file.tell():
                raise Problem(msg("The file is empty."))
            for _ in _messages(file):  # a year of a class is too much to hold while it is checked
                pass
            yield from _messages(file)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise Problem(about_file(path, Problem(DAMAGED))) from None
    except OSError as error:
        raise Problem(cannot_be_read(path.name, error)) from None
    except Problem as problem:
        raise Problem(about_file(path, problem)) from None


def _messages(file: gzip.GzipFile) -> Iterator[Message]:
    file.seek(0)
    while line := file.readline(MAX_BYTES + 1):
        yield decode(line, from_backup=True)
