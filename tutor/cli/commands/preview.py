"""`hive-tutor preview` opens a lesson or puzzle file, and follows it as it is saved."""

from argparse import Namespace

from tutor.activities.core import places
from tutor.cli.commands.home import launch
from tutor.notation.text import read_file


def run(arguments: Namespace) -> int:
    """Run the app on the file, and return its exit status."""
    read_file(arguments.file)  # A wrong name is reported before the app takes the screen.
    return launch(arguments, places.Preview(arguments.file), makes_profile=False)
