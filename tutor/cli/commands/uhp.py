"""`hive-tutor uhp`"""

import sys
from argparse import Namespace
from random import Random

from tutor.notation.text import MAX_BYTES
from tutor.uhp.engine import Engine


def run(arguments: Namespace) -> int:
    engine, line = Engine(Random(), queen_first=arguments.queen_first), "info"
    while line.lower() != "exit":
        if line:
            print(engine.reply(line), end="", flush=True)
        data = sys.stdin.buffer.readline(MAX_BYTES) if sys.stdin else b""
        line = data.decode("utf-8-sig", errors="replace").strip() if data else "exit"
    return 0
