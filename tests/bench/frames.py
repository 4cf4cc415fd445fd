"""How long the browser takes over a frame of a drag, a pan or a blast, and whether it rests.

A frame's time is all that the page's main thread did since the frame before, from Chromium's own trace: input, socket
messages, scripts, layout, and painting the canvases (in software, where there is no GPU).
"""

import json
import math
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.browser import board
from tests.browser.tabs import Tabs
from tests.browser.visitors import CHROMIUMS, HOST, Visitors, find_browser

STEPS = 120
IDLE_MS = 1500
BLASTS = 5
BLAST_MS = 3000
PATIENCE_MS = 60_000
CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"]


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_browser("REFREGA_CHROMIUM", *CHROMIUMS),
            args=[f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"],
        )
        try:
            yield browser
        finally:
            browser.close()


def gesture_frames(browser, gm, throttles=(1, 4), clock="dur"):
    """Drags the model whose turn it is, and pans, on the GM's page of a table made by `server.create`.

    Returns `{"drag": {throttle: [ms]}, "pan": {throttle: [ms]}}`. `clock` is "dur" for time on the wall, or "tdur" for
    the thread's CPU time, which a busy machine spoils less.
    """
    page = _whole_map(browser, gm)
    devtools = page.context.new_cdp_session(page)
    view = gm.view()
    spot = view["models"][view["turn"] or next(iter(view["models"]))]["at"]
    results = {"drag": {}, "pan": {}}
    for throttle in throttles:
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
        for gesture, button in (("drag", "left"), ("pan", "middle")):
            page.wait_for_timeout(IDLE_MS)
            browser.start_tracing(page=page, categories=CATEGORIES)
            _circle(page, board.pixel(page, spot), button)
            results[gesture][throttle] = _frame_times(browser.stop_tracing(), clock)
            page.keyboard.press("Escape")
            page.mouse.up(button=button)
    page.context.close()
    return results


def blast_frames(browser, gm, use, clock="dur"):
    """The frames of several blasts, each undone before the next, and the number drawn once the last has died down."""
    page, times = _whole_map(browser, gm), []
    for blast in range(BLASTS):
        if blast:
            gm.do("undo")
        page.wait_for_timeout(IDLE_MS)
        browser.start_tracing(page=page, categories=CATEGORIES)
        assert (ruling := gm.do("use", **use))["legal"], ruling
        page.wait_for_timeout(BLAST_MS)
        times += _frame_times(browser.stop_tracing(), clock)
    page.wait_for_timeout(2 * IDLE_MS)
    browser.start_tracing(page=page, categories=CATEGORIES)
    page.wait_for_timeout(IDLE_MS)
    return times, len(_frame_times(browser.stop_tracing(), clock))


def _whole_map(browser, gm):
    """The whole map, with every model on it, is the most that there can be to draw."""
    page = Visitors(Tabs(browser), PATIENCE_MS).gm(gm, reduced_motion="no-preference")
    page.wait_for_timeout(IDLE_MS)
    page.keyboard.press("f")
    return page


def _circle(page, start, button, radius=60):
    """Presses at a pixel, and goes twice round a circle that ends there."""
    page.mouse.move(*start)
    page.mouse.down(button=button)
    for step in range(1, STEPS + 1):
        angle = 4 * math.pi * step / STEPS
        page.mouse.move(start[0] + radius * math.sin(angle), start[1] + radius * (1 - math.cos(angle)))


def _frame_times(trace, clock):
    events = json.loads(trace)["traceEvents"]
    drawn = [event for event in events if event["name"] == "FireAnimationFrame"]
    if not drawn:
        return []
    thread = drawn[0]["pid"], drawn[0]["tid"]
    tasks = [event for event in events if event["name"] == "RunTask" and (event["pid"], event["tid"]) == thread]
    times, busy = [], 0
    for task in sorted(tasks, key=lambda task: task["ts"]):
        busy += task.get(clock, 0)
        if any(task["ts"] <= event["ts"] <= task["ts"] + task.get("dur", 0) for event in drawn):
            times.append(busy / 1000)
            busy = 0
    return times
