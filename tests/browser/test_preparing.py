"""From a file, or from nothing, to a playable encounter, through the page alone."""

from playwright.sync_api import expect

from tests.browser import board
from tests.browser.axe import violations
from tests.browser.visitors import open_panel
from tests.support.files import foundry, line, picture, uvtt
from tests.support.scene import hero

ROSTER = "Nome\tPV\tCA\tDeslocamento\tQtd\tVigor\nGoblin\t7\tvaria\t9 m\t2\t13\n"
GRID = {"name": "Yard", "map": {"surface": "grid", "width": 20, "height": 14}}


def drop(page, name, data, kind=""):
    files = page.evaluate_handle(
        """([name, bytes, type]) => {
            const files = new DataTransfer();
            files.items.add(new File([new Uint8Array(bytes)], name, { type }));
            return files;
        }""",
        [name, list(data), kind],
    )
    page.dispatch_event("body", "drop", {"dataTransfer": files})


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def enter_table(server, visit, page):
    page.wait_for_url("**/gm/*")
    visit.at_table(page)
    return server.gm_of({"id": page.url.partition("#")[0].rpartition("/")[2], "join_code": ""})


def map_when(gm, page, holds):
    return board.settled(gm, lambda view: holds(view["map"]), page)["map"]


def test_from_a_dropped_map_and_a_pasted_roster_to_the_first_refereed_move(server, visit):
    page = visit.lobby(server)
    page.locator(".drop-zone").wait_for()
    drop(page, "crypt.dd2vtt", uvtt(line_of_sight=[line((6, 0), (6, 8)), line((20, 1), (30, 1))]))
    expect(page.get_by_role("dialog")).to_contain_text("outside the map, left out: 1")
    game = page.get_by_label("Which game is it for?")
    expect(game).to_have_value("d20")
    game.select_option("locations")
    page.wait_for_function("() => localStorage.getItem('refrega.import-game').includes('locations')")
    press(page, "Open the table")
    gm = enter_table(server, visit, page)
    assert (gm.view()["rules"]["preset"], gm.view()["rules"]["death_saves"]) == ("locations", False)

    open_panel(page, "Library").get_by_role("button", name="Import a roster").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Paste rows").fill(ROSTER)
    expect(dialog).to_contain_text("Row 2, column CA: “varia” could not be read")
    dialog.get_by_label("Vigor").select_option("ac")
    expect(dialog).to_contain_text("HP 7 · AC 13 · 30 ft")
    press(page, "Place 2 models")
    board.click(page, (4.5, 4.5))
    models = board.settled(gm, lambda view: view["models"], page)["models"]
    first = next(model for model in models.values() if model["name"] == "Goblin 1")
    assert (first["at"], len(models)) == ([4, 4], 2)

    board.hold(page, (4.5, 4.5), (7.5, 4.5))
    board.expect_ruling(page, "refused")
    page.mouse.move(*board.pixel(page, (5.5, 6.5)), steps=3)
    board.expect_ruling(page, "legal")
    page.mouse.up()
    board.settled(gm, lambda view: view["models"][first["id"]]["at"] == [5, 6], page)


def test_on_a_blank_table_a_room_is_drawn_furnished_copied_and_undone(server, visit):
    page = visit.lobby(server)
    press(page, "Blank table")
    press(page, "Grid")
    press(page, "Create")
    gm = enter_table(server, visit, page)
    press(page, "Resize the map")
    page.get_by_label("Width").fill("20")
    page.get_by_label("Height").fill("14")
    press(page, "Apply")
    map_when(gm, page, lambda ground: ground["width"] == 20)
    press(page, "Room")
    board.drag(page, (9.1, 2.1), (13.9, 6.1))
    assert map_when(gm, page, lambda ground: ground["walls"])["walls"][0]["points"][:3] == [[9, 2], [14, 2], [14, 6]]
    page.get_by_label("Kind of wall").select_option("door")
    board.click(page, (11.4, 6))
    walls = map_when(gm, page, lambda ground: len(ground["walls"]) == 3)["walls"]
    assert [sorted(wall["points"]) for wall in walls if wall["kind"] == "door"] == [[[11, 6], [12, 6]]]

    press(page, "Terrain")
    board.drag(page, (10.5, 3.5), (12.5, 3.5))
    assert map_when(gm, page, lambda ground: ground["terrain"][1:])["terrain"][1]["squares"] == [
        [10, 3],
        [11, 3],
        [12, 3],
    ]
    press(page, "Lights")
    board.click(page, (13, 5))
    map_when(gm, page, lambda ground: ground["lights"])

    press(page, "Select")
    board.drag(page, (8, 1), (15, 7))
    expect(page.get_by_text("6 parts selected")).to_be_visible()
    page.keyboard.press("Control+c")
    page.mouse.move(*board.pixel(page, (11.5, 10)))
    page.keyboard.press("Control+v")
    assert map_when(gm, page, lambda ground: len(ground["lights"]) == 2)["lights"][1]["at"] == [13, 11]
    page.keyboard.press("Control+z")
    assert map_when(gm, page, lambda ground: len(ground["lights"]) == 1)["walls"] == walls


def test_a_character_added_while_drawing_joins_the_heroes_and_can_be_dragged_at_once(server, visit):
    gm = server.create(GRID)
    page = visit.gm(gm)
    press(page, "Edit the map")
    open_panel(page, "Models").get_by_role("button", name="Add a model").click()
    page.get_by_label("Name", exact=True).fill("Hilda")
    page.get_by_role("switch", name="Player character").click()
    press(page, "Place it")
    expect(page.locator(".board-notice")).to_contain_text("Choose where Hilda stands")
    board.click(page, (10.5, 6.5))
    expect(page.locator(".model-card")).to_contain_text("Heroes")

    board.drag(page, (10.5, 6.5), (12.5, 6.5))
    board.settled(gm, lambda view: [model["at"] for model in view["models"].values()] == [[12, 6]], page)


def test_a_side_that_the_gm_picked_stays_when_the_model_becomes_a_character(server, visit):
    page = visit.gm(server.create(GRID))
    open_panel(page, "Models").get_by_role("button", name="Add a model").click()
    side = page.get_by_role("combobox", name="Side")
    side.select_option(label="Neutral")
    page.get_by_role("switch", name="Player character").click()
    expect(page.get_by_role("switch", name="Player character")).to_be_checked()
    expect(side.locator(":checked")).to_have_text("Neutral")


def test_pasted_characters_join_the_party_whatever_its_side_is_called(server, visit):
    page = visit.gm(server.create(GRID | {"models": [hero("ana", (2, 2)) | {"side": "wardens"}]}))
    open_panel(page, "Library").get_by_role("button", name="Import a roster").click()
    page.get_by_label("Paste rows").fill("Name;HP\nBram;12\n")
    page.get_by_role("switch", name="Player characters").click()
    expect(page.locator(".roster-models")).to_contain_text("Wardens")


def test_a_wall_is_split_and_its_joint_dragged(server, visit):
    gm = server.create({"map": GRID["map"] | {"walls": [{"points": [[8, 7], [16, 7]]}]}})
    page = visit.gm(gm)
    press(page, "Edit the map")
    press(page, "Split a wall")
    board.click(page, (12.1, 7))
    expect(page.get_by_text("1 part selected")).to_be_visible()
    board.drag(page, (12, 7), (12, 10))
    walls = map_when(gm, page, lambda ground: ground["walls"][0]["points"][1] == [12, 10])["walls"]
    assert [wall["points"] for wall in walls] == [[[8, 7], [12, 10]], [[12, 10], [16, 7]]]
    page.keyboard.press("Delete")
    map_when(gm, page, lambda ground: len(ground["walls"]) == 1)


def test_a_wall_is_drawn_by_keyboard(server, visit):
    gm = server.create(GRID)
    page = visit.gm(gm)
    expect(page.get_by_text("Nobody is on this map yet.")).to_be_visible()
    for key in ("Shift+B", "ArrowRight", "Enter", "ArrowUp", "ArrowUp", "Enter", "Enter"):
        page.keyboard.press(key)
    (x, y), end = map_when(gm, page, lambda ground: ground["walls"])["walls"][0]["points"]
    assert end == [x, y + 2]


def test_the_dialogs_of_the_panels_pass_axe_and_take_a_dropped_file(server, visit):
    page = visit.gm(server.create(GRID), color_scheme="dark")
    found = []
    for panel, buttons in (
        ("Map", ["Resize the map"]),
        ("Map", ["Terrain", "Difficult ground"]),
        ("Rules", ["Hazards", "Add a kind of terrain"]),
        ("Rules", ["House rules", "Save these house rules"]),
        ("Library", ["New model"]),
    ):
        open_panel(page, panel)
        for name in buttons:
            page.locator("button").get_by_text(name, exact=True).or_(page.get_by_role("tab", name=name)).last.click()
        expect(page.get_by_role("dialog")).to_be_visible()
        found += violations(page, "dialog")
        page.locator(".dialog-close").click()
    found += violations(page, ".editor-options")
    press(page, "Import a roster")
    drop(page, "goblins.tsv", ROSTER.encode())
    expect(page.get_by_role("dialog")).to_contain_text("HP 7 · 6 squares")
    assert found + violations(page, "dialog") == []


def test_a_plain_picture_is_scaled_by_dragging_over_squares(server, visit):
    page = visit.lobby(server)
    page.locator(".drop-zone input").set_input_files(
        {"name": "glade.png", "mimeType": "image/png", "buffer": picture((600, 400))}
    )
    press(page, "Open the table")
    gm = enter_table(server, visit, page)
    page.get_by_label("Squares covered").fill("4")
    board.drag(page, (15, 5), (20.1, 5))
    press(page, "Apply")
    ground = map_when(gm, page, lambda ground: ground["width"] != 30)
    assert (ground["width"], ground["height"], ground["picture"]["width"]) == (24, 16, 24)

    press(page, "Set the scale")
    press(page, "Known length")
    page.get_by_label("Its length").fill("10")  # Feet, and so two squares.
    board.drag(page, (12, 4), (16, 4))
    press(page, "Apply")
    assert map_when(gm, page, lambda ground: ground["width"] != 24)["width"] == 12


def test_a_scene_dropped_on_the_board_asks_for_its_picture(server, visit):
    gm = server.create(GRID)
    page = visit.gm(gm)
    open_panel(page, "Map")
    drop(page, "cellar.json", foundry())
    press(page, "Replace this map, and keep the models")
    press(page, "OK")
    expect(page.get_by_text("This map still lacks its picture.")).to_be_visible()
    drop(page, "cellar.png", picture(), "image/png")
    assert map_when(gm, page, lambda ground: ground["picture"])["picture"]["width"] == 10


def test_library_models_are_dragged_in(server, visit):
    gm = server.create(GRID | {"models": [hero("ana", (2, 2), name="Ana", hp=3)]})
    gm.api("POST", "/library", {"sheets": [{"name": "Bog wight", "speed": 4}]}).ok()
    page = visit.gm(gm)
    library = open_panel(page, "Library")
    library.get_by_label("How many").fill("3")
    x, y = board.pixel(page, (8.5, 8.5))
    library.get_by_text("Bog wight").drag_to(page.locator(".board"), target_position={"x": x, "y": y})
    models = board.settled(gm, lambda view: len(view["models"]) == 4, page)["models"]
    assert sorted(model["name"] for model in models.values()) == ["Ana", "Bog wight 1", "Bog wight 2", "Bog wight 3"]
    board.click(page, (2.5, 2.5))
    press(page, "More about Bog wight")
    page.get_by_text("Give its numbers to the selection").click()
    ana = board.settled(gm, lambda view: view["models"]["ana"]["speed"] == 4, page)["models"]["ana"]
    assert (ana["name"], ana["pc"]) == ("Ana", True)
