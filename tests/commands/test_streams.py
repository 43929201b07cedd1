"""Closed standard streams, and paths that stand for streams."""

import os

import pytest

MODULE = "module {\n}\n\n"


def closing(descriptor):
    return {"preexec_fn": lambda: os.close(descriptor)}


@pytest.fixture
def repo(repo):
    repo.write("in.mlir", "")
    return repo


def test_a_closed_output_is_an_error_but_the_package_is_whole(repo):
    for _ in "first", "with nothing to do":
        done = repo.generate(status=1, **closing(1))
        assert "cannot write '<stdout>': Bad file descriptor" in done.stderr
    assert "up to date" in repo.generate("--check").stdout
    done = repo.tdgen("defs/Toy.td", "--dump-json", status=1, **closing(1))
    assert "cannot write '<stdout>'" in done.stderr


def test_tdgen_opt_needs_only_the_streams_that_it_uses(repo):
    done = repo.run("tdgen-opt", "in.mlir", status=1, **closing(1))
    assert done.stderr.endswith("cannot write '<stdout>': Bad file descriptor\n")
    done = repo.run("tdgen-opt", status=1, **closing(0))
    assert done.stderr.endswith("cannot read '<stdin>': Bad file descriptor\n")
    repo.run("tdgen-opt", "in.mlir", "-o", "out.mlir", **closing(1))
    assert repo.read("out.mlir") == MODULE


def test_with_standard_error_closed_no_message_gets_into_the_output(repo):
    repo.write("in.mlir", "nonsense")
    assert repo.run("tdgen-opt", "in.mlir", status=1, **closing(2)).stdout == ""
    assert repo.tdgen("nowhere", "-o", "out", status=1, **closing(2)).stdout == ""


@pytest.mark.parametrize("path", ["/dev/stderr", "/dev/fd/2", "link"])
def test_output_to_a_stream_is_added_to_what_it_has(repo, path):
    (repo / "link").symlink_to("/dev/stderr")
    repo.write("log", "earlier\n")
    with open(repo / "log", "a") as log:
        repo.run("tdgen-opt", "in.mlir", "-o", path, stderr=log)
    assert repo.read("log") == "earlier\n" + MODULE


def test_a_depfile_does_not_replace_the_link_to_a_stream(repo):
    (repo / "link").symlink_to("/dev/fd/1")
    with open(repo / "log", "w") as log:
        done = repo.generate("--depfile", "link", stdout=log, status=1)
    assert "something that is not a file is there" in done.stderr
    assert (repo / "link").is_symlink()
