"""What lies on the forest floor."""

from .. import palette
from ..footprint import DECORATIVE, Footprint, disc, post, rectangle
from ..model import Model, around, polar
from ..parts import foliage, growth
from ..shapes import blob, boulder, curve, lathe, monolith, tube


def stump(model: Model) -> Footprint:
    lathe(model, [(0.32, 0), (0.27, 0.2), (0.26, 0.4)], palette.BARK)
    for angle in around(11):
        root = polar(angle + model.jitter(0.2), model.random.uniform(0.4, 0.62), -0.05)
        top = polar(angle, 0.24, 0.4 + model.jitter(0.04))
        tube(model, curve(root, polar(angle, 0.25, 0.1), top), 0.08, palette.BARK, 0.05)
    with model.at(z=0.4):
        _end_grain(model, 0.22)
    growth.brackets(model, (0.18, -0.24, 0.14))
    growth.moss(model, (-0.3, -0.2, 0.09), 0.14)
    foliage.tuft(model, (0.42, 0.1, 0), 0.3)
    return post(0.28)


def log(model: Model) -> Footprint:
    with model.at(y=0.32, z=0.22, turn=-20), model.at(roll=90):
        lathe(model, [(0.22, -0.9), (0.24, 0.9)], palette.BARK)
        for angle in around(14):
            ridge = [
                polar(angle + model.jitter(0.12), 0.215, z + model.jitter(0.05))
                for z in (-0.92, -0.3, 0.3, 0.88)
            ]
            tube(model, curve(*ridge), 0.05, palette.BARK)
        with model.at(z=0.9):
            _end_grain(model, 0.2)
    tube(
        model,
        curve((-0.3, 0.42, 0.35), (-0.36, 0.42, 0.6), (-0.55, 0.42, 0.74)),
        0.07,
        palette.BARK,
        0.04,
    )
    for x, radius in ((-0.62, 0.17), (0.05, 0.2), (0.28, 0.14)):
        growth.moss(model, (x, 0.28 - x * 0.36, 0.48), radius)
    for x, height in ((-0.3, 0.2), (-0.12, 0.14)):
        growth.toadstool(model, (x, 0, 0), height, palette.AUTUMN_LEAF)
    with model.at(-0.85, 0.3):
        growth.fern(model, 0.4)
    return rectangle(1.8, 0.75)


def fern(model: Model) -> Footprint:
    growth.fern(model, 0.66)
    return DECORATIVE


def toadstools(model: Model) -> Footprint:
    growth.moss(model, (0, 0.04, 0.03), 0.24)
    for x, y, height in (
        (-0.04, 0.1, 0.42),
        (0.22, -0.04, 0.27),
        (-0.25, -0.08, 0.21),
        (0.04, -0.22, 0.14),
    ):
        growth.toadstool(model, (x, y, 0), height)
    foliage.tuft(model, (0.25, 0.2, 0), 0.26)
    return DECORATIVE


def mossy_boulder(model: Model) -> Footprint:
    with model.at(-0.15, 0.15, -0.12, turn=32, roll=-9, scale=1.12):
        monolith(model, (1.6, 1.25, 1.3), palette.GRANITE, taper=0.3)
        growth.moss(model, (-0.1, 0, 1.3), 0.5)
        growth.moss(model, (-0.2, -0.45, 1.22), 0.24)
    with model.at(0.75, -0.25, -0.08, turn=-28, roll=12):
        monolith(model, (0.8, 0.7, 0.62), palette.GRANITE, taper=0.3)
        growth.moss(model, (0, 0, 0.61), 0.2)
    boulder(model, (-0.6, -0.7, 0.05), (0.3, 0.26, 0.24), palette.GRANITE)
    for x, y, size in ((-1.0, -0.25, 0.5), (0.2, -0.72, 0.4)):
        with model.at(x, y):
            growth.fern(model, size)
    foliage.tuft(model, (1.2, -0.3, 0), 0.3)
    return disc(1.1)


def _end_grain(model: Model, radius: float) -> None:
    for ring in range(5):
        paint = palette.CUT_WOOD.shaded(0.5 if ring % 2 else 0.8)
        size = radius * (1 - ring * 0.19)
        lathe(model, [(size, 0), (size, 0.02 + ring * 0.002)], paint)
    blob(model, (0, 0, 0.025), (0.025, 0.025, 0.01), palette.BARK)
