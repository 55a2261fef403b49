"""Background work: what is waited for, what is run again, and what a hung task holds up."""

import threading

import pytest

from cardtable import tasks


def test_a_task_gives_its_result_or_its_error_from_a_thread_that_cannot_hold_up_the_exit():
    thread = tasks.start(threading.current_thread).result(10)
    assert thread is not threading.current_thread() and thread.daemon
    with pytest.raises(ZeroDivisionError):
        tasks.start(lambda: 1 / 0).result(10)


def test_waiting_covers_hung_work_but_not_endless_work():
    release, end = threading.Event(), threading.Event()
    tasks.start(end.wait, endless=True)
    hung = tasks.start(release.wait)
    assert not tasks.wait_until_idle(0.01)
    assert tasks.start(lambda: "not held up").result(10)
    release.set()
    assert tasks.wait_until_idle(10) and hung.done()
    end.set()


def test_requests_during_a_run_are_met_by_one_more():
    began, release, runs = threading.Event(), threading.Event(), []

    def work():
        began.set()
        runs.append(release.wait(10))
        return 3600

    task = tasks.RepeatingTask(work)
    task.run_after(3600)
    assert task.wait(10) and not runs
    task.run_soon()
    assert began.wait(10)
    for _ in range(3):
        task.run_soon()
    release.set()
    assert tasks.wait_until_idle(10) and len(runs) == 2
    task.stop()
    task.run_soon()
    assert task.wait(10) and len(runs) == 2


def test_a_task_runs_again_when_it_says_and_outlives_a_failure(caplog):
    delays, ended = [0.001, 0.001], threading.Event()

    def work():
        if not delays:
            ended.set()
        return delays.pop()

    task = tasks.RepeatingTask(work)
    task.run_soon()
    assert ended.wait(10) and task.wait(10) and "IndexError" in caplog.text
    delays.append(None)
    task.run_soon()
    assert task.wait(10) and not delays
