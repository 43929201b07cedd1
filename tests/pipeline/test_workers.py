import itertools
import multiprocessing
import os
import sys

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


def silent(done, total):
    pass


def is_loaded(module):
    return module in sys.modules, os.getpid()


def run(tasks, jobs):
    with Workers() as workers:
        return workers.map(work, tasks, list(map(len, tasks)), jobs, silent)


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
    with Workers() as workers:
        done = workers.map(work, "abc", [1, 1, 1], jobs, silent, endless)
    assert [task for task, _ in done] == ["a", "b", "c"]
    assert len({pid for _, pid in done} - {os.getpid()}) == jobs


def test_one_worker_stays_on_with_a_module_for_another_function(tmp_path, monkeypatch):
    (tmp_path / "slow_to_load.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    with Workers() as workers:
        first = {pid for _, pid in workers.map(work, "ab", [1, 1], 2, silent)}
        workers.prepare("slow_to_load")
        [(there, pid)] = {
            *workers.map(is_loaded, ["slow_to_load"] * 2, [1, 1], 1, silent)
        }
    assert there and pid in first
    assert "slow_to_load" not in sys.modules
    assert multiprocessing.active_children() == []


def test_a_module_that_cannot_be_prepared_leaves_the_worker_fit():
    with Workers() as workers:
        workers.prepare("there_is_no_such_module")
        assert workers.map(abs, [-1], [1], 1, silent) == [1]
