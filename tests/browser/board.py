"""Points at the board as a user does. Spots are in map units: on a grid, a square's middle is (x + 0.5, y + 0.5)."""

import time

from playwright.sync_api import expect

# Generous, because a busy machine must not fail a test. A passing test never waits this long.
PATIENCE_MS = 20_000
# The bars are measured in one frame, and the camera and the bubble follow them by the next.
LAID_OUT = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def await_layout(page):
    page.evaluate(LAID_OUT)


def pixel(page, spot):
    """Where a map point is in the window. Asking stops the camera, as a hand on the map would, so it stays true."""
    page.locator(".board[data-camera]").wait_for()
    return tuple(
        page.evaluate(
            """async (spot) => {
                const camera = await import("/static/board/camera.js");
                await new Promise((laidOut) => requestAnimationFrame(() => setTimeout(laidOut)));
                camera.panBy(0, 0);
                const [x, y] = camera.toScreen(spot);
                const frame = document.querySelector(".board").getBoundingClientRect();
                return [frame.left + x, frame.top + y];
            }""",
            list(spot),
        )
    )


def click(page, spot, **options):
    page.mouse.click(*pixel(page, spot), **options)


def tap(page, spot):
    page.touchscreen.tap(*pixel(page, spot))


def hold(page, start, end):
    """Presses at one spot and moves to another, without letting go."""
    start, end = pixel(page, start), pixel(page, end)
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)


def drag(page, start, end):
    hold(page, start, end)
    page.mouse.up()


def ruling(page):
    """The bubble that shows the referee's word on the move in hand."""
    return page.locator(".ruling")


def expect_ruling(page, verdict):
    """Waits until the bubble says `legal` or `refused` of the newest aim."""
    expect(ruling(page)).to_have_attribute("data-verdict", verdict)


def expect_sent(page):
    """Waits until the move in hand has been made."""
    expect_state(page, "board/drag.js", "!it.drag.value && !it.sentMoves.value.length")
    expect(ruling(page)).to_be_hidden()


def eventually(page, look):
    """What `look` gives once that is true, for what `expect` cannot wait for. It looks once a frame."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (found := look()):
        assert time.monotonic() < deadline, "it never came to pass"
        page.evaluate("new Promise(requestAnimationFrame)")
    return found


def settled(gm, holds, page):
    """The table's view once it satisfies `holds` and the page has heard, for a change that only the canvas shows."""
    view = eventually(page, lambda: holds(now := gm.view()) and now)
    expect_state(page, "net/session.js", f"it.view.value.seq >= {view['seq']}")
    return view


def expect_state(page, module, condition):
    """Waits until a condition holds of `it`, one of the page's own modules, for what only the canvas shows."""
    assert page.evaluate(
        f"""import("/static/{module}").then(async (it) => {{
            for (let tries = 0; tries < 1000 && !({condition}); tries++) await new Promise((go) => setTimeout(go, 20));
            return Boolean({condition});
        }})"""
    ), condition


def scale(page):
    """Pixels to a map unit."""
    return float(page.locator(".board").get_attribute("data-camera").split()[0])


def fit(page):
    """Shows the whole map."""
    page.evaluate("import('/static/board/camera.js').then((camera) => camera.fit())")


class Fingers:
    """Touches that move, which Playwright's own touchscreen cannot make. They are given as pixels."""

    def __init__(self, page):
        self._devtools = page.context.new_cdp_session(page)

    def _send(self, kind, pixels):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(pixels)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def down(self, *pixels):
        self._send("touchStart", pixels)

    def move(self, *pixels):
        self._send("touchMove", pixels)

    def up(self):
        self._send("touchEnd", [])
