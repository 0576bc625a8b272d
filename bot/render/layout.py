"""Places on a picture. A phone's picture is laid out 1080 wide, at whatever size it is painted."""

from typing import NamedTuple

WIDTH = 1080
MARGIN = 24

Point = tuple[float, float]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def around(cls, x: int, y: int, width: int, height: int) -> "Box":
        return cls(x - width // 2, y - height // 2, width, height)

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> int:
        return self.x + self.width // 2

    @property
    def middle(self) -> int:
        return self.y + self.height // 2

    def inset(self, by: int) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def moved(self, across: int, down: int) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)

    def cells(self, columns: int, rows: int = 1, gap: int = 16) -> list["Box"]:
        """The box cut into equal cells, row by row."""
        width = (self.width - (columns - 1) * gap) // columns
        height = (self.height - (rows - 1) * gap) // rows
        return [
            Box(self.x + column * (width + gap), self.y + row * (height + gap), width, height)
            for row in range(rows)
            for column in range(columns)
        ]


def grid(top: int, columns: int, height: int, cells: int, gap: int = 16) -> list[Box]:
    """Equal cells across the picture, row by row."""
    width = (WIDTH - 2 * MARGIN - (columns - 1) * gap) // columns
    return [
        Box(MARGIN + cell % columns * (width + gap), top + cell // columns * (height + gap), width, height)
        for cell in range(cells)
    ]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
