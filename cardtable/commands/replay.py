"""Runs `cardtable replay`, which checks recorded games and prints their results or questions."""

import json
from argparse import Namespace
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from cardtable.bots import STRENGTHS
from cardtable.commands import complain
from cardtable.commands.game_arguments import check_seats, chosen_seats
from cardtable.engine.match import Match
from cardtable.engine.record import BadMove, read_record
from cardtable.games import open_match
from cardtable.play.players import HUMAN
from cardtable.play.recorded_questions import Listed, questions_in
from cardtable.words import Msg, Problem, Who, about_file, all_of, msg


def run(given: Namespace) -> int:
    status, seats = 0, chosen_seats(given, (HUMAN, *STRENGTHS))
    for path in given.files:
        try:
            match = open_match(read_record(path))
            check_seats(seats, match.game)
        except Problem as problem:
            status = 1
            if given.json:
                move = problem.count if isinstance(problem, BadMove) else None
                print(json.dumps({"error": str(problem), "move": move}))
            else:
                complain(str(about_file(path, problem)))
        else:
            asked = list(questions_in(match, seats)) if given.questions else None
            if given.json:
                listed = {} if asked is None else {"questions": list(map(_as_json, asked))}
                print(json.dumps(standing(match) | listed))
            else:
                print("\n".join(transcript(match, asked or ())))
    return status


def standing(match: Match) -> dict[str, object]:
    game, state = match.game, match.state
    return {
        "over": state.over,
        "legal": [str(move) for move in match.legal_moves()],
        "scores": list(game.with_added(game.scores(state))),
        "winners": list(game.winners(state)),
    }


def _as_json(listed: Listed) -> dict[str, object]:
    question = listed.question
    return {
        "move": listed.moves,
        "seat": question.seat,
        "skill": question.skill.value,
        "text": str(question.prompt),
        "answers": listed.answers,
        "operation": str(question.operation),
        "operands": list(question.operands),
    }


def _in_words(listed: Listed) -> Msg:
    question = listed.question
    text = msg("{who} is asked: {question} ({skill})", who=Who(question.seat))
    return text.fill(question=question.prompt, skill=question.skill.label)


def transcript(match: Match, asked: Sequence[Listed] = ()) -> Iterator[str]:
    after = {moves: list(group) for moves, group in groupby(asked, attrgetter("moves"))}
    game, state = match.game, match.state
    yield str(game.about.title)
    for option in game.declared_in_use:
        yield f"  {option.label}: {option.describe(game.options[option.key])}"
    yield from (f"  {words}" for words in game.handicaps_in_words())
    for count, position in enumerate(match.history):
        told = " ".join(str(event.message) for event in position.events)
        yield f"{count:>4}. {told}" if count else told
        yield from (f"      {_in_words(each)}" for each in after.get(count, ()))
    scores = [
        msg("{who}: {points}", who=Who(seat), points=score)
        for seat, score in enumerate(game.with_added(game.scores(state)))
    ]
    yield str(msg("Scores. {scores}.", scores=scores))
    if state.over:
        yield str(msg("Won by: {names}.", names=all_of(map(Who, game.winners(state)))))
    else:
        yield str(msg("To move: {names}.", names=all_of(map(Who, game.actors(state)))))
    yield ""
