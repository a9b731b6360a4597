"""`check` catches each kind of broken lesson, at its line."""

import json
import subprocess
import sys

import jsonschema
import pytest
import yaml

from tests.helpers.boards import ROOT
from tests.helpers.samples import SCRIPTED, SOUND
from tutor.cli.main import main
from tutor.course.files.index import Index
from tutor.course.files.lesson import built_in
from tutor.course.files.library import load_course
from tutor.course.files.schema import lesson_schema
from tutor.notation.formats import yaml_position


def problems(tmp_path, capsys, text):
    (tmp_path / "club.yaml").write_text(text)
    status = main(["check", str(tmp_path), "--json"])
    found = json.loads(capsys.readouterr().out)["problems"]
    assert status == bool(found)
    assert all(problem["file"].endswith("club.yaml") for problem in found)
    return [(problem["line"], problem["message"]) for problem in found]


def test_the_sample_is_sound(tmp_path, capsys):
    assert problems(tmp_path, capsys, SOUND) == []


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("title:", "titel:", 3, "Did you mean 'title'?"),
        ("    say: Try", "    sya: Try", 7, "Did you mean 'say'?"),
        ("format: 1\n", "", 1, "'format' is missing"),
        ("format: 1", "format: 7", 1, "Upgrade"),
        ("id: club", "id: club night!", 2, "cannot be an id"),
        ("[one-hive]", "[one-hiv]", 4, "Did you mean 'one-hive'?"),
        ("id: second", "id: first", 15, "also used by the page on line 6"),
        ("    say: Free it.", "    say: Free it.\n    say: Twice.", 17, "given twice"),
        ("say: Free it.", "say: Task: free it.", 16, "single quotes"),
        ("say: Free it.", "say: [a, b]", 16, "must be some text"),
        ("say: Free it.", "say: *elsewhere", 16, "Aliases"),
        ("say: Free it.", "say: " + "[" * 20 + "]" * 20, 16, "nested more than"),
        ("    say: Free it.", "\tsay: Free it.", 16, "tab"),
        ("        wQ\n", "         wQ\n", 12, "out of line"),
        (".   X   wA1", "    X   wA1", 11, "starts left of the first row"),
        ("        wQ\n", "\n        wQ\n", 13, "out of line"),
        ("wS1 bG1 bQ", "wS1     bQ", 9, "2 groups"),
        ("        wQ\n", "        wQ\n      moves: [wS1 -wA1]\n", 13, "Ply 1, 'wS1 -wA1', is illegal"),
        ("bQ\n        wQ\n", "bQ  bA1\n", 8, "Black has too many pieces down"),
        ("try: wS1 to x", 'try: "wS1 \\bG1"', 13, "double quotes"),
        ("try: wS1 to x", "try: wS1 to y", 13, "no hex is marked Y"),
        ("try: wS1 to x", "try: ant to x", 13, "Which do you mean"),
        ("try: wS1 to x", "judge: wS1", 13, "whole move"),
        ("try: wS1 to x", "routine: wB1 to x", 13, "The routine needs"),
        ("expect: one-hive", "expect: gate", 14, "the rules give 'one-hive'"),
        ("expect: one-hive", "goal: legal", 14, "one task"),
        ("goal: free wS1", "goal: win", 17, "cannot be solved"),
        ("goal: free wS1", "goal: survive", 17, "cannot be failed"),
        ("goal: free wS1", "goal: fre wS1", 17, "Did you mean 'free PIECE'?"),
        ("goal: free wS1", "goal: pin bA1", 17, "bA1 is not on the table"),
        ("goal: free wS1", "mark: gate of wQ to x", 17, "No gate blocks"),
        ("goal: free wS1", "mark: pinz", 17, "Did you mean 'pins'?"),
        ("expect: one-hive", "expect: illegal", 14, "Here the rules give 'one-hive'"),
        ("say: Free it.", "say: Puzzle #3 is hard.", 16, "YAML drops"),
        ("try: wS1 to x", "try:wS1 to x", 13, "Put a space after 'try:'"),
        ("      board: |", "    board: |", 9, "Indent it"),
        ("      board: |", "board: |", 9, "further than 'position:'"),
        ("position:", "postion:", 8, "Did you mean 'position'?"),
        ("goal: free wS1", SCRIPTED, 18, "this reply cannot follow it"),
    ],
)
def test_a_fault_is_reported_once_at_its_line(old, new, line, message, tmp_path, capsys):
    assert old in SOUND
    ((found_line, found),) = problems(tmp_path, capsys, SOUND.replace(old, new))
    assert message in found
    assert found_line == line


def test_every_problem_is_reported_at_once(tmp_path, capsys):
    text = SOUND.replace("teaches", "teachs").replace("expect: one-hive", "expect: legal").replace("free wS1", "win")
    assert [line for line, _ in problems(tmp_path, capsys, text)] == [4, 14, 17]


def test_a_broken_file_does_not_stop_the_rest_and_own_lessons_come_first(tmp_path):
    for name, data in {
        "a.yaml": b"\0\1\2",
        "b.YML": SOUND.encode("utf-16"),
        "c.yaml": SOUND.encode(),
        "._d.yaml": b"?",
    }.items():
        (tmp_path / name).write_bytes(data)
    course = load_course([built_in()]).extended(load_course([tmp_path]))
    assert course.in_order()[0].id == "club"
    assert [problem.file.name for problem in course.problems] == ["a.yaml", "c.yaml"]


def test_progress_keys_survive_reordering_and_rewording(tmp_path):
    head, first, second = SOUND.split("  - id: ")
    (tmp_path / "renamed.yaml").write_text("  - id: ".join([head.replace("Club night", "Other"), second, first]))
    assert set(load_course([tmp_path]).lessons[0].exercise_keys) == {"club/first", "club/second"}


def test_the_schema_is_current_and_fits_the_shipped_lessons():
    assert (ROOT / "docs/lesson.schema.json").read_text() == lesson_schema()
    schema = json.loads(lesson_schema())
    lesson_keys = schema["oneOf"][0]["properties"]
    page = lesson_keys["pages"]["items"]["properties"]
    assert set(page["position"]["properties"]) == set(yaml_position.KEYS)
    validator = jsonschema.Draft202012Validator(schema)
    for path in built_in().rglob("*.yaml"):
        validator.validate(yaml.safe_load(path.read_text(encoding="utf-8")))
    assert not validator.is_valid(yaml.safe_load(SOUND.replace("expect: one-hive", "goal: legal")))


def test_the_index_follows_edits_and_survives_damage(tmp_path):
    def title():
        index = Index(tmp_path / "index.json")
        (lesson,) = load_course([tmp_path], index).lessons
        index.save()
        return lesson.title

    (tmp_path / "a.yaml").write_text(SOUND)
    assert title() == title() == "Club night"
    (tmp_path / "a.yaml").write_text(SOUND.replace("Club night", "Club evening"))
    assert title() == "Club evening"
    for damage in ("", "[1]", "[" * 10**5, (tmp_path / "index.json").read_text().replace('"club", ', "")):
        (tmp_path / "index.json").write_text(damage)
        assert title() == "Club evening"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("  - id", "\t- id", "tab"),
        ("win-in-two", "win-in-too", "Did you mean 'win-in-two'?"),
        ("win-in: 2", "", "needs a task"),
    ],
)
def test_a_broken_puzzle_file_is_reported(old, new, message, tmp_path, capsys):
    text = (ROOT / "tests/released/format-1/puzzles.yaml").read_text()
    ((_, found),) = problems(tmp_path, capsys, text.replace(old, new))
    assert message in found


def test_reading_headings_imports_no_exercise_and_no_rules_of_movement():
    program = (
        "import sys\n"
        "from tutor.course.files.lesson import built_in\n"
        "from tutor.course.files.library import load_course\n"
        "assert load_course([built_in()]).lessons\n"
        "print(*sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, check=True)
    assert not {"tutor.course.exercises", "tutor.explainer", "tutor.rules.moves"}.intersection(run.stdout.split())
