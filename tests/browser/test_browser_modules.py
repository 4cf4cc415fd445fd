"""The page's pure functions, run in the browser that they are written for."""

from playwright.sync_api import expect


def call(page, module, function, *arguments):
    script = "async ([module, name, args]) => (await import(`/static/${module}`))[name](...args)"
    return page.evaluate(script, [module, function, arguments])


def test_numbers_are_read_and_written_in_the_language_picked(server, visit):
    page = visit.stranger(server)

    def read(*texts):
        return [call(page, "i18n.js", "parseNumber", text) for text in texts]

    assert read("2.5", "2,5", "1,250", "1,250.5", "0,250", " −3 ", ".5") == [2.5, 2.5, 1250, 1250.5, 0.25, -3, 0.5]
    assert read("", "five", "1e3", "1.2.3", "0x10") == [None] * 5

    page.get_by_role("button", name="English").click()
    page.get_by_role("menuitemcheckbox", name="Deutsch").click()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    assert read("2,5", "2.5", "1.250", "1.250,5", "1,250") == [2.5, 2.5, 1250, 1250.5, 1.25]
    assert call(page, "i18n.js", "t", "{far} {name}", {"far": 6.54, "name": "{far}"}) == "6,5 {far}"
    assert [call(page, "i18n.js", "formatSigned", value) for value in (-1.5, 0, 2)] == ["−1,5", "+0", "+2"]
    assert [call(page, "i18n.js", "shortened", text, 3) for text in ("a🐉b", "a🐉bc")] == ["a🐉b", "a🐉…"]


def test_a_patch_changes_a_copy_and_shares_what_it_did_not_touch(server, visit):
    operations = [
        {"op": "remove", "path": "/log/0"},
        {"op": "add", "path": "/log/-", "value": 3},
        {"op": "replace", "path": "/models/a~1b~0/at/1", "value": 9},
        {"op": "add", "path": "/models/__proto__", "value": {}},
        {"op": "remove", "path": "/round"},
    ]
    script = """async (operations) => {
        const { applyPatch } = await import("/static/net/patch.js");
        const old = { map: {}, log: [1, 2], models: { "a/b~": { at: [0, 0] } }, round: 1 };
        const before = JSON.stringify(old);
        const patched = applyPatch(old, operations);
        return [JSON.stringify(patched), patched.map === old.map, JSON.stringify(old) === before];
    }"""
    assert visit.stranger(server).evaluate(script, operations) == [
        '{"map":{},"log":[2,3],"models":{"a/b~":{"at":[0,9]},"__proto__":{}}}',
        True,
        True,
    ]
