"""Runs axe-core, the accessibility checker, on a page."""

import os
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[2] / ".ci" / "node_modules" / "axe-core" / "axe.min.js"

_RUN = """async (within) => {
    const { violations } = await axe.run(within ?? document, { preload: false, resultTypes: ["violations"] });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}"""


def violations(page, within=None):
    """The serious and critical findings on the page, or `within` a selector."""
    if not SOURCE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("axe-core is missing: run `npm install` in .ci")
    if not page.evaluate("'axe' in window"):
        page.evaluate(SOURCE.read_text(encoding="utf-8"))
    return page.evaluate(_RUN, within)
