import itertools
import os

import pytest

from tdgen.diagnostics import InputError, error
from tdgen.pipeline.workers import Workers


def work(task):
    if task == "crash":
        os._exit(1)
    if task == "bug":
        raise KeyError(task)
    if task.startswith("bad"):
        raise error(task)
    return task, os.getpid()


def run(tasks, jobs):
    with Workers(work) as workers:
        return workers.map(tasks, list(map(len, tasks)), jobs, lambda *counts: None)


@pytest.mark.parametrize("jobs", [1, 2])
def test_results_keep_the_order_of_their_tasks(jobs):
    tasks, processes = zip(*run(["a", "ccc", "bb"], jobs), strict=True)
    assert tasks == ("a", "ccc", "bb")
    assert len(set(processes)) == jobs
    assert (os.getpid() in processes) == (jobs == 1)


@pytest.mark.parametrize("jobs", [1, 2])
def test_faults_are_gathered_in_order_and_once(jobs):
    with pytest.raises(InputError) as caught:
        run(["bad 1", "fine", "bad 22", "bad 1"], jobs)
    assert str(caught.value) == "error: bad 1\nerror: bad 22"


def test_a_bug_in_a_worker_keeps_its_traceback():
    with pytest.raises(KeyError, match="in work"):
        run(["fine", "bug"], 2)


def test_a_dead_worker_is_an_error_and_no_hang():
    with pytest.raises(InputError, match="a worker process was killed"):
        run(["fine", "crash"], 2)


@pytest.mark.parametrize("jobs", [1, 2])
def test_other_work_is_done_only_instead_of_waiting(jobs):
    endless = itertools.count()
    with Workers(work) as workers:
        done = workers.map("abc", [1, 1, 1], jobs, lambda *counts: None, endless)
    assert [task for task, _ in done] == ["a", "b", "c"]
    assert jobs > 1 or next(endless) == 0
