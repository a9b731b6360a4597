"""`hive-tutor site` writes the tutor as a static site."""

import sys
from argparse import Namespace

from tutor.cli.languages import text_to_print
from tutor.cli.progress_bar import with_bar
from tutor.course.files.lesson import built_in
from tutor.course.files.library import load_course
from tutor.course.files.report import report_on
from tutor.errors import TutorError
from tutor.language.message import Message, Words
from tutor.site.building.folder import earlier_files, write_site
from tutor.site.building.runtime import runtime_files
from tutor.site.building.site import site_files


def run(arguments: Namespace) -> int:
    """Write the site, say what to do with it, and return 0. Whatever can be refused is, before the slow work starts."""

    def tell(words: Words) -> None:
        print(text_to_print(words, arguments.language), file=sys.stderr)

    earlier_files(arguments.out)
    own = load_course(arguments.lessons)
    problems = report_on(own, watch=lambda items: with_bar(items, len(items), "Proving")).problems
    if problems:
        print(*problems, sep="\n", file=sys.stderr)
        raise TutorError(Message("build-broken-lessons", count=len(problems)))
    runtime = runtime_files(arguments.runtime, tell)
    course = load_course([built_in()]).extended(own)
    write_site(arguments.out, site_files(course, runtime, arguments.language, tell))
    tell(Message("build-done", path=str(arguments.out)))
    return 0
