"""What users made by following each release's docs, taken from the git history."""

import shutil
import subprocess

import pytest

from tests.examples import ROOT, follow, run

RELEASES = {"0.1.0": "51d26b9"}


@pytest.fixture(scope="module", params=RELEASES)
def release(request, tmp_path_factory):
    """The docs and definitions of a release, and what today's tdgen makes of those."""
    if not shutil.which("git"):
        pytest.skip("needs git")
    command = ["git", "archive", RELEASES[request.param], "README.md", "docs", "defs"]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip("needs the git history")
    folder = tmp_path_factory.mktemp("release")
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
    done = run(["tdgen", "defs/", "-o", "generated/"], folder)
    assert done.returncode == 0, done.stdout
    return folder


@pytest.mark.parametrize("page", ["README.md", "docs/tutorial.md", "docs/runtime.md"])
def test_its_examples_still_do_what_they_say(release, page, tmp_path):
    follow(release / page, tmp_path, checkout=release)


def test_its_hook_files_still_leave_nothing_unchecked(release):
    done = run(["tdgen", "defs/", "-o", "generated/"], release)
    assert done.stdout == "generated/: 4 dialects, 56 ops; up to date\n"
