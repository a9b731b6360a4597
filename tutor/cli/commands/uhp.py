"""`hive-tutor uhp` speaks the Universal Hive Protocol, as an engine."""

import sys
from argparse import Namespace
from random import Random

from tutor.notation.text import MAX_BYTES
from tutor.uhp.engine import Engine


def run(arguments: Namespace) -> int:
    """Answer each line of standard input until it says "exit" or ends, and return 0."""
    engine = Engine(Random(), queen_first=arguments.queen_first)
    line = "info"  # An engine introduces itself without being asked.
    while line.lower() != "exit":
        if line:
            print(engine.reply(line), end="", flush=True)
        data = sys.stdin.buffer.readline(MAX_BYTES) if sys.stdin else b""
        line = data.decode("utf-8-sig", errors="replace").strip() if data else "exit"
    return 0
