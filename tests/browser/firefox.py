"""Drives a stock Firefox over WebDriver BiDi. Playwright drives only its own patched build."""

import json
import re
import subprocess
from contextlib import closing, contextmanager

import websocket

from tests.browser.board import LAID_OUT
from tests.browser.visitors import HOST

PATIENCE_SECONDS = 60

# Only the test's own host name resolves, so Firefox's calls home go nowhere.
_PREFERENCES = {
    "network.dns.localDomains": HOST,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "dom.security.https_first": False,
    "intl.accept_languages": "en",
    "ui.prefersReducedMotion": 1,
}

_UNTIL = """new Promise((resolve) => {{
    const look = () => {{ const found = {expression}; found ? resolve(JSON.stringify(found)) : setTimeout(look, 50); }};
    look();
}})"""


@contextmanager
def running_firefox(executable, profile):
    profile.mkdir()
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in _PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    command = [executable, "--headless", "--no-remote", "--profile", str(profile), "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        try:
            announced = (re.search(r"BiDi listening on (ws://\S+)", line) for line in process.stderr)
            address = next(filter(None, announced))[1]
            connection = websocket.create_connection(f"{address}/session", PATIENCE_SECONDS, suppress_origin=True)
            with closing(connection):
                yield Firefox(connection)
        finally:
            process.terminate()


class Firefox:
    """One tab. `errors` gathers what its console complains of."""

    def __init__(self, connection):
        self.errors = []
        self._connection = connection
        self._sent = 0
        self._call("session.new", capabilities={})
        self._call("session.subscribe", events=["log.entryAdded"])
        self._tab = self._call("browsingContext.create", type="tab")["context"]
        self._call("browsingContext.setViewport", context=self._tab, viewport={"width": 1280, "height": 800})

    def _call(self, method, **params):
        self._sent += 1
        self._connection.send(json.dumps({"id": self._sent, "method": method, "params": params}))
        while (message := json.loads(self._connection.recv())).get("id") != self._sent:
            if message["params"].get("level") == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def go(self, address):
        self._call("browsingContext.navigate", context=self._tab, url=address, wait="interactive")

    def until(self, expression):
        """Waits until a JavaScript expression is truthy, and returns its value."""
        return json.loads(self._evaluate(_UNTIL.format(expression=expression)))

    def await_layout(self):
        self._evaluate(LAID_OUT)

    def _evaluate(self, script):
        outcome = self._call("script.evaluate", expression=script, target={"context": self._tab}, awaitPromise=True)
        assert outcome["type"] == "success", outcome
        return outcome["result"]["value"]

    def drag(self, start, end):
        """With the mouse, between two pixels."""
        start, end = ({"type": "pointerMove", "x": round(x), "y": round(y), "duration": 100} for x, y in (start, end))
        actions = [start, {"type": "pointerDown", "button": 0}, end, {"type": "pointerUp", "button": 0}]
        self._call(
            "input.performActions", context=self._tab, actions=[{"type": "pointer", "id": "mouse", "actions": actions}]
        )

    def click(self, selector):
        box = self.until(f"document.querySelector({json.dumps(selector)})?.getBoundingClientRect()")
        middle = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.drag(middle, middle)
