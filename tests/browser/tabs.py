"""Browser tabs, each with cookies of its own."""

from playwright.sync_api import Error

# Options that an open tab can be given anew.
_ADJUSTABLE = ("viewport", "color_scheme", "reduced_motion")


class Tabs:
    """A tab that was opened like one of the `usual` ones is emptied after a test, and serves the next.

    It still has our scripts compiled, and so loads a page in about a third of the time. Every tab gets the `defaults`.
    """

    def __init__(self, browser, usual=(), **defaults):
        self._browser = browser
        self._usual = [_fixed(options) for options in usual]
        self._defaults = defaults
        self._spare = []

    def open(self, options):
        page = next((page for fixed, page in self._spare if fixed == _fixed(options)), None)
        if page is None:
            return self._browser.new_context(**self._defaults | options).new_page()
        self._spare.remove((_fixed(options), page))
        page.set_viewport_size(options["viewport"])
        page.emulate_media(color_scheme=options["color_scheme"], reduced_motion=options["reduced_motion"])
        return page

    def put_away(self, page, options):
        if _fixed(options) in self._usual and _empty(page):
            self._spare.append((_fixed(options), page))
        else:
            page.context.close()


def _fixed(options):
    return {name: value for name, value in options.items() if name not in _ADJUSTABLE}


def _empty(page):
    """False if the tab is past using again."""
    if page.context.pages != [page]:
        return False
    try:
        page.goto("/healthz")
        page.evaluate("localStorage.clear(); sessionStorage.clear()")
        page.context.clear_cookies()
        page.mouse.up()
    except Error:
        return False
    return True
