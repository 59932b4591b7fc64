"""Wall blocks, each filling one cell of a room's grid. The origin is mid-way along the south edge.

Whatever crosses a block's east edge is continued by the same piece of its western neighbour.
"""

import math
from itertools import pairwise

from mathutils import Vector, noise

from .. import palette
from ..footprint import CELL_DEPTH, CRYSTAL_LIGHT, FIRELIGHT, Footprint, rectangle
from ..model import Model, polar, spread
from ..palette import Paint
from ..parts import fire, fittings, relics, rock
from ..shapes import beam, blob, box, curve, lathe, prism, tube
from ..tiling import HEIGHT

CELL = rectangle(1, CELL_DEPTH, blocks_sight=True)
COPING = 0.17
# The top juts past the face, so that no colour from the face is filtered into its last row.
LIP = 0.07
CRYPT_JOINTS = ((0, 0.55), (0.26, 0.74), (0.04, 0.44), (0.22, 0.66), (-0.06, 0.5))
KEEP_JOINTS = ((0, 0.5), (0.25, 0.75), (0, 0.5), (0.25, 0.75))
# The west, east, south and north edges of each, as shares of the cell.
CAPSTONES = ((0, 0.6, 0, 0.46), (0.6, 1, 0, 0.46), (0, 0.38, 0.46, 1), (0.38, 1, 0.46, 1))
CAP_GAP = 0.006
# The root of each, how many degrees it leans east, and its length.
# They keep west and close to the rock, or their shadow would be cut off at the block's edge.
CRYSTALS = (
    (-0.06, -0.03, 0.33, 4, 0.6),
    (-0.12, -0.06, 0.33, -27, 0.48),
    (0, -0.05, 0.33, 33, 0.38),
    (-0.16, -0.09, 0.32, -64, 0.25),
    (-0.07, -0.13, 0.33, 10, 0.25),
    (0.02, -0.07, 0.3, 66, 0.18),
)


def crypt(model: Model) -> Footprint:
    _masonry(model, CRYPT_JOINTS, palette.CRYPT_STONE, palette.CRYPT_CAP)
    return CELL


def crypt_niche(model: Model) -> Footprint:
    crypt(model)
    with model.at(y=0.06, z=0.26):
        prism(model, fittings.arch_outline(0.62, 0.62), (0, 0.02, 0), palette.SOOT)
        fittings.stone_arch(model, 0.62, 0.62, 0.1, palette.CRYPT_STONE.shaded(1.3))
        box(model, (0, -0.1, -0.07), (0.84, 0.24, 0.08), palette.CRYPT_STONE.shaded(1.3))
        for x, z, turn in ((-0.13, 0, -14), (0.13, 0, 12), (0, 0.2, 0)):
            relics.skull(model, (x, -0.13, z), turn, 1.1)
    return CELL


def crypt_torch(model: Model) -> Footprint:
    crypt(model)
    return _torch(model)


def keep(model: Model) -> Footprint:
    _masonry(model, KEEP_JOINTS, palette.KEEP_STONE, palette.KEEP_CAP)
    for x in (-0.25, 0.25):
        box(
            model,
            (x, 0.02, HEIGHT - COPING - 0.12),
            (0.15, 0.16, 0.13),
            palette.KEEP_STONE.shaded(1.3),
        )
    return CELL


def keep_torch(model: Model) -> Footprint:
    keep(model)
    return _torch(model)


def plaster(model: Model) -> Footprint:
    _framing(model)
    for side in (-1, 1):
        foot, head = (side * 0.46, 0.06, HEIGHT - 0.46), (side * 0.2, 0.06, HEIGHT - 0.12)
        beam(model, foot, head, 0.06, palette.TIMBER)
    return CELL


def plaster_window(model: Model) -> Footprint:
    _framing(model)
    with model.at(y=0.1, z=0.47):
        box(model, (0, -0.04, 0), (0.5, 0.02, 0.46), palette.DAYLIGHT.shaded(0.7))
        for x, bar in ((-0.25, 0.055), (0, 0.028), (0.25, 0.055)):
            beam(model, (x, -0.06, 0), (x, -0.06, 0.46), bar, palette.TIMBER)
        beam(model, (-0.25, -0.06, 0.22), (0.25, -0.06, 0.22), 0.028, palette.TIMBER)
        box(model, (0, -0.08, -0.05), (0.66, 0.18, 0.055), palette.PLANK)
        for side in (-1, 1):
            for x in (0.19, 0.25, 0.31):
                fold = curve(
                    (side * (x - 0.06), -0.12, 0.5),
                    (side * x, -0.12, 0.24),
                    (side * (0.2 + x / 4), -0.12, 0.03),
                )
                tube(model, fold, 0.04, palette.RED_CLOTH, 0.024)
    return CELL


def cave(model: Model) -> Footprint:
    rock.cave_wall(model, palette.CAVE_ROCK)
    return CELL


def cave_torch(model: Model) -> Footprint:
    cave(model)
    # Any higher, and the sparks of the block behind would come up through the dips in the top.
    with model.at(y=-0.03, z=-0.11):
        return _torch(model)


def cave_crystals(model: Model) -> Footprint:
    cave(model)
    for x, y, z, roll, length in CRYSTALS:
        with model.at(x, y, z, tip=8, roll=roll):
            _crystal(model, length)
    for radius in (0.3, 0.36, 0.42):
        blob(model, (-0.06, -0.08, 0.56), radius, palette.CRYSTAL_HALO)
    return CELL.lit(1.5, CRYSTAL_LIGHT, y=-0.5)


def _crystal(model: Model, length: float) -> None:
    """What glows takes no shading, so each facet is painted a tone of its own."""
    radius = 0.03 + length * 0.11
    corners = [polar(angle + 0.2, radius) for angle in spread(math.pi, math.tau, 4)]
    shoulder, tip = Vector((0, 0, length * 0.74)), Vector((0, 0, length))
    for (west, east), tone in zip(pairwise(corners), (1, 0.55, 0.22), strict=True):
        root, body = palette.CRYSTAL.shaded(tone * 0.3), palette.CRYSTAL.shaded(tone)
        side = [west * 0.7, east * 0.7, east + shoulder, west + shoulder]
        model.add(side, [range(4)], [root, root, body, body])
        point = body.mixed(palette.WITCHLIGHT_CORE, tone * 0.6)
        model.add([west + shoulder, east + shoulder, tip], [range(3)], point)


def _torch(model: Model) -> Footprint:
    box(model, (0, 0, 0.32), (0.14, 0.05, 0.3), palette.IRON)
    tube(model, curve((0, 0, 0.38), (0, -0.2, 0.38), (0, -0.2, 0.58)), 0.024, palette.IRON)
    with model.at(y=-0.2, z=0.7):
        lathe(model, [(0.025, -0.3), (0.045, -0.1)], palette.TIMBER)
        lathe(model, [(0.05, -0.13), (0.115, -0.02), (0.12, 0)], palette.IRON, sides=8)
        fire.blaze(model, 0.11, 0.42)
    return CELL.lit(3, FIRELIGHT, y=-0.5)


def _masonry(
    model: Model, joints: tuple[tuple[float, float], ...], paint: Paint, cap: Paint
) -> None:
    """`joints` holds, for each course, where its two stones start."""
    _backing(model, palette.SOOT.mixed(paint, 0.15))
    _cap(model, cap)
    levels = spread(0, HEIGHT - COPING, len(joints) + 1)
    for (first, second), (low, high) in zip(joints, pairwise(levels), strict=True):
        for west, east in pairwise((first, second, first + 1)):
            with model.at(
                (west + east) / 2 - 0.5, 0.1 + model.jitter(0.012), low, roll=model.jitter(1.5)
            ):
                size = (east - west - 0.012, 0.2, high - low - 0.01)
                box(model, (0, 0, 0), size, paint.shaded(0.62 + 0.45 * low))
    for x in (-0.25, 0.25):
        box(model, (x, 0.1 - LIP, HEIGHT - COPING), (0.495, 0.22, COPING - 0.01), paint.shaded(1.3))


def _framing(model: Model) -> None:
    _backing(model, palette.LIMEWASH.shaded(0.85))
    _boarding(model, palette.BEAM_TOP)
    for x in spread(-0.4, 0.4, 5):
        box(model, (x, 0.06, 0), (0.195, 0.06, 0.3), palette.PLANK.shaded(0.6))
    for y, z, size in ((0.04, 0.04, 0.08), (0.04, 0.32, 0.07), (0, HEIGHT - 0.085, 0.15)):
        half = size / 2
        section = [
            (-0.5, y + a * half, z + b * half) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))
        ]
        prism(model, section, (1, 0, 0), palette.TIMBER)
    box(model, (0.5, 0.05, 0), (0.13, 0.12, HEIGHT - 0.1), palette.TIMBER)


def _backing(model: Model, face: Paint) -> None:
    """What shows through the gaps in the south face."""
    backing = [
        (-0.5, 0.07, 0),
        (0.5, 0.07, 0),
        (0.5, 0.07, HEIGHT - 0.02),
        (-0.5, 0.07, HEIGHT - 0.02),
    ]
    model.add(backing, [range(4)], face)


def _cap(model: Model, paint: Paint) -> None:
    """Edged all round, since a block cannot know on which sides its wall ends."""
    _level(model, (-0.5, 0.5), (-LIP, CELL_DEPTH - LIP), HEIGHT, paint.shaded(0.2))
    for west, east, south, north in CAPSTONES:
        _capstone(model, (west, east), (south, north), paint)


def _capstone(model: Model, xs: tuple[float, float], ys: tuple[float, float], paint: Paint) -> None:
    """Mottled, and worn round at its edges, which are palest along the outside of the cell."""
    steps = 30
    grain = model.direction() * 9
    points, paints = [], []
    for v in spread(ys[0] + CAP_GAP, ys[1] - CAP_GAP, steps):
        for u in spread(xs[0] + CAP_GAP, xs[1] - CAP_GAP, steps):
            spot = Vector((u, v, 0)) + grain
            insets = (min(u - xs[0], xs[1] - u), min(v - ys[0], ys[1] - v))
            bevel = 0.05 + 0.03 * noise.noise(spot * 7)
            wear = math.hypot(*(max(1 - inset / bevel, 0) for inset in insets))
            points.append((u - 0.5, v * CELL_DEPTH - LIP, HEIGHT + 0.03 * (1 - wear**2 * 1.1)))
            rim = 0.5 if min(u, v, 1 - u, 1 - v) < 0.075 else 0
            paints.append(paint.shaded(0.92 + rim + 0.17 * noise.fractal(spot * 5, 0.4, 2, 4)))
    corners = [row * steps + column for row in range(steps - 1) for column in range(steps - 1)]
    faces = [(first, first + 1, first + steps + 1, first + steps) for first in corners]
    model.add(points, faces, paints, smooth=True)


def _boarding(model: Model, top: Paint) -> None:
    _level(model, (-0.5, 0.5), (-LIP, CELL_DEPTH - LIP), HEIGHT, top.shaded(0.78))
    for row, (south, north) in enumerate(pairwise(spread(-LIP, CELL_DEPTH - LIP, 4))):
        for west in (row / 6 - 0.75, row / 6 - 0.25):
            _level(model, (west, west + 0.48), (south, north - 0.04), HEIGHT + 0.002, top)


def _level(
    model: Model, xs: tuple[float, float], ys: tuple[float, float], z: float, paint: Paint
) -> None:
    model.add([(x, y, z) for y in ys for x in xs], [(0, 1, 3, 2)], paint)
