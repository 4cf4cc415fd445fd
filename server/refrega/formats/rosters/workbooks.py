"""The visible sheets of an xlsx, xls or ods workbook, within the limits.

Each library is loaded where it is used, because most runs of the server never need it. calamine reads all three, but
unpacks every repeated cell at once: a tiny ods file can make it abort the process for want of memory.
"""

import io
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from itertools import islice, repeat
from typing import Any
from xml.etree.ElementTree import Element

from refrega.formats.limits import (
    MAX_ROSTER_COLUMNS,
    MAX_ROSTER_ROWS,
    MAX_SHEETS,
    MAX_WORKBOOK_UNPACKED_BYTES,
    MEGABYTE,
)
from refrega.formats.rosters.sheets import Sheet, tidy_rows
from refrega.model.errors import MalformedError, RefregaError, TooMuchError
from refrega.model.words import N_

_ZIP = b"PK\x03\x04"
# Old xls files, and workbooks under a password.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
# Formatting can reach a million rows down and 16,384 columns across. One column past the limit shows an excess.
_DEEPEST_ROW = 4 * MAX_ROSTER_ROWS
_WIDEST_ROW = MAX_ROSTER_COLUMNS + 1
_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)


def is_workbook(data: bytes) -> bool:
    """Whether it is in one of the containers that workbooks come in."""
    return data.startswith((_ZIP, _COMPOUND_FILE))


def unread_spreadsheet() -> MalformedError:
    return MalformedError(N_("Refrega does not read this kind of file. Save a roster as xlsx or CSV, unprotected."))


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        if data.startswith(_COMPOUND_FILE):
            return _read_xls(data)
        with zipfile.ZipFile(io.BytesIO(data)) as package:
            if sum(member.file_size for member in package.infolist()) > MAX_WORKBOOK_UNPACKED_BYTES:
                most = MAX_WORKBOOK_UNPACKED_BYTES // MEGABYTE
                raise TooMuchError(N_("The workbook unpacks to more than {most} MB."), most=most)
            names = package.namelist()
            if "xl/workbook.xml" in names:
                return _read_xlsx(data)
            if "mimetype" in names and b"opendocument.spreadsheet" in package.read("mimetype"):
                return _read_ods(package.read("content.xml"))
    except RefregaError:
        raise
    except Exception as error:  # The libraries pass on whatever zip, XML or their own records raise.
        raise MalformedError(N_("The workbook is damaged. Save it again as xlsx or CSV.")) from error
    raise unread_spreadsheet()


def _check_sheet_count(count: int) -> None:
    if count > MAX_SHEETS:
        raise TooMuchError(N_("The workbook has more than {most} sheets."), most=MAX_SHEETS)


def _read_xlsx(data: bytes) -> list[Sheet]:
    """A formula gives its last result, or its own text if it was never worked out."""
    import openpyxl

    with warnings.catch_warnings(action="ignore"):
        results, formulas = (
            openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=worked_out, keep_links=False)
            for worked_out in (True, False)
        )
        _check_sheet_count(len(results.worksheets))
        sheets = []
        for values, written in zip(results.worksheets, formulas.worksheets, strict=True):
            if values.sheet_state == "visible":
                both = zip(_xlsx_rows(values), _xlsx_rows(written), strict=True)
                rows = ([b if a is None else a for a, b in zip(*pair, strict=True)] for pair in both)
                sheets.append(Sheet(values.title, tidy_rows(rows)))
    return sheets


def _xlsx_rows(worksheet: Any) -> Iterator[Sequence[object]]:
    # Some programs write a wrong size into the sheet, which would hide its later rows.
    worksheet.reset_dimensions()
    return islice(worksheet.iter_rows(max_col=_WIDEST_ROW, values_only=True), _DEEPEST_ROW)


def _read_xls(data: bytes) -> list[Sheet]:
    import xlrd

    def value(cell: Any) -> object:
        # An error and a date are stored as numbers, and must not be read as such.
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code[cell.value]
        return xlrd.xldate_as_datetime(cell.value, book.datemode) if cell.ctype == xlrd.XL_CELL_DATE else cell.value

    try:
        book = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), on_demand=True, ragged_rows=True)
    except xlrd.XLRDError:
        raise unread_spreadsheet() from None
    _check_sheet_count(book.nsheets)
    sheets = []
    for index, sheet in enumerate(book):
        if not sheet.visibility:
            rows = (list(map(value, row)) for row in islice(sheet.get_rows(), _DEEPEST_ROW))
            sheets.append(Sheet(sheet.name, tidy_rows(rows)))
        book.unload_sheet(index)
    return sheets


def _read_ods(content: bytes) -> list[Sheet]:
    from defusedxml.ElementTree import fromstring

    root: Element = fromstring(content)
    tables = root.findall(f".//{_OFFICE}spreadsheet/{_TABLE}table")
    _check_sheet_count(len(tables))
    hiding = root.iterfind(f".//{_STYLE}table-properties[@{_TABLE}display='false']/..")
    hidden = {style.get(f"{_STYLE}name", "") for style in hiding}
    return [
        Sheet(table.get(f"{_TABLE}name", ""), tidy_rows(islice(_ods_rows(table), _DEEPEST_ROW)))
        for table in tables
        if table.get(f"{_TABLE}style-name") not in hidden
    ]


def _ods_rows(table: Element) -> Iterator[list[object]]:
    for row in table.iter(f"{_TABLE}table-row"):
        cells = (value for cell in row for value in repeat(_ods_value(cell), _repeats(cell, "columns")))
        values = list(islice(cells, _WIDEST_ROW))
        yield from repeat(values if any(value != "" for value in values) else [], _repeats(row, "rows"))


def _repeats(element: Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}-repeated", "1"))


def _ods_value(cell: Element) -> object:
    if cell.get(f"{_OFFICE}value-type") == "float":
        return float(cell.get(f"{_OFFICE}value", ""))
    # Only the cell's own paragraphs: a comment on it lies one level deeper.
    return "\n".join("".join(paragraph.itertext()) for paragraph in cell.iterfind(f"{_TEXT}p"))
