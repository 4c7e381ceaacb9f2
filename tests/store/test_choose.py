import json
import shutil

import pytest

from referee.store.base import StoreError
from referee.store.choose import open_store, shared_redis
from tests.support.processes import Redis


def described(folder, wanted=None, url=None):
    with open_store(url, folder, wanted, 60) as chosen:
        chosen.store.ping()
        return chosen.description


def test_redis_url_comes_first_then_a_private_redis_then_a_file(tmp_path, redis, monkeypatch):
    assert described(tmp_path / "a", url=redis.url) == f"Redis at 127.0.0.1:{redis.port}"
    assert described(tmp_path / "b").startswith("a private Redis")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert described(tmp_path / "c").startswith("the file")


def test_a_folder_keeps_to_the_store_that_made_it(tmp_path, monkeypatch):
    described(tmp_path / "file", "file")
    assert described(tmp_path / "file").startswith("the file")
    with pytest.raises(StoreError, match="holds the file store"):
        described(tmp_path / "file", "redis")

    described(tmp_path / "redis")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(StoreError, match="needs redis-server on the PATH"):
        described(tmp_path / "redis")


def test_a_folder_is_kept_from_an_older_redis(tmp_path):
    (tmp_path / "store.json").write_text(json.dumps({"store": "redis", "program": "redis-server", "version": [99, 0]}))
    with pytest.raises(StoreError, match=r"written by redis-server 99\.0"):
        described(tmp_path)


@pytest.mark.parametrize("name", ["long" * 40, "a b#c%20?"])
def test_any_folder_can_hold_a_private_redis(tmp_path, name):
    assert described(tmp_path / name).startswith("a private Redis")
    if (note := tmp_path / name / "redis.sock.path").exists():
        shutil.rmtree(note.read_text().rpartition("/")[0])


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        ((), None),
        (("--appendonly", "no"), "isn't persisting"),
        (("--maxmemory", "9mb", "--maxmemory-policy", "allkeys-lru"), "drops keys"),
    ],
)
def test_a_redis_that_could_lose_a_night_is_warned_of(tmp_path, options, warning):
    with Redis(tmp_path, *options) as redis:
        chosen = shared_redis(redis.url, 60)
        chosen.store.close()
    assert warning in chosen.warning if warning else chosen.warning is None
