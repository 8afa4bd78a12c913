"""The winning patterns as pictures: the tests' own idea of them, apart from the game's."""


def _cells(picture):
    rows = picture.split()
    return frozenset(
        (row, col) for row, line in enumerate(rows) for col, cell in enumerate(line) if cell == "#"
    )


_PICTURES = {
    "row": [
        ("Row 1", "#### .... .... ...."),
        ("Row 2", ".... #### .... ...."),
        ("Row 3", ".... .... #### ...."),
        ("Row 4", ".... .... .... ####"),
    ],
    "column": [
        ("Column 1", "#... #... #... #..."),
        ("Column 2", ".#.. .#.. .#.. .#.."),
        ("Column 3", "..#. ..#. ..#. ..#."),
        ("Column 4", "...# ...# ...# ...#"),
    ],
    "diagonal": [("Diagonal", "#... .#.. ..#. ...#"), ("Diagonal", "...# ..#. .#.. #...")],
    "full": [("Full Board", "#### #### #### ####")],
    "corners": [("Four Corners", "#..# .... .... #..#")],
    "center": [("Center", ".... .##. .##. ....")],
    "square": [
        ("Square", "##.. ##.. .... ...."),
        ("Square", ".##. .##. .... ...."),
        ("Square", "..## ..## .... ...."),
        ("Square", ".... ##.. ##.. ...."),
        ("Square", ".... .##. .##. ...."),
        ("Square", ".... ..## ..## ...."),
        ("Square", ".... .... ##.. ##.."),
        ("Square", ".... .... .##. .##."),
        ("Square", ".... .... ..## ..##"),
    ],
    "x": [("X", "#..# .##. .##. #..#")],
    "frame": [("Frame", "#### #..# #..# ####")],
    "two_rows": [
        ("Two Rows", "#### #### .... ...."),
        ("Two Rows", "#### .... #### ...."),
        ("Two Rows", "#### .... .... ####"),
        ("Two Rows", ".... #### #### ...."),
        ("Two Rows", ".... #### .... ####"),
        ("Two Rows", ".... .... #### ####"),
    ],
}

DRAWN = {pattern: [(name, _cells(picture)) for name, picture in ways] for pattern, ways in _PICTURES.items()}


def wins(patterns, cells):
    """The names that a set of (row, col) cells wins under `patterns`."""
    return {name for pattern in patterns for name, needed in DRAWN[pattern] if needed <= cells}
