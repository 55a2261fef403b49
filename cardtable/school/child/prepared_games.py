"""Prepares tutorials, puzzles and saved games for those who are signed in."""

from contextlib import suppress
from datetime import datetime

from attrs import evolve

from cardtable.coach.guide import Guide
from cardtable.coach.puzzles import level_pictures, make_puzzle
from cardtable.coach.tutorial import Tutorial
from cardtable.engine.game import AnyGame
from cardtable.engine.record import Record
from cardtable.games import new_game, open_match
from cardtable.play.host import Host
from cardtable.play.players import HUMAN
from cardtable.play.seating import Seating
from cardtable.play.setup import Setup, read_players, usual_players
from cardtable.play.starting import fresh_seed, host_match, resume
from cardtable.school.child.history import history_of
from cardtable.school.child.offers import Offer, offers, unfinished
from cardtable.school.child.players import animal_of, names_here, seated
from cardtable.school.laptop import Laptop
from cardtable.school.progress import hard_pairs
from cardtable.school.saved_games import SavedGame
from cardtable.words import Problem


def guided(laptop: Laptop, guide: Guide, people: int = 1) -> Host:
    """Two who learn together play with their hands open."""
    match = guide.start()
    players = list(usual_players(match.game))
    if people > 1:
        players[:people] = [evolve(each, kind=HUMAN, open_hand=True) for each in players[:people]]
    return host_match(match, seated(players, laptop), guide)


def tutorial_where_left(laptop: Laptop, tutorial: Tutorial, people: int) -> Host:
    """Starts a tutorial at the turn where it was left, and stores each turn that it reaches."""
    name = tutorial.game.name
    tutorial.go_on_from(laptop.settings.tutorials_left.get(name, ()))
    host = guided(laptop, tutorial, people)

    def store_turn() -> None:
        if host.referee.over:
            note_tutorial_left(laptop, name, [])
        elif set(host.referee.due).intersection(host.seating.people):
            note_tutorial_left(laptop, name, list(map(str, host.match.moves)))

    host.on_change.append(store_turn)
    return host


def note_tutorial_left(laptop: Laptop, game: str, moves: list[str]) -> None:
    """With no moves, the game's tutorial will start from its beginning."""
    left = laptop.settings.tutorials_left
    if left.get(game, []) != moves:
        laptop.change_settings(tutorials_left={**left, game: moves})


def puzzle_level(laptop: Laptop, kind: type[AnyGame]) -> int:
    """Where the last puzzle left the child. Their first goes by the estimate."""
    level = laptop.settings.puzzle_levels.get(kind.name, 0)
    if level in level_pictures(kind):
        return level
    return history_of(laptop).adviser.puzzle_level() if laptop.playing else 1


def next_puzzle(laptop: Laptop, kind: type[AnyGame], level: int = 0) -> Host:
    level = level or puzzle_level(laptop, kind)
    missed = hard_pairs(laptop.database, laptop.owner)
    return guided(laptop, make_puzzle(kind, level, fresh_seed(), missed))


def take_up(record: Record) -> Host:
    """A saved game, where it was left."""
    return resume(open_match(record), record.extras)


def seating_of(record: Record) -> Seating | None:
    """Who sat at a saved game, found without replaying it. None if its rules cannot be read."""
    with suppress(Problem):
        game = new_game(record.game, record.players, record.options)
        return Seating(game, read_players(game, record.extras.get("seats")))
    return None


def with_todays_names(laptop: Laptop, record: Record) -> Record:
    """A child may have been given another name or animal since the game was saved."""
    seats, pupils = record.extras.get("seats"), laptop.pupils.all()
    if not isinstance(seats, list):
        return record
    names = names_here(laptop, pupils)
    now = {each.id: {"name": names[each.id], "animal": animal_of(each)} for each in pupils}
    seats = [
        seat | now.get(str(seat.get("pupil")), {}) if isinstance(seat, dict) else seat
        for seat in seats
    ]
    return evolve(record, extras={**record.extras, "seats": seats})


def is_for_friends(laptop: Laptop, saved: SavedGame) -> bool:
    """Whether it seats two people or more, and among them all who are signed in."""
    seating = seating_of(saved.record)
    return seating is not None and len(seating.people) > 1 and saved.seats_all(laptop.playing)


def left_by_those_playing(laptop: Laptop, offer: Offer) -> SavedGame | None:
    """The newest unfinished game whose people are just those who are signed in."""
    playing = sorted(pupil.id for pupil in laptop.playing) or [""]
    for saved in unfinished(laptop, offer):
        seating = seating_of(saved.record)
        if seating and sorted(seating.players[seat].pupil for seat in seating.people) == playing:
            return saved
    return None


def left_today(laptop: Laptop, offer: Offer, people: int) -> SavedGame | None:
    """Today's newest unfinished game for so many people, among them all who are signed in."""
    for saved in unfinished(laptop, offer):
        is_theirs = saved.seats_all(laptop.playing)
        if is_theirs and saved.saved_at.astimezone().date() == datetime.now().astimezone().date():
            seating = seating_of(saved.record)
            if seating and len(seating.people) == people:
                return saved
    return None


def invented_name(laptop: Laptop, host: Host) -> str:
    """A record holds rules and no name, so an invention is known by rules that no step has."""
    game = host.match.game
    usual = Setup.first(type(game))
    if any(usual.at_step(step).game.options == game.options for step in game.ladder):
        return ""
    rules = game.name, game.players, game.options
    invented = (offer.activity for offer in offers(laptop)[::-1] if offer.activity)
    same = (
        each for each in invented if (each.game.name, each.game.players, each.game.options) == rules
    )
    return next((each.name for each in same), "")
