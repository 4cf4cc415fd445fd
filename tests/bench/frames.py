"""How long the browser takes over a frame while a model is dragged or the map is panned, and whether it rests.

A frame's time is all that the page's main thread did since the frame before, from Chromium's own trace: input, socket
messages, scripts, layout, and painting the canvases (in software, where there is no GPU).
"""

import json
import math

from playwright.sync_api import sync_playwright

from tests.browser import board
from tests.browser.tabs import Tabs
from tests.browser.visitors import HOST, Visitors, find_browser

STEPS = 120
IDLE_MS = 1500
PATIENCE_MS = 60_000
CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"]


def measure_frames(gm, throttles=(1, 4)):
    """Plays the model whose turn it is, on the GM's page of a table made by `server.create`.

    Returns `{"drag": {throttle: [ms]}, "pan": {throttle: [ms]}, "idle_frames": n}`.
    """
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_browser("REFREGA_CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
            args=[f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"],
        )
        try:
            return frames_in(browser, gm, throttles)
        finally:
            browser.close()


def frames_in(browser, gm, throttles, clock="dur"):
    """`clock` is "dur" for time on the wall, or "tdur" for the thread's CPU time, which a busy machine spoils less."""
    page = Visitors(Tabs(browser), PATIENCE_MS).gm(gm, reduced_motion="no-preference")
    devtools = page.context.new_cdp_session(page)
    view = gm.view()
    spot = view["models"][view["turn"] or next(iter(view["models"]))]["at"]
    page.wait_for_timeout(IDLE_MS)
    page.keyboard.press("f")  # The whole map, with every model on it, is the most that there can be to draw.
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
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    page.wait_for_timeout(2 * IDLE_MS)
    browser.start_tracing(page=page, categories=CATEGORIES)
    page.wait_for_timeout(IDLE_MS)
    return {**results, "idle_frames": len(_frame_times(browser.stop_tracing(), clock))}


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
