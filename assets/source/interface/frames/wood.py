"""The default theme's frames: dark wood, brass and parchment."""

import numpy as np

from icons.shapes import disc, ribbon, shape

from ..raster import Field, Picture, ease, noise, ramp
from .plate import Plate, band

_EDGE = 0x140A06
_GLOW = 0xFF9A28
# From the side that faces away from the light. The pale first stop is light that bounces back.
_BRASS = {-0.5: 0x7A5222, 0: 0x543414, 0.4: 0xA07834, 0.65: 0xCCA44E, 0.85: 0xF0D282, 1: 0xFFF6CC}
_BRONZE = {-0.5: 0x4C3418, 0: 0x38240E, 0.5: 0x7A582A, 0.8: 0xA88242, 1: 0xD8B870}
_AMBER = {-0.5: 0xC06A14, 0: 0x9C4C0C, 0.45: 0xEC9420, 0.75: 0xFFC648, 1: 0xFFFAD8}
_GEM = {-0.3: 0xFFA428, 0.3: 0xC8520C, 0.7: 0x9C340A, 0.92: 0xF08C24, 1: 0xFFF4D0}


def _grain(plate: Plate, seed: int) -> Field:
    """Long fibres that run across, so that stretching only makes the board seem longer."""
    drift = plate.y + noise(plate.x / 150, plate.y / 50, seed, 2) * 12
    fibres = noise(plate.x / 110, drift / 2.2, seed + 1, 3)
    return fibres * 0.7 + noise(plate.x / 300, drift / 20, seed + 2, 2) * 0.5


def panel() -> Picture:
    plate = Plate(384, 384)
    picture, depth = plate.picture, plate.rounded(7)
    picture.paint(_EDGE, band(depth, 0.5))
    wood = ramp(_grain(plate, 1), {-0.8: 0x21140D, 0: 0x2F1E14, 0.8: 0x3D281A})
    picture.paint(wood, band(depth, 14))
    picture.stain(_EDGE, ease(depth, 38, 10) ** 2 * 0.7)
    picture.paint(0x3A1E10, band(depth, 7, 12))
    plate.bead(depth, 1.8, 9, _BRASS)
    plate.bead(plate.rounded(0), 11, 14, _BRONZE)

    plate.boss(shape("M2 2 L30 2 Q36 8 30 14 Q20 16 17 17"), _BRONZE)
    plate.boss(ribbon("M14 14 C22 2 37 2 36 12 C35 20 25 19 27 12", 5.5, 4.5, 3.5), _BRASS, 1.2)
    plate.boss(shape("M14 14 Q28 16 29 29 L20 20"), _BRASS, 1.3)
    plate.boss(disc(12, 12, 10.3), _BRASS, 1.8)
    plate.boss(disc(12, 12, 5.2), _GEM, 2.6)
    return plate.finished()


def sheet() -> Picture:
    plate = Plate(384, 384)
    picture, x, y = plate.picture, plate.x, plate.y
    # Nicks would smear if they were stretched, so they fade out beyond the corners.
    in_corner = ease(np.maximum(plate.from_side, plate.from_end), 24, 14)
    wear = noise(x / 7, y / 7, 4, 3) * in_corner * 3.2 + noise(x / 16, y / 16, 5, 3) * 0.9
    depth = plate.rounded(9) - 2.5 + wear
    picture.paint(_EDGE, ease(depth, -2.5, 1) * 0.45)
    mottle = noise(x / 70, y / 70, 6, 6)
    picture.paint(ramp(mottle, {-0.8: 0xE4D0A2, 0: 0xECDBB2, 0.8: 0xF2E5C2}), band(depth, 0))
    on_sheet = band(depth, 0)
    picture.stain(0xD0AE72, ease(depth + mottle * 30, 60, 0) * on_sheet * 0.22)
    picture.stain(0xB4844A, ease(depth + mottle * 7, 21, -3) ** 2 * on_sheet * 0.75)
    picture.stain(0x64401E, ease(depth, 3.5, -0.5) * on_sheet * 0.85)
    rule = band(plate.rounded(0), 12, 13.4) * (np.maximum(plate.from_side, plate.from_end) > 21)
    lozenge = plate.corners(shape("M8 13 L13 8 18 13 13 18"))
    picture.stain(0x7A4E26, np.maximum(rule * 0.35, lozenge * 0.55))
    return plate.finished()


def button(lit: bool = False) -> Picture:
    plate = Plate(192, 72)
    picture, depth = plate.picture, plate.chamfered(9)
    picture.paint(_GLOW if lit else _EDGE, ease(depth, -0.5, 3) * 0.7)
    picture.paint(0x4A2208 if lit else _EDGE, band(depth, 2))
    height = np.clip(depth - 6, 0, 4) * 0.7 + _grain(plate, 8) * 0.1
    if lit:
        wood = {0.0: 0x2C1408, 0.61: 0x643A18, 1: 0xB87A38}
    else:
        wood = {0.0: 0x180C06, 0.61: 0x4A2E1C, 1: 0x865C38}
    plate.relief(height, band(depth, 6.5), wood)
    picture.stain(_EDGE, band(depth, 6.5) * (ease(plate.y, 10, 70) * 0.35 + _grain(plate, 8) * 0.2))
    if lit:
        picture.shine(_GLOW, band(depth, 6) * ease(depth, 20, 2) ** 2 * 0.55)
    plate.bead(depth, 2.8, 6.2, _AMBER if lit else _BRASS)
    return plate.finished()


def slot(lit: bool = False) -> Picture:
    plate = Plate(96, 96)
    picture, depth = plate.picture, plate.rounded(8)
    picture.paint(_EDGE, band(depth, 0.3))
    bevel = {0.0: 0x080403, 0.61: 0x241811, 1: 0x5C402A}
    plate.relief(-np.clip(depth - 4, 0, 4) * 0.8, band(depth, 4.5), bevel)
    under_lip = ease(np.minimum(plate.x, plate.y), 16, 5)
    picture.stain(0x060302, band(depth, 4.5) * (under_lip * 0.6 + ease(depth, 16, 7) * 0.2))
    if lit:
        picture.shine(_GLOW, band(depth, 4) * ease(depth, 17, 0) ** 2 * 0.9)
    plate.bead(depth, 1.2, 5.6 if lit else 4.4, _AMBER if lit else _BRONZE)
    return plate.finished()


def portrait(lit: bool = False) -> Picture:
    plate = Plate(128, 128)
    picture, depth = plate.picture, plate.rounded(5)
    picture.paint(_GLOW if lit else _EDGE, band(depth, 6) * ease(depth, 14, 6) * 0.55)
    picture.paint(_EDGE, band(depth, 0, 8.6))
    plate.bead(depth, 1, 5.6, _AMBER if lit else _BRASS)
    plate.bead(depth, 5.8, 8, _AMBER if lit else _BRONZE)
    if lit:
        plate.boss(shape("M1 1 L18.5 1 18.5 8 13.5 13.5"), {0: 0xD88420, 0.7: 0xFFF4CC})
        plate.boss(shape("M4 8 L8 4 12 8 8 12"), _GEM, 1.2)
    else:
        plate.boss(disc(5.5, 5.5, 3.4), _BRASS)
    return plate.finished()
