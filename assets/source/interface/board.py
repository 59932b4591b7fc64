"""The icons' canvas at any size, and the ways to turn it into a picture."""

import cairo
import numpy as np

from icons.canvas import Canvas, Drawing
from icons.finish import finished
from icons.palette import INK, Colour
from icons.shapes import Shape

from .raster import Field, Picture, blur, ease, grid, noise, shifted

FINENESS = 3


class Board(Canvas):
    """A canvas that is `units` across, with its origin in the middle."""

    def __init__(self, width: int, height: int, units: float = 100) -> None:
        super().__init__()
        self.behind, self.subject, self.front = (pen(width, height) for _ in range(3))
        for layer in (self.behind, self.subject, self.front):
            layer.translate(width / 2, height / 2)
            layer.scale(width / units, width / units)

    def outlined(self, contour: float = 1, ink: Colour = INK) -> Picture:
        """The layers together, with a contour and a shadow under the subject."""
        picture, subject = read(self.behind.get_target()), read(self.subject.get_target())
        height, width = subject.opacity.shape
        x, y = grid(width, height)
        dabs = noise((x - y) / 30, (x + y) / 9, 3, 2)
        subject.stain(ink, dabs * 0.08)
        spread = blur(subject.opacity, contour * FINENESS * 0.75)
        picture.paint(INK, shifted(spread, FINENESS, FINENESS * 2) * 0.4)
        picture.paint(ink, ease(spread, 0.04, 0.14))
        picture.lay(subject)
        picture.lay(read(self.front.get_target()))
        return picture.reduced(FINENESS)


def icon(drawing: Drawing) -> Picture:
    """A drawing that is finished just as the icons of items are."""
    canvas = Canvas()
    drawing(canvas)
    return read(finished(canvas))


def window_icon(drawing: Drawing) -> Picture:
    board = Board(128, 128)
    drawing(board)
    return board.outlined()


def pen(width: int, height: int, fineness: int = FINENESS) -> cairo.Context:
    """A clear layer that is measured in the finished picture's pixels."""
    surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, width * fineness, height * fineness)
    layer = cairo.Context(surface)
    layer.scale(fineness, fineness)
    layer.set_line_join(cairo.LINE_JOIN_ROUND)
    layer.set_line_cap(cairo.LINE_CAP_ROUND)
    return layer


def read(surface: cairo.ImageSurface) -> Picture:
    surface.flush()
    words = np.frombuffer(surface.get_data(), "u4").reshape(surface.get_height(), -1)
    opacity, *colour = ((words >> shift & 255).astype("f4") / 255 for shift in (24, 16, 8, 0))
    return Picture(np.dstack(colour), opacity)


def cover(shape: Shape, width: int, height: int, fineness: int = FINENESS) -> Field:
    """How much of each sample a shape covers."""
    layer = pen(width, height, fineness)
    for points in shape.polygons:
        layer.new_sub_path()
        for point in points:
            layer.line_to(*point)
    layer.fill()
    words = np.frombuffer(layer.get_target().get_data(), "u4").reshape(height * fineness, -1)
    return (words >> 24).astype("f4") / 255
