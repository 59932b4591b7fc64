"""A board that draws with a pen and watercolour, and the colours in its box."""

import cairo
import numpy as np

from icons.palette import Paint, rgb
from icons.shapes import Shape

from ..board import FINENESS, Board, read
from ..raster import Picture, grid, noise

SEPIA = 0x3E2816

PAPER = Paint(0xFAF0D4, 0xEEDEB4, 0xC8A874)
GRASS = Paint(0xD8DC94, 0xB0BE6C, 0x7C944C)
LEAVES = Paint(0xB4C470, 0x7E9E52, 0x4A6E3E)
NEEDLES = Paint(0x94B47C, 0x5C8860, 0x345C48)
POOL = Paint(0xC0DCC8, 0x80B4A8, 0x4C8884)
ROCK = Paint(0xE8DCC0, 0xC0B098, 0x80746C)
SAND = Paint(0xF8E4A8, 0xE8C47C, 0xC08C48)
CLAY = Paint(0xECB884, 0xD08C58, 0x985434)
OLIVE = Paint(0xD4CC78, 0xA8A450, 0x747438)
SNOW = Paint(0xFFFFFA, 0xF2F4EE, 0xA4BCCC)
WOOD = Paint(0xC09860, 0x946838, 0x5C3C20)
TILE = Paint(0xE89068, 0xC45838, 0x843020)
SLATE = Paint(0x98B4C0, 0x62889C, 0x3C586C)
GILT = Paint(0xFCE8A0, 0xE4B44C, 0xA87028)


class Inked(Board):
    """`nib` is the width of the pen. It narrows a little for what is drawn small."""

    def __init__(self, width: int, height: int, nib: float) -> None:
        super().__init__(width, height)
        self.nib = nib

    def solid(self, shape: Shape, paint: Paint) -> None:
        """An outline that swells on the shaded side, and a wash that darkens towards it."""
        layer, width = self.subject, self.nib * self._scale() ** 0.5
        layer.set_source_rgb(*rgb(SEPIA))
        for swell in (0, width * 0.25):
            layer.save()
            layer.translate(swell, swell * 0.6)
            self._lay(layer, shape.polygons)
            layer.set_line_width(width * 1.6)
            layer.stroke()
            layer.restore()
        self.patch(shape, paint)

    def patch(self, shape: Shape, paint: Paint) -> None:
        self._lay(self.subject, shape.polygons)
        left, top, right, bottom = self.subject.path_extents()
        wash = cairo.LinearGradient(left, top, left + (right - left) * 0.8, bottom)
        for offset, colour in ((0.1, paint.light), (0.55, paint.mid), (1.0, paint.dark)):
            wash.add_color_stop_rgb(offset, *rgb(colour))
        self.subject.set_source(wash)
        self.subject.fill()

    def stroke(self, path: str, weight: float = 0.7, opacity: float = 0.9) -> None:
        self.line(path, SEPIA, self.nib * weight / self._scale() ** 0.5, opacity)

    def dried(self) -> Picture:
        """The layers together, with pigment settled unevenly into the paper."""
        picture = read(self.behind.get_target())
        picture.lay(read(self.subject.get_target()))
        picture = _wavering(picture).reduced(FINENESS)
        height, width = picture.opacity.shape
        x, y = grid(width, height)
        grain = noise(x / 9, y / 9, 2, 3)
        picture.stain(0x8C6434, grain * 0.2)
        picture.stain(PAPER.light, -grain * 0.14)
        picture.stain(PAPER.mid, 0.06)
        return picture


def _wavering(picture: Picture) -> Picture:
    """Nudge every line a little, as a pen on rough paper would."""
    height, width = picture.opacity.shape
    x, y = grid(width, height)
    rows = np.clip(y + noise(x / 16, y / 16, 5, 1) * 1.6, 0, height - 1).astype(int)
    columns = np.clip(x + noise(x / 16, y / 16, 6, 1) * 1.6, 0, width - 1).astype(int)
    return Picture(picture.colour[rows, columns], picture.opacity[rows, columns])
