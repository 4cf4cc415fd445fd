"""Small files of each kind that a game master brings, made on the spot."""

import base64
import io
import json
import zipfile

from PIL import Image

from refrega.views.wording import Reader, word_all


def picture(size=(100, 80), kind="PNG", mode="RGB", **options):
    """Red in its top left quarter, and blue elsewhere."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1] // 2))
    saved = io.BytesIO()
    image.convert(mode).save(saved, kind, **options)
    return saved.getvalue()


def line(*points):
    return [{"x": x, "y": y} for x, y in points]


def portal(*ends, **fields):
    return {"bounds": line(*ends), **fields}


def uvtt(size=(10, 8), origin=(0, 0), **fields):
    resolution = {"map_origin": line(origin)[0], "map_size": line(size)[0], "pixels_per_grid": 10}
    image = base64.b64encode(picture()).decode()
    return json.dumps({"format": 0.3, "resolution": resolution, "line_of_sight": [], "image": image, **fields}).encode()


def foundry(**fields):
    """Ten squares by eight, of 100 pixels, without padding."""
    scene = {"name": "Cellar", "width": 1000, "height": 800, "padding": 0, "grid": {"size": 100, "type": 1}}
    return json.dumps({key: value for key, value in (scene | fields).items() if value is not ...}).encode()


def watabou(**fields):
    """Two rooms of three squares by three, the second round, with a door in the square between them."""
    rects = [
        {"x": -3, "y": 0, "w": 3, "h": 3},
        {"x": 0, "y": 1, "w": 1, "h": 1},
        {"x": 1, "y": 0, "w": 3, "h": 3, "rotunda": True},
    ]
    dungeon = {
        "title": "Salt vault",
        "story": "Nobody came back.",
        "rects": rects,
        "doors": [{"x": 0, "y": 1, "dir": {"x": 1, "y": 0}, "type": 1}],
        "notes": [{"text": "A key.", "ref": "1", "pos": {"x": -2.5, "y": 0.5}}],
        "columns": [{"x": -2, "y": 1}],
        "water": [{"x": -3, "y": 2}, {"x": -4, "y": 2}],
    }
    return json.dumps(dungeon | fields).encode()


def workbook(**sheets):
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def old_workbook(rows):
    import xlwt

    book, saved = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Foes")
    for y, row in enumerate(rows):
        for x, value in enumerate(row):
            sheet.write(y, x, value)
    book.save(saved)
    return saved.getvalue()


def open_workbook(rows, repeats=1):
    """An ods file, with the million empty rows that LibreOffice writes below a formatted column."""

    def cell(value):
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        start = f'<table:table-cell table:number-columns-repeated="{repeats}" office:value-type={kind}>'
        return f"{start}<text:p>{value}</text:p></table:table-cell>"

    def row(cells, times):
        return f'<table:table-row table:number-rows-repeated="{times}">{"".join(map(cell, cells))}</table:table-row>'

    spaces = (
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    table = "".join(row(cells, repeats) for cells in rows) + row([""], 1_048_000)
    body = f'<office:spreadsheet><table:table table:name="Foes">{table}</table:table></office:spreadsheet>'
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as package:
        package.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        package.writestr("content.xml", f"<office:document-content {' '.join(spaces)}>{body}</office:document-content>")
    return saved.getvalue()


def said(remarks):
    """The English text of each remark, by code."""
    return {remark["code"]: remark["text"] for remark in word_all(remarks, Reader("en"))}
