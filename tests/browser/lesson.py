"""Takes the lesson by dragging along its own arrows, so that a board or a rule that breaks it fails a test."""

from playwright.sync_api import expect

from tests.browser import board


def follow_arrow(page, title):
    """A learner must be able to see and touch both ends of the arrow."""
    expect(page.get_by_role("region", name="Lesson")).to_contain_text(title)
    board.await_layout(page)
    arrow = page.evaluate(
        """async (title) => {
            const { arrowOf, STEPS } = await import("/static/panels/lesson/steps.js");
            return arrowOf(STEPS.find((step) => step.title === title));
        }""",
        title,
    )
    for end in arrow:
        assert page.evaluate("(at) => document.elementFromPoint(...at).matches('.board')", board.pixel(page, end)), (
            title
        )
    board.drag(page, *arrow)


def take_the_lesson(page):
    coach = page.get_by_role("region", name="Lesson")
    follow_arrow(page, "Move a model")
    board.expect_sent(page)
    follow_arrow(page, "Be refused")
    board.expect_ruling(page, "refused")
    expect(board.ruling(page)).to_contain_text("Enters the Zone of Control")
    follow_arrow(page, "Charge the enemy")
    expect(coach).to_contain_text("End the turn")
    page.get_by_role("button", name="End turn").click()
    follow_arrow(page, "Take a flank")
    expect(coach).to_contain_text("You are ready to play")
