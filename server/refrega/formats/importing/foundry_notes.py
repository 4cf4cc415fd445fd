"""A Foundry scene's map notes. Each has only its label: the journal entry behind it is not in the scene's file."""

from collections.abc import Iterable

from refrega.formats.importing.foundry_canvas import Canvas
from refrega.formats.importing.nodes import Node
from refrega.formats.importing.sketch import Note, Sketch


def read_notes(notes: Iterable[Node], canvas: Canvas, sketch: Sketch) -> int:
    """Returns how many were left out, because they lie outside the map or nowhere."""
    left_out = 0
    for note in notes:
        if note["x"].value is not None and sketch.holds(at := canvas.spot(*note.point())):
            sketch.notes.append(Note(at, note["text"].text() or str(len(sketch.notes) + 1), ""))
        else:
            left_out += 1
    return left_out
