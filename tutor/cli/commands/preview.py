"""`hive-tutor preview`"""

from argparse import Namespace

from tutor.activities.core import places
from tutor.cli.commands.home import launch
from tutor.notation.text import read_file


def run(arguments: Namespace) -> int:
    read_file(arguments.file)  # a wrong name is said at once
    return launch(arguments, places.Preview(arguments.file), makes_profile=False)
