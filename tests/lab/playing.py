from cardtable.games import new_game
from cardtable.lab.confidence_interval import Finding
from cardtable.lab.run import ExperimentRun
from cardtable.lab.verdict import judge

SMALL_WAR = new_game("war", 2, {"top": 4, "face_down": 2})


def played(what, seed=1):
    """An experiment played to its end, or a run after "Play more games"."""
    run = what if isinstance(what, ExperimentRun) else ExperimentRun(what, Finding.SAME, seed)
    run.play_more()
    while run.running:
        run.advance_here()
    return run


def verdict_of(run, question=None):
    return judge(run.experiment, run.samples, question or run.experiment.question)
