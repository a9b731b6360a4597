"""A teacher and three pupils go through two weeks in a browser. The test keeps its own tally of what each did."""

import csv
import json
import re
import sqlite3
from contextlib import closing
from dataclasses import dataclass, field

from tests.helpers.browser import ByMouse, serving
from tests.helpers.client import Client
from tests.helpers.course import COURSE
from tutor.cli.main import main

WEEK = 7 * 86_400
QUESTIONS = ("first", "second")
EXAM_SIZE = 20
QUIZ = "[{option: A pin, reply: Yes., right: true}, {option: Luck, reply: No.}]"
CLUB = "format: 2\nid: club\ntitle: Club night\nchapter: Club\nteaches: [one-hive]\npages:\n" + "".join(
    f"  - {{id: {page}, say: Think., ask: 'Why?', quiz: {QUIZ}}}\n" for page in QUESTIONS
)
STORY = "format: 2\nid: story\ntitle: A story\nchapter: Stories\npages:\n  - {id: all, say: Once there was a hive.}\n"
WORK = {"lesson:club": "Club night", "lesson:story": "A story", "exam:": "The rules exam"}
ROWS = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent.trim()))"


@dataclass
class Pupil:
    name: str
    device: ByMouse
    answers: dict = field(default_factory=dict)  # For each question of the club's lesson, whether each try was right.
    has_read: bool = False
    exams: list = field(default_factory=list)  # For each exam, how many questions were answered. All were right.
    skipped: list = field(default_factory=list)

    def answer(self, question, *tries):
        self.device.open(f"/lesson/club/{question}")
        for is_right in tries:
            if self.device.can("again"):
                self.device.choose("again")
            self.device.pick("A pin" if is_right else "Luck")
            self.answers.setdefault(question, []).append(is_right)

    def sit_exam(self, folder, knows=None):
        """Answer the questions on one rule, skip the rest, and return the result's address.

        The messages are sent as the page sends them, since a browser takes too long to draw forty boards.
        """
        tab = Client(self.device.url)
        tab.http.cookies.update({cookie["name"]: cookie["value"] for cookie in self.device.context.cookies()})
        tab.open("/").choose("exam:", "base")
        items = latest_paper(folder, self.name)
        for rule, is_legal in items:
            right = ["answer-legal"] if is_legal else ["answer-illegal", f"answer-{rule}"]
            tab.choose(*([*right, "next"] if rule == knows else ["skip"]))
        self.exams.append(sum(rule == knows for rule, _ in items))
        return tab.reply["address"]

    @property
    def solved(self):
        return sum(any(tries) for tries in self.answers.values())

    @property
    def finished(self):
        return self.has_read + (self.solved == len(QUESTIONS)) + len(self.skipped)

    def work(self):
        """Return how far and how well, for each piece of work."""
        far = f"{self.solved} of {len(QUESTIONS)} done" if self.answers else "Not begun"
        far = "Done" if self.solved == len(QUESTIONS) else "Skipped" if "club" in self.skipped else far
        well = f"{sum(tries[0] for tries in self.answers.values())} of {len(self.answers)} right first time"
        scores = ", ".join(f"{right} of {EXAM_SIZE}" for right in self.exams if right)
        return {
            "lesson:club": [far, well if self.answers else ""],
            "lesson:story": ["Done" if self.has_read else "Not begun", ""],
            "exam:": ["Done", f"scored {scores}"] if scores else ["Skipped" if self.exams else "Not begun", ""],
        }

    def percents(self):
        club = 100 if "club" in self.skipped else 100 * self.solved // len(QUESTIONS)
        percents = {"Club": club, "Stories": 100 * self.has_read}
        for chapter in COURSE.chapters().values():
            sizes = {lesson.id: len(lesson.exercise_keys) for lesson in chapter.lessons}
            percents[chapter.id] = 100 * sum(sizes.get(lesson, 0) for lesson in self.skipped) // sum(sizes.values())
        return percents


def latest_paper(folder, name):
    for path in folder.glob("pupil-*.sqlite3"):
        with closing(sqlite3.connect(path)) as record:
            notes = dict(record.execute("SELECT * FROM notes"))
        if notes["name"] == name:
            return json.loads(notes[f"exam:{notes['latest-exam']}"])["items"]
    raise AssertionError(name)


def let_a_week_pass(folder):
    for path in folder.glob("*.sqlite3"):
        table, column = ("work", "since") if path.stem == "roster" else ("attempts", "at")
        with closing(sqlite3.connect(path)) as file, file:
            file.execute(f"UPDATE {table} SET {column} = {column} - {WEEK}")


def check_pages(teacher, pupils, stuck):
    page = teacher.page

    def rows_at(address):
        page.goto(teacher.url + address)
        return page.locator("table tr").evaluate_all(ROWS)

    page.goto(teacher.url + "/teacher")
    assert page.locator(".stuck bdi").all_inner_texts() == stuck
    for work in WORK:
        done = sum(pupil.work()[work][0] == "Done" for pupil in pupils)
        assert f"Done by {done} of 3" in page.locator(f'li[data-key="{work}"]').inner_text()
    for work in WORK:
        assert rows_at(f"/teacher/work?id={work}")[1:] == [[pupil.name, *pupil.work()[work]] for pupil in pupils]
    header, *rows = rows_at("/teacher/chapters")
    for pupil, row in zip(pupils, rows, strict=True):
        exam = f"{pupil.exams[-1]} of {EXAM_SIZE}" if pupil.exams else "·"
        assert row == [pupil.name, *(str(percent or "·") for percent in pupil.percents().values()), exam]
    return dict(zip(pupils[0].percents(), header[1:-1], strict=True))


def check_csv(text, pupils, chapter_titles):
    for pupil, row in zip(pupils, csv.DictReader(text.splitlines()), strict=True):
        answers = sum(map(len, pupil.answers.values())) + sum(pupil.exams)
        expected = {"Name": pupil.name, "Lessons finished": str(pupil.finished), "Answers": str(answers)}
        expected |= {"Exam": f"{pupil.exams[-1]} of {EXAM_SIZE}" if pupil.exams else "", "Pupil": "yes"}
        expected |= {f"Chapter: {chapter_titles[key]} (%)": str(share) for key, share in pupil.percents().items()}
        expected |= {f"Work: {WORK[work]}": " · ".join(filter(None, cells)) for work, cells in pupil.work().items()}
        last_answers = [tries[-1] for tries in pupil.answers.values()] + [True] * sum(pupil.exams)
        level = "mastered" if sum(pupil.exams) >= 3 else "on the way" if all(last_answers) else "worth another look"
        assert row == expected | {"Rule: One Hive": level if last_answers else ""}


def test_every_figure_is_what_the_pupils_did(browser, tmp_path, monkeypatch, capsysbinary):
    (lessons := tmp_path / "lessons").mkdir()
    (lessons / "club.yaml").write_text(CLUB)
    (lessons / "story.yaml").write_text(STORY)
    flags = "--class", "--host", "127.0.0.1", "--lessons", lessons
    folder = tmp_path / "class"
    monkeypatch.setenv("HIVE_TUTOR_HOME", str(tmp_path))

    def check(stuck):
        chapter_titles = check_pages(teacher, pupils, stuck)
        assert main(["class", "--csv"]) == 0
        check_csv(capsysbinary.readouterr().out.decode("utf-8-sig"), pupils, chapter_titles)

    with serving(tmp_path, *flags) as server:
        teacher = ByMouse(browser, server.url)
        teacher.page.goto(server.url + re.search(r"/teacher\?key=\S+", server.said)[0])
        for work in WORK:
            teacher.page.get_by_label("Work to set").select_option(work)
            with teacher.page.expect_navigation():
                teacher.page.get_by_role("button", name="Set it").click()
        teacher.page.goto(server.url + "/teacher/pupils")
        code = teacher.page.locator(".code").inner_text()
        pupils = ann, ben, cy = [Pupil(name, ByMouse(browser, server.url)) for name in ("Ann", "Ben", "Cy")]
        for pupil in pupils:
            pupil.device.page.goto(f"{server.url}/join?code={code}")
            pupil.device.page.get_by_label("First name").fill(pupil.name)
            pupil.device.page.get_by_label("First name").press("Enter")
            pupil.device.settle()
        ann.answer("first", True)
        ann.device.open("/lesson/story")
        ann.device.choose("next")
        ann.has_read = True
        cy.sit_exam(folder)
        ben.answer("first", False, False, False)
        check(stuck=["Ben"])

    let_a_week_pass(folder)
    with serving(tmp_path, *flags, port=server.port):
        ben.answer("second", False)  # With last week's three, that is four wrong in a row.
        ann.answer("second", False, True)
        cy.device.open(cy.sit_exam(folder, knows="one-hive"))
        offered = cy.device.page.locator("[data-choose]").evaluate_all("all => all.map(one => one.dataset.choose)")
        cy.skipped = list(set(offered) & {"club", *(lesson.id for lesson in COURSE.lessons)})
        cy.device.choose("skip")
        check(stuck=[])
        assert "club" in cy.skipped
        teacher.page.get_by_role("link", name="Cy").click()
        assert teacher.page.get_by_text("Exam: ").inner_text() == f"Exam: 0 of 20, {cy.exams[1]} of 20"
        assert "Club night ✓ 1 of 2 right first time" in ann.device.open("/").said
        assert "Club night 0 of 2 done · 0 of 2 right first time" in ben.device.open("/").said
        assert "Club night Skipped" in cy.device.open("/").said
        for visitor in (teacher, *(pupil.device for pupil in pupils)):
            visitor.context.close()
