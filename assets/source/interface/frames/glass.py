"""The Starlight theme's frames: blue-black glass with cut corners and lines of cyan light."""

import numpy as np

from icons.palette import Colour
from icons.shapes import shape

from ..raster import Field, Picture, ease, ramp
from .plate import Plate, band

_VOID = 0x02050B
_DIM = 0x24586E
_LINE = 0x2FA4C4
_CYAN = 0x4FE0FF
_WHITE_HOT = 0xDCFBFF
_ALLOY = {0.0: 0x070D16, 0.61: 0x1A2B3E, 1: 0x4C6C88}


def _pane(plate: Plate, depth: Field, top: Colour, bottom: Colour) -> None:
    plate.picture.paint(_VOID, band(depth, 0))
    plate.picture.paint(ramp(plate.y / plate.height, {0: top, 1: bottom}), band(depth, 2))


def _glow(plate: Plate, depth: Field, start: float, end: float, strength: float) -> None:
    plate.picture.shine(0x1CA8E0, band(depth, start) * ease(depth, end, start - 3) ** 2 * strength)


def panel() -> Picture:
    plate = Plate(384, 384)
    picture, depth = plate.picture, plate.chamfered(26, 12)
    _pane(plate, depth, 0x0E1C2E, 0x070E1A)
    plate.relief(np.minimum(np.minimum(depth - 1, 10 - depth), 2), band(depth, 1, 10), _ALLOY)
    _glow(plate, depth, 11, 34, 0.2)
    picture.paint(_LINE, band(depth, 11, 13))
    reach = np.maximum(plate.from_side, plate.from_end)
    picture.paint(_CYAN, band(depth, 3.5, 7.5) * (band(reach + depth, 0, 34)))
    picture.paint(_WHITE_HOT, band(depth, 3.5, 7.5) * band(reach + depth, 37, 41))
    picture.paint(_WHITE_HOT, band(depth, 11, 13) * ease(reach, 39, 22))
    return plate.finished()


def sheet() -> Picture:
    plate = Plate(384, 384)
    picture, depth = plate.picture, plate.chamfered(12)
    _pane(plate, depth, 0x12263A, 0x0D1C2E)
    _glow(plate, depth, 2, 23, 0.1)
    picture.paint(_DIM, band(depth, 1, 3))
    reach = np.maximum(plate.from_side, plate.from_end)
    picture.paint(_LINE, band(depth, 1, 4.5) * band(reach, 0, 22))
    return plate.finished()


def button(lit: bool = False) -> Picture:
    plate = Plate(192, 72)
    picture, depth = plate.picture, plate.chamfered(16, 3) - 1
    _pane(plate, depth, *((0x1A5472, 0x0E3450) if lit else (0x1A3650, 0x0C1C30)))
    _glow(plate, depth, 2, 18, 0.6 if lit else 0.1)
    picture.paint(_CYAN if lit else 0x2A7C9A, band(depth, 1, 4 if lit else 3))
    on_cut = band(plate.rounded(0) - depth, 1.3) * (plate.from_side + plate.from_end > 12)
    picture.paint(_WHITE_HOT if lit else _CYAN, band(depth, 1, 5) * on_cut)
    return plate.finished()


def slot(lit: bool = False) -> Picture:
    plate = Plate(96, 96)
    picture, depth = plate.picture, plate.chamfered(11, 3)
    _pane(plate, depth, 0x03070E, 0x0A1624)
    if lit:
        _glow(plate, depth, 2, 16, 0.7)
    picture.paint(_CYAN if lit else _DIM, band(depth, 1, 4.5 if lit else 3))
    ticks = band(plate.rounded(0), 9, 11) * band(np.maximum(plate.from_side, plate.from_end), 0, 15)
    picture.paint(_WHITE_HOT if lit else _DIM, ticks * 0.7)
    return plate.finished()


def portrait(lit: bool = False) -> Picture:
    plate = Plate(128, 128)
    picture, depth = plate.picture, plate.chamfered(10)
    picture.paint(_CYAN if lit else _VOID, band(depth, 6) * ease(depth, 14, 6) * 0.45)
    picture.paint(_VOID, band(depth, 0, 8.5))
    plate.relief(np.minimum(depth, 2.5), band(depth, 0.8, 6), _ALLOY)
    picture.paint(_CYAN if lit else 0x2A7C9A, band(depth, 2 if lit else 6, 8))
    if lit:
        picture.paint(_VOID, plate.corners(shape("M0 0 L20 0 20 9.5 11 11")))
        picture.paint(_WHITE_HOT, plate.corners(shape("M1 1 L18 1 18 7.5 9 9")))
        picture.paint(_WHITE_HOT, plate.corners(shape("M11.5 11.5 L19.5 11.5 15.5 15.5")))
    return plate.finished()
