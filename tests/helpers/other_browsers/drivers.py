"""The few things that a test asks of Firefox and of WebKit, under the same names."""

import base64
import itertools
import json
import os
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Protocol

import websocket
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.helpers.browser import PHONE
from tests.helpers.needs import lacking, program
from tests.helpers.other_browsers.isolation import require_isolation

PATIENCE = 90  # seconds


class Driver(Protocol):
    """A driver works one tab, which is the size of a phone."""

    def go(self, url: str) -> None: ...

    def reload(self) -> None: ...

    def evaluate(self, expression: str) -> Any: ...

    def tap(self, x: int, y: int) -> None: ...

    def screenshot(self) -> bytes: ...

    def errors(self) -> list[str]: ...


def wait_for(condition: Callable[[], Any], what: str) -> Any:
    """Return the first true value that the condition gives."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited in vain for {what}.")
        time.sleep(0.05)
    return value


@contextmanager
def running(command: list[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


class Firefox:
    """This driver speaks WebDriver BiDi to Firefox itself, since Debian has no geckodriver. It taps with a finger."""

    def __init__(self, connection: websocket.WebSocket):
        self._connection = connection
        self._serials = itertools.count()
        self._errors: list[str] = []
        self._call("session.new", capabilities={})
        self._call("session.subscribe", events=["log.entryAdded"])
        self._tab = self._call("browsingContext.create", type="tab")["context"]
        width, height = PHONE
        self._call("browsingContext.setViewport", context=self._tab, viewport={"width": width, "height": height})

    def _call(self, method: str, **parameters: Any) -> Any:
        serial = next(self._serials)
        self._connection.send(json.dumps({"id": serial, "method": method, "params": parameters}))
        while (reply := json.loads(self._connection.recv())).get("id") != serial:
            if reply["params"]["level"] == "error":
                self._errors.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]

    def go(self, url: str) -> None:
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def reload(self) -> None:
        self._call("browsingContext.reload", context=self._tab, wait="complete")

    def evaluate(self, expression: str) -> Any:
        as_json = f"JSON.stringify(({expression}) ?? null)"
        outcome = self._call("script.evaluate", expression=as_json, target={"context": self._tab}, awaitPromise=False)
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return json.loads(outcome["result"]["value"])

    def tap(self, x: int, y: int) -> None:
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        finger = {"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}, "actions": steps}
        self._call("input.performActions", context=self._tab, actions=[finger])

    def screenshot(self) -> bytes:
        return base64.b64decode(self._call("browsingContext.captureScreenshot", context=self._tab)["data"])

    def errors(self) -> list[str]:
        return self._errors


class WebKit:
    """This driver works WebKitGTK's MiniBrowser through Selenium. It has only a mouse."""

    # WebKit's driver gives no log, so each page is asked to keep its own from when it has loaded.
    _KEEP_ERRORS = """
        const keep = (text) => { sessionStorage.testErrors = `${sessionStorage.testErrors ?? ""}${text}\\n`; };
        window.onerror = keep;
        window.onunhandledrejection = (event) => keep(event.reason);
        document.onsecuritypolicyviolation = (event) => keep(event.violatedDirective);
    """

    def __init__(self, selenium: webdriver.WebKitGTK):
        self._selenium = selenium
        width, height = PHONE
        selenium.set_window_size(width, height + self.evaluate("outerHeight - innerHeight"))

    def go(self, url: str) -> None:
        self._selenium.get(url)
        self._watch()

    def reload(self) -> None:
        self._selenium.refresh()
        self._watch()

    def _watch(self) -> None:
        if self.evaluate("location.protocol") == "http:":
            self._selenium.execute_script(self._KEEP_ERRORS)

    def evaluate(self, expression: str) -> Any:
        return self._selenium.execute_script(f"return {expression};")

    def tap(self, x: int, y: int) -> None:
        actions = ActionBuilder(self._selenium, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def screenshot(self) -> bytes:
        return self._selenium.get_screenshot_as_png()

    def errors(self) -> list[str]:
        return self.evaluate("sessionStorage.testErrors ?? ''").splitlines()


def firefox_path() -> str:
    return program("firefox-esr", "firefox")


def webkit_paths() -> tuple[str, str, str]:
    """Return the paths of Xvfb, of WebKit's driver and of the browser that it drives."""
    browsers = sorted(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    browser = str(browsers[-1]) if browsers else lacking("WebKitGTK's MiniBrowser is not installed")
    return program("Xvfb"), program("WebKitWebDriver"), browser


@contextmanager
def firefox(folder: Path) -> Iterator[Driver]:
    """Start Firefox, with its profile and log in a folder."""
    require_isolation()
    profile = folder / "profile"
    profile.mkdir()
    log = folder / "firefox.log"
    command = [firefox_path(), "--headless", "--no-remote", "--profile", str(profile), "--remote-debugging-port", "0"]
    with log.open("wb") as output, running(command, stdout=output, stderr=output):
        listening = wait_for(lambda: re.search(r"ws://127\.0\.0\.1:\d+", log.read_text()), f"an address in {log}")
        connection = websocket.create_connection(f"{listening[0]}/session", timeout=PATIENCE, suppress_origin=True)
        with closing(connection):
            yield Firefox(connection)


@contextmanager
def webkit(folder: Path) -> Iterator[Driver]:
    """Start WebKit on a virtual screen, with its logs in a folder."""
    require_isolation()
    xvfb, driver, browser = webkit_paths()
    options = webdriver.WebKitGTKOptions()
    options.binary_location = browser
    options.add_argument("--automation")
    # With no socket file, the screen has only an abstract socket, which belongs to the network namespace.
    command = [xvfb, "-displayfd", "1", "-nolisten", "unix", "-screen", "0", "1280x1024x24"]
    with running(command, stdout=subprocess.PIPE) as screen:
        service = webdriver.WebKitGTKService(
            driver,
            service_args=["--host=127.0.0.1"],
            log_output=str(folder / "webkit.log"),
            env=os.environ | {"DISPLAY": f":{int(screen.stdout.readline())}"},
        )
        with webdriver.WebKitGTK(options, service) as selenium:
            yield WebKit(selenium)
