"""Runs `cardtable next`, which prints each pupil's My deck and Next for you."""

import json
from argparse import Namespace
from contextlib import closing

from cardtable.coach.facts import Fact
from cardtable.commands.progress import chosen_pupils
from cardtable.engine.match import Match
from cardtable.games import GAMES
from cardtable.play.host import Host
from cardtable.play.recorded_questions import questions_in
from cardtable.play.setup import Setup, target_of
from cardtable.school.child.chosen_deals import deal_my_deck, deal_next_game
from cardtable.school.child.history import history_of
from cardtable.school.child.offers import as_suggested
from cardtable.school.child.players import player_for
from cardtable.school.laptop import Laptop, open_laptop
from cardtable.school.pupils import Pupil
from cardtable.school.settings import Settings, load_settings
from cardtable.words import Msg, all_of, msg


def run(given: Namespace) -> int:
    with closing(open_laptop(given.data_dir)) as laptop:
        for pupil in chosen_pupils(laptop, given.class_name):
            deck, game = _deal(laptop, pupil)
            if given.json:
                line = {"given": pupil.given, "family": pupil.family, "class": pupil.class_name}
                games = {"deck": deck.record().fields(), "game": game.record().fields()}
                print(json.dumps(line | games, ensure_ascii=False))
            else:
                print(pupil.full_name)
                print(" ", msg("{option}: {value}", option=msg("My deck"), value=_facts_in(deck)))
                print(" ", _suggestion_in_words(game))
    return 0


def _deal(laptop: Laptop, pupil: Pupil) -> tuple[Host, Host]:
    history, child = history_of(laptop, pupil), player_for(laptop, pupil)
    suggestion = history.adviser.next_for_you(laptop.admin.games or GAMES)
    suggestion = suggestion or history.adviser.ranked()[0]
    stored = load_settings(laptop.database, pupil.id, Settings()).setups.get(suggestion.game)
    setup = Setup.from_json(GAMES[suggestion.game], stored).for_people(1)
    setup = setup.with_player(0, name=child.name, animal=child.animal, pupil=child.pupil)
    return deal_my_deck(history, child), deal_next_game(history, as_suggested(setup, suggestion))


def _facts_in(deck: Host) -> Msg:
    dealt = deck.match.record()
    match = Match(deck.match.game, dealt.seed, dealt.decks)
    while not match.state.over:
        match.play(match.legal_moves()[0])
    facts = (Fact(each.question.operation, each.question.operands) for each in questions_in(match))
    return all_of(str(fact) for fact in facts if fact.can_be_written)


def _suggestion_in_words(host: Host) -> Msg:
    game = host.match.game
    step = Setup(game, host.seating.players).step
    name = step.name if step else game.practises
    if (target := target_of(game)) is not None:
        name = msg("{game} ({count})", game=name, count=target)
    return msg("Next for you: {game}, {step}", game=game.about.title, step=name)
