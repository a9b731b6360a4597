"""Other processes, and what they leave on disk."""

import os
import shlex
import subprocess
import sys
from contextlib import closing

from tests.helpers.boards import ROOT
from tutor.progress.storage.journal import Journal


def command(*arguments, env=None, **options):
    environment = os.environ | (env or {})
    return subprocess.run(
        [sys.executable, "-m", "tutor", *arguments],
        capture_output=True,
        cwd=ROOT,
        env=environment,
        timeout=60,
        **options,
    )


def mock_engine(code, on="bestmove"):
    loop = f"for line in sys.stdin:\n    if line.startswith('{on}'): {code}\n    print('ok', flush=True)"
    code = f"import sys, time\nprint('id mock\\nok', flush=True)\n{loop}"
    return shlex.join([sys.executable, "-c", code])


def stored(path):
    with closing(Journal(path)) as journal:
        return journal.attempts()
