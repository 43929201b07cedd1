import os
import pickle
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tdgen.cache import store as cache
from tdgen.cache.store import Cache, digest, source_fingerprint


def entries(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


def test_entries_are_kept_by_kind_and_key(tmp_path):
    Cache(tmp_path).put("kind", "key", b"data")
    store = Cache(tmp_path)
    assert store.get("kind", "key") == b"data"
    assert store.get("kind", "other") is store.get("other", "key") is None


def test_the_environment_moves_the_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TDGEN_CACHE_DIR", str(tmp_path / "moved"))
    Cache().put("kind", "key", b"data")
    assert len(entries(tmp_path / "moved")) == 1


def test_digests_keep_parts_apart():
    assert (
        len({digest("ab", "c"), digest("a", "bc"), digest("abc"), digest("\udce9")})
        == 4
    )


def test_other_code_has_other_entries(tmp_path, monkeypatch):
    Cache(tmp_path).put("kind", "key", b"data")
    monkeypatch.setattr(cache, "code_fingerprint", lambda kind: "another tdgen")
    assert Cache(tmp_path).get("kind", "key") is None


@pytest.mark.parametrize("name", ["a.py", "a.jinja", "a.td"])
def test_the_fingerprint_follows_contents(tmp_path, name):
    file = tmp_path / name
    file.write_text("1")
    before, stamp = source_fingerprint(str(tmp_path)), file.stat().st_mtime_ns
    file.write_text("2")
    os.utime(file, ns=(stamp, stamp))
    assert source_fingerprint(str(tmp_path)) != before


def test_damaged_entries_are_ignored_and_replaced(tmp_path):
    store, rng = Cache(tmp_path), random.Random(0)
    for _ in range(50):
        store.put("kind", "key", b"data" * 10)
        assert store.get("kind", "key") == b"data" * 10
        [file] = entries(tmp_path)
        stored = file.read_bytes()
        at = rng.randrange(len(stored))
        flipped = stored[:at] + bytes([stored[at] ^ 1]) + stored[at + 1 :]
        file.write_bytes(rng.choice([flipped, stored[:at]]))
        assert store.get("kind", "key") is None


def test_a_pipe_in_the_place_of_an_entry_is_ignored(tmp_path):
    store = Cache(tmp_path)
    store.put("kind", "key", b"data")
    [file] = entries(tmp_path)
    file.unlink()
    os.mkfifo(file)
    assert store.get("kind", "key") is None


def test_an_entry_under_another_name_is_ignored(tmp_path):
    store = Cache(tmp_path)
    store.put("kind", "a", b"first")
    [first] = entries(tmp_path)
    store.put("kind", "b", b"second")
    [second] = set(entries(tmp_path)) - {first}
    second.write_bytes(first.read_bytes())
    assert store.get("kind", "b") is None


def test_loading_runs_no_code(tmp_path):
    class MakesFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    store = Cache(tmp_path)
    store.put("kind", "key", b"data")
    entries(tmp_path)[0].write_bytes(pickle.dumps(MakesFolder()))
    assert store.get("kind", "key") is None
    assert not (tmp_path / "made").exists()


def test_an_unwritable_cache_is_ignored(tmp_path):
    (tmp_path / "file").write_text("mine")
    store = Cache(tmp_path / "file")
    store.put("kind", "key", b"data")
    assert store.get("kind", "key") is None
    assert (tmp_path / "file").read_text() == "mine"


def test_the_size_is_bounded_and_other_files_stay(tmp_path):
    limit, mine = 2**20, tmp_path / "0" / "mine.txt"
    mine.parent.mkdir()
    mine.write_text("mine")
    for run in range(10):
        store = Cache(tmp_path, limit)
        for index in range(50):
            store.put("kind", f"{run} {index}", bytes(8000))
    store.put("kind", "huge", bytes(limit))
    assert sum(file.stat().st_size for file in entries(tmp_path)) <= limit
    assert store.get("kind", "9 49") == bytes(8000)
    assert mine.read_text() == "mine"


def test_concurrent_writers_leave_whole_entries(tmp_path):
    versions = [bytes([index]) * 100_000 for index in range(20)]

    def write_and_read(data):
        Cache(tmp_path).put("kind", "key", data)
        return Cache(tmp_path).get("kind", "key")

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(write_and_read, versions)) <= set(versions)
    assert len(entries(tmp_path)) == 1


def test_another_users_entries_are_ignored(tmp_path, monkeypatch):
    Cache(tmp_path).put("kind", "key", b"data")
    monkeypatch.setattr(os, "geteuid", lambda: tmp_path.stat().st_uid + 1)
    assert Cache(tmp_path).get("kind", "key") is None


@pytest.mark.parametrize(
    "kind, makers",
    [
        ("syntax", "tablegen.grammar"),
        ("prelude", "tablegen.reader"),
        ("unit", "ods.reader, tdgen.ods.storage"),
    ],
)
def test_a_key_covers_all_code_that_makes_its_entry(kind, makers):
    code = f"import sys, tdgen.{makers}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    parts = {name.split(".")[1] for name in loaded if name.startswith("tdgen.")}
    assert parts <= {part.removesuffix(".py") for part in cache.CODE_OF_KIND[kind]}


def test_a_change_of_tdgen_shows_though_its_time_is_put_back(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "PACKAGE", str(tmp_path))
    fingerprint, file = cache.code_fingerprint.__wrapped__, tmp_path / "a.py"
    file.write_text("1")
    before, first = fingerprint("manifest"), file.stat()
    while file.stat().st_ctime_ns == first.st_ctime_ns:
        file.write_text("2")
    os.utime(file, ns=(first.st_atime_ns, first.st_mtime_ns))
    assert fingerprint("manifest") != before
