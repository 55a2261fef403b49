"""Plays whole games knowing nothing but what AT-SPI tells it, as a screen reader's user would.

It runs under the system's Python, which has the AT-SPI bindings. Its arguments start the app.
"""

import json
import re
import subprocess
import sys
import time
from itertools import combinations

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

# For a reply, or for anything new to be named. A busy machine is slow, and is no failure.
PATIENCE_SECONDS = 45
HAND = r"Fox: [a-z]+ \d"
SUMS = {"plus": int.__add__, "minus": int.__sub__, "times": int.__mul__}


def value(name):
    return int(re.search(r": \D*(\d+)", name)[1])


class Player:
    def __init__(self, window):
        self.window = window
        self.seen = set()
        self.tries = 0
        self.pressed_at = {}

    def look(self):
        """Each name is a call of its own, so a table that changes meanwhile is read again."""
        before = None
        while (things := self.read()) is None or things != before:
            before = things
        self.things = things
        self.seen |= {name for name, _ in things}

    def read(self):
        while GLib.MainContext.default().iteration(False):
            pass
        count = self.window.get_child_count()
        try:
            things = map(self.window.get_child_at_index, range(count))
            return [(thing.get_name(), thing) for thing in things]
        except (AttributeError, GLib.Error):
            return None  # something has just left the table

    def names(self, pattern):
        return [name for name, _ in self.things if re.match(pattern, name)]

    def press(self, pattern):
        for name, thing in self.things:
            if re.fullmatch(pattern, name) and thing.get_role() == Atspi.Role.PUSH_BUTTON:
                # Qt keeps a button down for 0.1 s, and takes no second press meanwhile.
                time.sleep(max(0, self.pressed_at.get(thing, 0) + 0.15 - time.monotonic()))
                thing.do_action(0)
                self.pressed_at[thing] = time.monotonic()
                return True
        return False

    def press_in_turn(self, *names):
        for name in names:
            if not self.press(re.escape(name) + r"( \(chosen\))?"):
                return  # the table has moved on, and the rest would answer another question
            self.look()

    def one_of(self, pattern):
        self.tries += 1
        names = self.names(pattern)
        return names[self.tries % len(names)] if names else ""

    def play(self, title, turn):
        self.look()
        self.press_in_turn("All games")
        self.press(re.escape(title) + ", from age .*")
        self.look()
        self.press_in_turn("With the computer")
        self.press(r"10( \(chosen\))?")
        known, news_at = 0, time.monotonic()
        while time.monotonic() < news_at + PATIENCE_SECONDS:
            self.look()
            if len(self.seen) > known:
                known, news_at = len(self.seen), time.monotonic()
            if self.names("Play again|Return game"):
                verdict = self.names(r".* wins!|It is a draw|The winners")
                self.press("Home")
                return verdict
            try:
                self.answer() or turn(self)
            except GLib.Error:
                continue
        raise SystemExit(f"{title} did not end: {[name for name, _ in self.things]}")

    def answer(self):
        for name in self.names(r"\d+ \w+ \d+ is…\?"):
            left, sign, right, _ = name.split()
            if self.names("7$"):
                return self.type(SUMS[sign](int(left), int(right)))
        if self.names(".*how many cards have you won"):
            tens = sum(int(name.split()[0]) for name in self.names(r"\d+ stacks? of ten"))
            return self.type(10 * tens + len(self.names("1 card$")))
        if self.names("What does this"):
            total = sum(map(value, self.names(r".*\(marked\)")))
            return self.press(str(total) if total <= 20 else "More than 20")
        return False

    def type(self, number):
        self.press_in_turn(*str(number), "OK")
        return True


def addemup(player):
    if player.names("Sum: "):
        player.press("Take set" if player.names("Take the set") else "Clear the sum")
        return
    cards = player.names("Table: ") if player.names("Fox, find cards") else []
    for pair in combinations(cards, 2):
        if sum(map(value, pair)) == 10:
            player.press_in_turn(*pair)
            return
    player.press("End turn")


def six_up(player):
    if player.press("The row: .*|Take your counter"):
        return
    player.press_in_turn(player.one_of(r"Fox: \d"), player.one_of(r"row \d, column \d: "))


def war(player):
    if not player.names("Which is more"):
        player.press("Turn up Fox's card")
        return
    cards = set(player.names(r"(Fox|Pip): \w+ \d"))
    player.press(max(cards, key=value) if len(set(map(value, cards))) > 1 else "Same!")


def one_two_three(player):
    player.press("Turn up Fox's card")


def dernier(player):
    """At the first step, where the colour must match, and a zero goes with anything."""
    if not player.press("Dernière!") and (top := player.names("Table: ")):
        colour = "[a-z]+" if value(top[0]) == 0 else top[0].split()[1]
        fitting = player.one_of(rf"Fox: ({colour} \d|\w+ 0)")
        player.press(re.escape(fitting) or "Draw")


def scopa(player):
    if chosen := player.names(r".*\(chosen\)"):
        player.press(re.escape(chosen[0]))  # left over from a look at a table that was changing
    elif card := player.names("Put it on the table") and player.one_of(HAND):
        same = [name for name in player.names("Table: ") if value(name) == value(card)]
        player.press_in_turn(card, *(same[:1] or ["Put it on the table"]))


def product(player):
    if player.names(".*point at the winner"):
        products = player.names(r"(Fox|Pip): \d+$")
        is_tied = len(set(map(value, products))) < 2
        player.press("Same!" if is_tied else max(products, key=value))
        return
    player.press("Lay them down") or player.press(player.one_of(HAND))


def whist(player):
    if player.names(".*which card takes the trick|Look for trumps|The .* beats it"):
        player.press(re.escape(player.one_of(r"\w+: [a-z]+ \d+( \(led\))?$")))
    elif asked := player.names(r".*you bid \d+ and took"):
        bid, took = map(int, re.findall(r"\d+", asked[0]))
        type_signed(player, 10 + 5 * took if bid == took else -5 * abs(bid - took))
    elif asked := player.names(".*what is your new total"):
        before, sign, points = asked[0].replace("−", "-").split()[-3:]
        type_signed(player, int(before) + int(sign + points))
    elif not player.press("0"):
        player.press(player.one_of(HAND))


def type_signed(player, number):
    if number < 0:
        player.press_in_turn("minus")
    player.type(abs(number))


GAMES = {
    "Addemup": addemup,
    "Six Up": six_up,
    "War": war,
    "One, Two, Three!": one_two_three,
    "Dernier": dernier,
    "Scopa": scopa,
    "Product": product,
    "Whist": whist,
}


def find_window():
    for _ in range(600):
        desktop = Atspi.get_desktop(0)
        for at in range(desktop.get_child_count()):
            app = desktop.get_child_at_index(at)
            app.set_cache_mask(Atspi.Cache.NONE)
            if app.get_child_count() and app.get_child_at_index(0).get_child_count():
                return app.get_child_at_index(0)
        while GLib.MainContext.default().iteration(False):
            pass
        time.sleep(0.1)
    raise SystemExit("the window never showed on the bus")


def main(title, *command):
    Atspi.set_timeout(1000 * PATIENCE_SECONDS, -1)
    announced = []
    listener = Atspi.EventListener.new(lambda event: announced.append(event.any_data))
    listener.register("object:announcement")
    with subprocess.Popen(command, stdout=sys.stderr) as app:
        try:
            player = Player(find_window())
            verdict = player.play(title, GAMES[title])
        finally:
            app.terminate()
    print(json.dumps({"verdict": verdict, "seen": sorted(player.seen), "announced": announced}))


main(*sys.argv[1:])
