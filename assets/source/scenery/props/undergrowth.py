"""Low things to cluster between the large ones."""

from .. import palette
from ..footprint import DECORATIVE, Footprint, disc
from ..model import Model
from ..parts import foliage
from ..shapes import UP, boulder, tube


def bush(model: Model) -> Footprint:
    for x, y, z, radius in ((-0.28, 0, 0.27, 0.36), (0.3, 0, 0.24, 0.32), (0, 0.1, 0.5, 0.36)):
        foliage.bough(model, (x, y, z), radius, palette.OAK_LEAF, leaf_length=0.12)
    for _ in range(14):
        x, z = model.jitter(0.45), model.random.uniform(0.25, 0.68)
        foliage.blossom(model, (x, -0.46 + (z - 0.25) * 0.5, z), 0.045, palette.DAISY)
    return disc(0.55)


def flowers(model: Model) -> Footprint:
    for x, height in ((-0.2, 0.5), (-0.04, 0.62), (0.14, 0.44)):
        foliage.flower_spike(model, (x, 0.15, 0), height, palette.LUPIN)
    for _ in range(15):
        root = model.spot(0.4)
        head = root * 1.15 + UP * model.random.uniform(0.14, 0.3)
        foliage.tuft(model, root, 0.18, blades=5)
        tube(model, [root, head], 0.008, palette.LEAF)
        paint = model.random.choice((palette.DAISY, palette.BUTTERCUP, palette.POPPY))
        foliage.blossom(model, head, 0.055, paint)
    return DECORATIVE


def grass_tuft(model: Model) -> Footprint:
    for x, y, height in ((0, 0, 0.4), (-0.17, -0.04, 0.26), (0.18, 0.03, 0.24)):
        foliage.tuft(model, (x, y, 0), height, palette.GRASS.mixed(palette.RUSH, 0.4))
    return DECORATIVE


def rock(model: Model) -> Footprint:
    for centre, size in (
        ((-0.08, 0.08, 0.18), (0.58, 0.46, 0.56)),
        ((0.38, -0.12, 0.07), (0.32, 0.28, 0.28)),
        ((-0.44, -0.26, 0.03), (0.18, 0.15, 0.15)),
    ):
        boulder(model, centre, size, palette.STONE)
    for root in ((-0.56, 0, 0), (0.1, -0.32, 0), (0.62, -0.05, 0)):
        foliage.tuft(model, root, 0.26)
    return disc(0.58)
