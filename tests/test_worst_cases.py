"""The benchmark has a worst case for every command and query. Nothing is timed here."""

import refrega.table.table  # noqa: F401 - it brings in every command
from refrega.formats.derive import load
from refrega.model.requests import Command, Query
from tests.bench.worst_cases import cases, leaving
from tests.bench.worst_tables import Stage

CASES = [*cases(Stage("grid", is_crowded=False)), leaving()]


def test_every_command_and_query_has_a_worst_case():
    kinds = (*Command.kinds.items(), *Query.kinds.items())
    ours = {tag for tag, kind in kinds if kind.__module__.startswith("refrega.")}
    assert ours - {case.sent["type"] for case in CASES} == set(), "add a line to tests/bench/worst_cases.py"


def test_every_worst_case_is_within_what_its_schema_allows():
    for case in CASES:
        tag = case.sent["type"]
        assert load(Query if tag in Query.kinds else Command, case.sent).tag == tag
