"""`hive-tutor site` refuses what it cannot use, and never harms a folder. These tests start neither npm nor Node."""

import hashlib
import io
import json
import subprocess
import tarfile
from pathlib import Path

import pytest

from tutor.cli.main import main
from tutor.errors import TutorError
from tutor.language import catalogue
from tutor.language.message import Message
from tutor.site.building import bundle, runtime
from tutor.site.building.folder import MARKER, write_site

OLD = {"index.html": b"old", "app-1/static/main.js": b"1", "runtime-1/python": b"same"}
NEW = {"index.html": b"new", "app-2/static/main.js": b"2", "runtime-1/python": b"same", "icon.png": b"icon"}
PACKAGE = {"package.json": json.dumps({"name": "pyodide", "version": runtime.VERSION}).encode(), "pyodide.mjs": b"js"}


def held(folder):
    paths = [path for path in folder.rglob("*") if path.is_file() and path.name != MARKER]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def put(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def tarball(path, files):
    with tarfile.open(path, "w:gz") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return path


@pytest.fixture(autouse=True)
def _small_runtime_and_no_npm(monkeypatch, tmp_path):
    monkeypatch.setattr(runtime, "_HASHES", {"pyodide.mjs": hashlib.sha256(b"js").hexdigest()})
    monkeypatch.setattr("tutor.site.building.cache.user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setattr("shutil.which", lambda name: None)


def test_an_update_replaces_the_site_and_keeps_the_users_files(tmp_path):
    write_site(tmp_path / "a" / "b", OLD)
    own = {"CNAME": b"hive.example", ".git/HEAD": b"main", "runtime-1/note": b"mine"}
    folder = put(tmp_path / "a" / "b", own)
    write_site(folder, NEW)
    assert held(folder) == NEW | own
    assert not (folder / "app-1").exists()


@pytest.mark.parametrize(
    "files",
    [{"index.html": b"mine"}, {".git/HEAD": b""}, {MARKER: b"{", "a": b""}, {MARKER: b'{"files": ["../a"]}', "a": b""}],
)
def test_a_folder_that_is_no_site_is_left_alone(tmp_path, files):
    before = held(put(tmp_path, files))
    with pytest.raises(TutorError, match="neither empty nor an earlier site"):
        write_site(tmp_path, NEW)
    assert held(tmp_path) == before


def test_a_file_of_the_users_is_not_replaced_by_a_new_one_of_ours(tmp_path):
    write_site(tmp_path, OLD)
    put(tmp_path, {"icon.png": b"mine"})
    with pytest.raises(TutorError, match=r"icon\.png was not put there"):
        write_site(tmp_path, NEW)
    assert held(tmp_path) == OLD | {"icon.png": b"mine"}


@pytest.mark.parametrize("trouble", [OSError(28, "No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize("content", NEW.values())
def test_a_build_that_stops_leaves_the_earlier_site_whole(tmp_path, monkeypatch, trouble, content):
    write_site(tmp_path, OLD)
    write_bytes = Path.write_bytes

    def write_or_fail(path, data):
        write_bytes(path, data[:1] if data == content else data)
        if data == content:
            raise trouble

    with monkeypatch.context() as patch, pytest.raises((TutorError, KeyboardInterrupt)):
        patch.setattr(Path, "write_bytes", write_or_fail)
        write_site(tmp_path, NEW)
    assert held(tmp_path) == OLD
    write_site(tmp_path, NEW)
    assert held(tmp_path) == NEW


def test_the_runtime_is_taken_packed_or_unpacked(tmp_path):
    put(tmp_path / "unpacked" / "package", PACKAGE)
    for path in (tarball(tmp_path / "a.tgz", PACKAGE), tmp_path / "unpacked", tmp_path / "unpacked" / "package"):
        assert runtime.runtime_files(path, print) == {"pyodide.mjs": b"js"}


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (PACKAGE | {"package.json": b'{"name": "pyodide", "version": "0.26.1"}'}, "This is Pyodide 0.26.1"),
        (PACKAGE | {"pyodide.mjs": b"other"}, "pyodide.mjs is missing or has been changed"),
        ({"package.json": b"[]"}, "This is not Pyodide"),
    ],
)
def test_a_wrong_runtime_is_refused(tmp_path, files, words):
    with pytest.raises(TutorError, match=words):
        runtime.runtime_files(tarball(tmp_path / "a.tgz", files), print)


def test_npm_is_needed_once_and_its_failure_is_told(monkeypatch):
    def fail(command, **options):
        raise subprocess.CalledProcessError(1, command)

    def pack(command, cwd, **options):
        tarball(cwd / f"pyodide-{runtime.VERSION}.tgz", PACKAGE)

    with monkeypatch.context() as patch:
        patch.setattr("shutil.which", lambda name: name)
        patch.setattr(subprocess, "run", fail)
        with pytest.raises(TutorError, match="npm could not fetch Pyodide"):
            runtime.runtime_files(None, print)
        patch.setattr(subprocess, "run", pack)
        runtime.runtime_files(None, print)
    assert runtime.runtime_files(None, print) == {"pyodide.mjs": b"js"}


def test_the_command_says_what_is_wrong_and_writes_nothing(tmp_path, capsys):
    put(tmp_path, {"broken.yaml": b"id: ours\ntitle: Ours\npages:\n  - id: a\n    sai: Hello\n", "text.tgz": b"text"})
    for flags, words in [
        ([], "npm is not installed"),
        (["--runtime", str(tmp_path / "text.tgz")], "text.tgz: This is not Pyodide"),
        (["--runtime", str(tmp_path / "gone.tgz")], "gone.tgz: "),
        (["--lessons", str(tmp_path / "broken.yaml")], "broken.yaml:5: Unknown key 'sai'"),
    ]:
        assert main(["site", str(tmp_path / "out"), *flags]) == 2
        assert words in capsys.readouterr().err
        assert not (tmp_path / "out").exists()


def test_a_language_is_listed_before_it_is_fetched_and_then_needs_no_source(tmp_path, monkeypatch):
    put(tmp_path / "source", {"en/a.ftl": b"hello = Hello", "de/a.ftl": b"hello = Hallo"})
    monkeypatch.setattr(bundle, "LOCALES", tmp_path / "source")
    monkeypatch.setattr(bundle, "language_codes", lambda: ["de", "en"])
    put(tmp_path, bundle.first_catalogues())
    catalogue.language_of("en")  # It is cached now, so the real English stays what other tests get.
    monkeypatch.setattr(catalogue, "LOCALES", tmp_path / "tutor" / "language" / "locales")
    assert catalogue.language_codes() == ["de", "en"]
    assert b"Hallo" not in b"".join(held(tmp_path / "tutor").values())
    put(tmp_path, bundle.language_files("de"))
    assert catalogue.language_of.__wrapped__("de").text(Message("hello")) == "Hallo"
