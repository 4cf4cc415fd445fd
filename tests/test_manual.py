"""The manual's links, and those to it from the code."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").glob("*.md"))


def _prose(page: Path) -> str:
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def _anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", _prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def _resolves(link: str, page: Path) -> bool:
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in _anchors(target))


def test_every_link_leads_to_a_page_and_a_heading():
    links = [(link, page) for page in [README, *PAGES] for link in re.findall(r"\]\((?!https:)(.*?)\)", _prose(page))]
    assert [f"{page.name}: {link}" for link, page in links if not _resolves(link, page)] == []


def test_the_readme_lists_every_page():
    listed = re.findall(r"\| \[.*?\]\(docs/(.*?)\) \|", _prose(README))
    assert sorted(listed) == [page.name for page in PAGES]


def test_the_code_names_only_pages_that_exist():
    code = "".join(path.read_text("utf-8") for path in (ROOT / "server").rglob("*.py"))
    assert set(re.findall(r"docs/([\w-]+\.md)", code)) <= {page.name for page in PAGES}
