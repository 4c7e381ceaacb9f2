"""`referee pocket`, with a stand-in for Pyodide. The browser tests build with the real one."""

import json
import subprocess
import sys
import tarfile
from hashlib import sha256
from zipfile import ZipFile

import pytest

from referee.cli import main
from referee.pocket.build import CannotBuild, pyodide, site


@pytest.fixture
def release(tmp_path, monkeypatch):
    """An unpacked release, on a machine with neither npm nor Node.js."""
    (folder := tmp_path / "release/package").mkdir(parents=True)
    for name in pyodide.SHA256:
        with ZipFile(folder / name, "w") as archive:
            archive.writestr("stand_in.py", "")
    monkeypatch.setattr(
        pyodide, "SHA256", {path.name: sha256(path.read_bytes()).hexdigest() for path in folder.iterdir()}
    )
    monkeypatch.setattr("referee.cli.pocket.user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    return folder


def test_with_no_npm_and_no_folder_it_says_what_to_do(release, tmp_path, capsys):
    assert main(["pocket", str(tmp_path / "site")]) == 1
    said = capsys.readouterr().err
    assert ("Install Node.js" in said, f"npm pack pyodide@{pyodide.VERSION}" in said, "--pyodide" in said) == (1, 1, 1)
    assert not (tmp_path / "site").exists()


def test_a_download_is_checked_and_then_kept(release, tmp_path, monkeypatch):
    with tarfile.open(download := tmp_path / "download.tgz", "w:gz") as archive:
        archive.add(release, "package")
    downloads = []
    monkeypatch.setattr(pyodide, "_packed_by_npm", lambda _: downloads.append(1) or download)
    cached = pyodide.fetched(tmp_path / "cache")
    assert (pyodide.fetched(tmp_path / "cache"), len(downloads)) == (cached, 1)

    monkeypatch.setitem(pyodide.SHA256, "pyodide.asm.wasm", "0" * 64)
    with pytest.raises(CannotBuild, match=r"pyodide\.asm\.wasm is not the one"):
        pyodide.fetched(tmp_path / "cache")


def test_it_refuses_a_wrong_release_and_a_folder_that_is_in_use(release, tmp_path, capsys):
    assert main(["pocket", str(tmp_path / "site"), "--pyodide", str(tmp_path)]) == 1
    assert f"is missing, and should be the one from Pyodide {pyodide.VERSION}" in capsys.readouterr().err
    assert main(["pocket", str(release.parent), "--pyodide", str(release)]) == 1
    assert "has other files in it" in capsys.readouterr().err


@pytest.mark.slow
def test_a_site_is_whole_with_no_node_and_a_rebuild_replaces_only_its_own_files(release, tmp_path, capsys):
    folder = tmp_path / "site"
    assert main(["pocket", str(folder), "--pyodide", str(release.parent)]) == 0
    assert "starts slowly" in capsys.readouterr().err
    listed = json.loads((folder / site.SERVICE_WORKER).read_text("utf-8").partition(" = ")[2].partition(";")[0])
    written = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    assert written == {*listed["pages"], *listed["files"], site.SERVICE_WORKER}

    # With no site-packages and no checkout in reach, the zip alone must be able to draw a page.
    [zipped] = folder.glob("static/*/python/library.zip")
    script = f"""import sys; sys.path.insert(0, {str(zipped)!r})
from jinja2 import ModuleLoader
from referee.pocket.app import Pocket
print(Pocket("static", ModuleLoader(sys.path[0] + "/templates")).handle(input()))"""
    asked = {"event": "request", "data": {"method": "GET", "path": "/rules"}, "code": "", "audience": ""}
    message = json.dumps(asked | {"rows": [], "codes": []})
    run = subprocess.run([sys.executable, "-IS", "-c", script], input=message, capture_output=True, text=True)
    assert "How to play" in run.stdout, run.stderr

    (folder / "CNAME").write_text("cards.example.org")
    site.write(site.site(release, zipped.read_bytes()), folder)
    assert zipped.exists()
    site.write(site.site(release, b"another library"), folder)
    assert (zipped.exists(), len(list(folder.glob("static/*"))), (folder / "CNAME").exists()) == (False, 1, True)
