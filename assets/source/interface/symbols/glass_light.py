"""What the Starlight theme's icons are made of: panes of dark glass with edges of light."""

from icons.canvas import SIZE, Canvas, Drawing
from icons.palette import Colour
from icons.shapes import Shape

from ..board import FINENESS, Board, read
from ..raster import Picture, blur, ease, grid

CYAN = 0x4FE0FF
PALE = 0xE4FCFF
STEEL = 0x2F88AC
GLASS = 0x0E3450
AMBER = 0xFFC860
ALARM = 0xFF5C74
GREEN = 0x4CE0B0
INK = 0x03101C

# Two pixels on a button, which is the least that stays bright there.
STROKE = 7


def pane(c: Canvas, form: Shape, edge: Colour = CYAN, fill: Colour = GLASS) -> None:
    """A filled shape with a line of light along its edge."""
    c.tint(form, fill)
    for points in form.polygons:
        c.line("M" + " ".join(f"{x:.2f} {y:.2f}" for x, y in [*points, points[0]]), edge, STROKE)


def glowing(drawing: Drawing) -> Picture:
    """A drawing in a halo of its own colours. A dark contour keeps it clear on bright ground."""
    board = Board(SIZE, SIZE)
    drawing(board)
    subject = read(board.subject.get_target())
    picture = _halo(subject.reduced(FINENESS))
    contour = Picture.clear(SIZE * FINENESS, SIZE * FINENESS)
    contour.paint(INK, ease(blur(subject.opacity, FINENESS), 0.04, 0.2) * 0.7)
    contour.lay(subject)
    picture.lay(contour.reduced(FINENESS))
    return picture


def _halo(subject: Picture) -> Picture:
    halo = Picture.clear(SIZE, SIZE)
    halo.opacity = blur(subject.opacity, 4)
    for channel in range(3):
        halo.colour[..., channel] = blur(subject.colour[..., channel], 4)
    # Light that reached the picture's border would show as a square.
    x, y = grid(SIZE, SIZE)
    middle = SIZE / 2
    halo.keep(ease(middle - abs(x - middle), 0.5, 6) * ease(middle - abs(y - middle), 0.5, 6) * 0.8)
    return halo
