"""The desk names a laptop that its room turns away for having an older Cardtable."""

import json
import socket

from tests.school.folders import new_class


def test_a_known_laptop_with_the_older_protocol_is_named(room):
    teacher, id, _ = new_class(room.laptop("server"), None)
    members = room.open_room(id)._connections.members
    laptop = members.recognise("", "LAPTOP-7", "run", "")
    greeting = json.dumps({"cardtable": 1, "room": members.room, "laptop": laptop}).encode()
    with socket.create_connection(("127.0.0.1", room.port)) as connection:
        connection.sendall(len(greeting).to_bytes(4) + greeting)
        assert room.until(lambda: teacher.outdated_laptops(id)) == ["LAPTOP-7"]
