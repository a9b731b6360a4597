"""The course and the progress that `--lessons` and `--profile` choose."""

from argparse import Namespace
from pathlib import Path

from tutor.course.library import Course, built_in, load_course
from tutor.progress.location import data_folder, progress_file


def course_of(arguments: Namespace) -> Course:
    return load_course([built_in()]).extended(load_course(arguments.lessons))


def progress_path(arguments: Namespace) -> Path:
    return progress_file(data_folder(), arguments.profile)
