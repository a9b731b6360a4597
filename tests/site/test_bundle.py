"""What is built runs under its own trimmed runtime, is the same every time, and says nothing of where it was built."""

import ast
import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers.course import COURSE
from tests.helpers.journeys import BROWSER_JOURNEYS
from tests.site.conftest import ROOT, build_site
from tutor.language.catalogue import language_codes, language_of
from tutor.language.message import Message
from tutor.site.building import bundle
from tutor.site.building.files import files_in, inside, unzipped, zipped

HERE = Path(__file__).parent


def run_in_site(folder, script, *more_zips):
    """Run a Python file under a site's runtime, with its program and all its languages. Return what it printed."""
    (runtime,) = folder.glob("runtime-*")
    zips = [*folder.glob("app-*/tutor.zip"), *folder.glob("app-*/language-*.zip"), *more_zips]
    result = subprocess.run(["node", HERE / "in_node.mjs", runtime, script, *zips], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr[-3000:]
    return result.stdout


def test_every_activity_upload_and_language_works_on_the_trimmed_library(site_folder, tmp_path, monkeypatch):
    title = COURSE.lessons[0].title
    made_up = tmp_path / "qps"
    made_up.mkdir()
    (made_up / "a.ftl").write_text("site-description = Улей", encoding="utf-8")
    (made_up / "prose.po").write_text(
        f'msgctxt "{title.context}"\nmsgid "{title.source}"\nmsgstr "蜂"', encoding="utf-8"
    )
    monkeypatch.setattr(bundle, "LOCALES", tmp_path)
    files = bundle.language_files("qps")
    for folder in ("tests/helpers", "tests/released"):
        files |= inside(folder, files_in(ROOT / folder))
    (tmp_path / "more.zip").write_bytes(zipped(files))
    facts = json.loads(run_in_site(site_folder, HERE / "every_activity.py", tmp_path / "more.zip"))
    assert facts["lessons"] == [lesson.id for lesson in COURSE.lessons]
    assert facts["puzzles"] == [puzzle.id for puzzle in COURSE.puzzles]
    assert facts["problems"] == []
    assert facts["languages"].pop("qps") == ["Улей", "蜂"]
    sample = [Message("site-description"), title]
    assert facts["languages"] == {code: list(map(language_of(code).text, sample)) for code in language_codes()}
    assert facts["uploads"] == ['[White "José"]\n1. wS1'] * 7
    assert list(facts["journeys"]) == list(BROWSER_JOURNEYS)
    assert min(facts["journeys"].values()) > 1000


def test_no_import_of_the_tutors_is_trimmed_away_even_inside_a_function(site_folder):
    (runtime,) = site_folder.glob("runtime-*")
    library = unzipped((runtime / "python_stdlib.zip").read_bytes())
    program = bundle.program_files(COURSE)
    shipped = {name.rpartition(".")[0].removesuffix("/__init__").replace("/", ".") for name in [*library, *program]}
    built_in = {*sys.builtin_module_names, "collections.abc", "math", "os.path", "unicodedata", "zlib"}
    imported = set()
    for name, source in program.items():
        for node in ast.walk(ast.parse(source)) if name.startswith("tutor/") and name.endswith(".py") else ():
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    only_for_builds_or_a_data_folder = {"fluent.syntax", "polib", "platformdirs", "tomllib"}
    assert imported - shipped - built_in - {"js", "pyodide_js"} == only_for_builds_or_a_data_folder


def test_a_first_visit_is_small_and_compiled(site_folder):
    files = {path: content for path, content in files_in(site_folder).items() if "/language-" not in path}
    assert sum(len(gzip.compress(content, 6)) for content in files.values()) <= 7_500_000
    names = [name for path, content in files.items() if path.endswith(".zip") for name in unzipped(content)]
    assert {"os.pyc", "tutor/page/face.pyc"} <= set(names)
    sources = [name for name in names if name.endswith((".py", ".ftl", ".html", ".yaml", ".so", ".pyd"))]
    assert {name.rpartition("/")[2] for name in sources} == {"language.ftl"}  # The list of languages reads their names.


def test_the_licences_name_all_that_is_bundled(site_folder):
    text = (site_folder / "licences.txt").read_text(encoding="utf-8")
    for words in ["Mozilla Public License Version 2.0", "github.com/pyodide/pyodide", "PYTHON SOFTWARE FOUNDATION"]:
        assert words in text
    for holder in ["Pallets", "Kirill Simonov", "Open Spaced Repetition", "TAHRI", "Rich Felker", "Julian R Seward"]:
        assert holder in text


@pytest.fixture
def own_lessons(tmp_path):
    folder = tmp_path / "private-folder"
    folder.mkdir()
    text = COURSE.lessons[0].path.read_text(encoding="utf-8").replace(f"id: {COURSE.lessons[0].id}", "id: ours", 1)
    (folder / "private-name.yaml").write_text(text, encoding="utf-16")
    return folder


def test_a_teachers_lessons_go_in_and_no_path_does(site_folder, own_lessons, tmp_path):
    folder = build_site(tmp_path / "site", "--lessons", own_lessons)
    assert [path.name for path in folder.glob("runtime-*")] == [path.name for path in site_folder.glob("runtime-*")]
    (program,) = folder.glob("app-*/tutor.zip")
    assert not (site_folder / program.parent.name).exists()
    files = unzipped(program.read_bytes())
    for content in [*files.values(), *map(str.encode, files), *files_in(folder).values()]:
        for private in (str(ROOT), sys.prefix + "/lib/python3.1", "site-packages/jinja2", "private-folder"):
            assert private.encode() not in content
    script = tmp_path / "open.py"
    script.write_text(
        "from tutor.site.course import site_course\n"
        "from tutor.course.files.lesson_file import lesson_pages\n"
        "lesson = site_course().lessons[0]\n"
        "print(lesson.id, bool(lesson_pages(lesson)))"
    )
    assert run_in_site(folder, script).split() == ["ours", "True"]


def test_the_same_input_gives_the_same_site(site_folder, tmp_path):
    again = files_in(build_site(tmp_path / "again"))
    assert [path for path, content in files_in(site_folder).items() if again.get(path) != content] == []
