"""Points at the board as a user does. Spots are in map units: on a grid, a square's middle is (x + 0.5, y + 0.5)."""

from playwright.sync_api import expect


def pixel(page, spot):
    """Where a map point is in the window, once the camera is at rest."""
    board = page.locator(".board[data-camera]")
    scale, left, top = (float(number) for number in board.get_attribute("data-camera").split())
    frame = board.bounding_box()
    return frame["x"] + left + spot[0] * scale, frame["y"] + top - spot[1] * scale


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
