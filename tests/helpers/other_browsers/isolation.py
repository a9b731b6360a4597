"""A network namespace that has only loopback. Firefox calls its makers' hosts wherever it can."""

import json
import os
import subprocess
from pathlib import Path

from tests.helpers.boards import ROOT
from tests.helpers.needs import lacking, program

MOST_SECONDS = 240
# These would lead a browser to the user's own screen, settings or proxy.
WITHHELD = ("DISPLAY", "WAYLAND_DISPLAY", "XAUTHORITY", "DBUS_", "XDG_", "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY")


def run_isolated(command: list[str], home: Path) -> subprocess.CompletedProcess[str]:
    """Run a command with only loopback, in a namespace of processes that all end when it does."""
    as_root = [] if os.name == "posix" and os.geteuid() == 0 else ["--map-root-user"]
    unshare = [program("unshare"), *as_root, "--net", "--pid", "--mount-proc", "--kill-child"]
    enter = [*unshare, "sh", "-c", '"$0" link set lo up && exec "$@"', program("ip")]
    trial = subprocess.run([*enter, "true"], capture_output=True, text=True)
    if trial.returncode:
        lacking(f"no network namespace can be made here: {trial.stderr.strip()}")
    environment = {name: value for name, value in os.environ.items() if not name.upper().startswith(WITHHELD)}
    return subprocess.run(
        [*enter, *command],
        cwd=ROOT,
        env=environment | {"HOME": str(home)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=MOST_SECONDS,
    )


def require_isolation() -> None:
    """Refuse to go on if any network interface but loopback is up."""
    links = json.loads(subprocess.check_output(["ip", "-json", "link", "show"]))
    others = [link["ifname"] for link in links if "UP" in link["flags"] and link["ifname"] != "lo"]
    if others:
        raise RuntimeError(f"This browser must be started through run_isolated. It could reach {', '.join(others)}.")
