"""Finds the folders that ship beside the code."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).parent


def asset_folder(name: Literal["static", "templates", "maps"]) -> Path:
    """A wheel holds these folders inside the package; a checkout, at its top level."""
    installed = _PACKAGE / name
    return installed if installed.is_dir() else _PACKAGE.parents[1] / name
