"""Laptops with the same PROTOCOL must understand each other."""

import json
from typing import get_args

from attrs import make_class

from cardtable.room import messages
from cardtable.room.messages import PROTOCOL, RECORDS
from tests.room import protocol

STORED = json.loads(protocol.FIXTURE.read_bytes())


def test_no_message_changes_without_the_protocols_number():
    now = protocol.examples(STORED["examples"]["games"])
    assert {"protocol": PROTOCOL, "examples": now} == STORED, protocol.__doc__


def test_a_new_field_is_noticed(monkeypatch):
    longer = make_class("Sit", ["table", "seat"])
    longer.__annotations__ = {"table": str, "seat": int}
    monkeypatch.setattr(protocol, "RECORDS", type(RECORDS)({**RECORDS.kinds, "sit": longer}))
    assert protocol.differs_from(STORED)


def test_every_message_has_a_tag_and_is_read_back():
    kinds = {messages.Hello, *get_args(messages.ToServer), *get_args(messages.ToClient)}
    assert set(RECORDS.kinds.values()) == kinds
    for kind in kinds:
        message = protocol.example(kind, [])
        assert RECORDS.read(RECORDS.write(message), kind) == message
