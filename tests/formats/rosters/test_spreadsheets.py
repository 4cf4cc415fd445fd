import io
import zipfile

import pytest

from refrega.formats.rosters import workbooks
from refrega.formats.rosters.reader import read_roster
from refrega.formats.rosters.roster import Corrections, Scale
from refrega.formats.rosters.vocabulary import MEANINGS, meaning_of
from refrega.language import LANGUAGES, translate
from refrega.model.errors import MalformedError, TooMuchError
from refrega.model.house_rules import Square
from tests.support.files import old_workbook, open_workbook, said, workbook

CLEAN = "Name,Size,AC,HP,Speed\nOrc,Medium,13,15,30 ft.\nDragão,Large,17,1200,25 ft.\n"
MODELS = [
    {"name": "Orc", "size": "medium", "hp": 15, "speed": 6, "stats": {"ac": 13}},
    {"name": "Dragão", "size": "large", "hp": 1200, "speed": 5, "stats": {"ac": 17}},
]
ROWS = [
    ["Name", "Size", "AC", "HP", "Speed"],
    ["Orc", "Medium", 13, 15.0, "30 ft."],
    ["Dragão", "Large", 17, 1200, "25 ft."],
]


def read(text, scale=None, **corrections):
    return read_roster(text if isinstance(text, bytes) else text.encode(), scale or Scale(), Corrections(**corrections))


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", "),
        CLEAN.replace(",", "   "),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", ",,\r\n\r\n"),
        f"```csv\n{CLEAN}```\n",
        CLEAN.replace("13", "１３").replace("15", "1.5E+01").replace("1200", "1.200E+03"),
        CLEAN.replace("25 ft.", "７．５ m"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Monsters\n\n,,,,\n" + CLEAN,
        "Session 4, the ford\n" + CLEAN + "\nAsk Bo about the ogre\n",
        CLEAN + "Name,Size,AC,HP,Speed\nTotal,,,1215,\n",
        "|Name|Size|AC|HP|Speed|\n|---|---|---|---|---|\n|Orc|M|13|15|30'|\n|Dragão|L|17|1,200|25'|",
        'NAME,SIZE,Armor Class,hit_points,Speed (ft)\n"Orc",MEDIUM,13 (hide),15 (2d8+6),30\nDragão,large,17.0,1200,25',
        "Nome;Tamanho;CA;PV;Deslocamento\nOrc;Médio;13;15;9 m\nDragão;Grande;17;1.200;7,5 m\n",
        "Nombre;Tamaño;CA;PG;Velocidad\nOrc;Mediano;13;15;30 pies\nDragão;Grande;17;1200;25 pies\n",
        "Name;Größe;RK;TP;Bewegungsrate\nOrc;mittelgroß;13;15,0;9\nDragão;groß;17;1200;7,5\n",
    ],
)
def test_however_it_is_written_it_gives_the_same_models(text):
    assert read(text).models == MODELS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac_roman", "cp850"])
def test_however_it_is_encoded_it_gives_the_same_models(encoding):
    assert read(CLEAN.encode(encoding)).models == MODELS


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_column_titled_as_the_page_calls_it_is_known(language):
    assert [meaning_of(translate(language, meaning.label)) for meaning in MEANINGS.values()] == list(MEANINGS)


def test_an_encoding_that_is_not_unicode_is_named_and_can_be_corrected():
    data = "Name,HP\nВедьма,3".encode("cp1251")
    guessed, chosen = read(data), read(data, encoding="cp1252")
    assert (guessed.models[0]["name"], guessed.encoding) == ("Ведьма", "cp1251")
    assert "Windows-1251" in said(guessed.warnings)["guessed_encoding"]
    assert (chosen.models[0]["name"], chosen.encoding, chosen.warnings) == ("Âåäüìà", "cp1252", [])


def test_a_clean_file_has_no_warnings():
    assert read(CLEAN).warnings == []


def test_snake_case_titles():
    (model,) = read("name,health,armor_class,initiative_bonus,team\nBo,9,14,−1,reds").models
    assert model == {"name": "Bo", "hp": 9, "side": "reds", "stats": {"ac": 14, "initiative": -1}}


def test_without_a_header_the_columns_are_guessed_and_that_is_said():
    roster = read("Ada, -2, 31\nBo, 4, 12")
    assert roster.models[0] == {"name": "Ada", "hp": 31, "stats": {"initiative": -2}}
    assert (len(roster.models), roster.header_row, list(said(roster.warnings))) == (2, 0, ["guessed_columns"])


def test_titles_in_another_language_are_not_taken_for_a_creature():
    assert read("Nom;Points\nOrque;15\nLoup;11").models == [{"name": "Orque", "hp": 15}, {"name": "Loup", "hp": 11}]


def test_a_list_of_names_may_hold_commas():
    assert read("Name\nWolf, dire\nOrc\n").models == [{"name": "Wolf, dire"}, {"name": "Orc"}]


@pytest.mark.parametrize("cell", ["VARIES", "2d0", "7,5", "-3", "10-12", "12.000", "#REF!", "9999999"])
def test_an_unreadable_cell_is_reported_with_its_place_and_is_never_zero(cell):
    roster = read(f"Name;HP\n\nOrc;15\nBlob;{cell}")
    assert roster.models == [{"name": "Orc", "hp": 15}, {"name": "Blob"}]
    assert said(roster.warnings) == {"unread_cell": f"Row 4, column HP: “{cell}” could not be read."}


@pytest.mark.parametrize(
    ("cell", "squares"),
    [
        ("30 ft.", 6),
        ("9 m", 6),
        ("4,5m", 3),
        ("15 cm", 6),
        ("6 Felder", 6),
        ("20, 50 fly", 4),
        ("20,50 fly", 4),
        ("fly 60 ft., walk 10 ft.", 2),
        ("0 ft., fly 40 ft. (hover)", 8),
        ("30 ft. (40 ft. in wolf form)", 6),
        ("0 ft.", 0),
        ("1.05E+01 m", 7),
        ("7,50 m", 5),
        ("25 ft. in armour", 5),
        ("30 ft. swim 40 ft.", 6),
        ("swim 40 ft. walk 30 ft.", 6),
        ("40 ft swim 30 ft walk", 6),
        ("30 ft. (fly 60 ft.)", 6),
        ('6"', 6.096),
        ("6 Zoll", 6.096),
        ("6 in.", 6.096),
        ("30 in armour", None),
        ("fast", None),
        ("#DIV/0!", None),
        ("30-40 ft", None),
        ("2024-01-05", None),
        ("3 km", None),
        ("2d6", None),
        ("-30", None),
    ],
)
def test_speeds(cell, squares):
    assert read(f"Name\tSpeed\nOrc\t{cell}").models[0].get("speed") == squares


@pytest.mark.parametrize(
    ("scale", "speed"),
    [
        (Scale("table"), 15),
        (Scale("grid", Square(length=1, unit="m")), 9),
        (Scale("grid", Square(length=10, unit="ft")), 3),
    ],
)
def test_speeds_come_in_the_tables_unit(scale, speed):
    assert read(CLEAN, scale).models[0]["speed"] == speed


def test_a_guessed_unit_is_said_and_can_be_corrected():
    guessed, corrected = read("Name,Speed\nOrc,30"), read("Name,Speed\nOrc,30", unit="cm")
    assert (guessed.unit, guessed.models[0]["speed"], list(said(guessed.warnings))) == ("ft", 6, ["guessed_unit"])
    assert (corrected.models[0]["speed"], corrected.warnings) == (12, [])


def test_columns_are_shown_and_can_be_corrected():
    text = "Who,Grit,Chakra\nOrc,15,4"
    assert [(column.title, column.meaning) for column in read(text).columns] == [
        ("Who", "name"),
        ("Grit", "hp"),
        ("Chakra", None),
    ]
    assert read(text, columns=("name", "ac", "stat")).models == [{"name": "Orc", "stats": {"ac": 15, "chakra": 4}}]
    assert len(read(text, header_row=0).models) == 2


def test_wounds_counts_weapons_and_characters():
    (model,) = read("Name,HP,Qty,Damage,PC,Passive Perception\nBo,4/9,3,5 (1d6 + 2),sim,13").models
    expected = {"name": "Bo", "hp": 4, "max_hp": 9, "count": 3, "pc": True, "stats": {"perception": 3}}
    assert model == expected | {"weapons": [{"damage": "1d6+2"}]}


def test_rows_that_do_not_fit_are_reported():
    assert said(read("Name,HP\nOrc,7,5\n,3").warnings).keys() >= {"wide_row", "skipped_row"}


def test_a_name_keeps_its_emoji():
    assert read("Name,HP\nBo 👩\u200d🎤,3").models[0]["name"] == "Bo 👩\u200d🎤"


def test_a_name_that_was_guarded_from_the_spreadsheet_comes_back():
    assert read("Name,HP\n'=1+1,3").models[0]["name"] == "=1+1"


def test_the_first_sheet_with_a_header_is_read_and_another_can_be_chosen():
    book = workbook(Cover=[["Session 4"]], Foes=[[], ["The ford"], *ROWS], Party=[["Name", "HP"], ["Bo", 9]])
    roster = read(book)
    assert (roster.models, roster.sheet, roster.header_row) == (MODELS, "Foes", 3)
    assert "Cover, Party" in said(roster.warnings)["other_sheets"]
    assert read(book, sheet="Party").models == [{"name": "Bo", "hp": 9}]


@pytest.mark.parametrize("save", [old_workbook, open_workbook])
def test_xls_and_ods_give_the_same_models(save):
    roster = read(save([[], ["The ford"], *ROWS]))
    assert (roster.models, roster.header_row, roster.warnings) == (MODELS, 3, [])


def test_repeated_cells_of_an_ods_file_are_not_unpacked_past_the_limits():
    with pytest.raises(TooMuchError, match="200 columns"):
        read(open_workbook([["Orc"]], repeats=10**9))


def test_a_formula_that_was_never_worked_out_is_reported():
    assert "“=2*4”" in said(read(workbook(Foes=[["Name", "HP"], ["Orc", "=2*4"]])).warnings)["unread_cell"]


def archive(name):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as package:
        package.writestr(name, "x")
    return saved.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n,,\n", "empty"),
        (b"Name,HP\n", "no creatures"),
        (b"1,2\n3,4\n", "No column of names"),
        (b'Name,HP\n"Orc,15\nWolf,11\nRat,1\n', "row 2 is never closed"),
        (b"\xd0\xcf\x11\xe0 an old workbook", "xlsx or CSV"),
        (archive("content.xml"), "xlsx or CSV"),
        (archive("xl/workbook.xml"), "damaged"),
        (b"\x01\x02\x03", "not a kind of file"),
    ],
    ids=range(8),
)
def test_what_is_no_roster_is_refused_with_the_cause(data, cause):
    with pytest.raises(MalformedError, match=cause):
        read(data)


def test_limits(monkeypatch):
    assert len(read("Name\n" + "Orc\n" * 1_000).models) == 1_000
    for text in ("Name\n" + "Orc\n" * 1_001, "Name\n" + "Orc\n" * 5_001, "Name" + ",x" * 200):
        with pytest.raises(TooMuchError):
            read(text)
    monkeypatch.setattr(workbooks, "MAX_WORKBOOK_UNPACKED_BYTES", 1_000)
    with pytest.raises(TooMuchError, match="unpacks"):
        read(workbook(Foes=ROWS))
