"""A random source whose dice show what a test tells them to."""

from random import Random


class LoadedDice(Random):
    """Shows the given faces in turn. Rolling more dice than that, or a face that the die lacks, fails the test."""

    def __new__(cls, *faces):
        return super().__new__(cls)

    def __init__(self, *faces):
        super().__init__()
        self.faces = list(faces)

    def randint(self, a, b):
        assert self.faces, "one die too many was rolled"
        face = self.faces.pop(0)
        assert a <= face <= b, f"a d{b} cannot show {face}"
        return face
