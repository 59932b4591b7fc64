"""What is left on tables and shelves."""

from .. import palette
from ..model import Model, Point
from ..palette import Paint
from ..shapes import blob, box, curve, hoop, lathe, tube


def tankard(model: Model, base: Point) -> None:
    with model.at(*base):
        lathe(model, [(0.065, 0), (0.055, 0.15)], palette.STEEL.shaded(0.6))
        blob(model, (0, 0, 0.155), (0.06, 0.06, 0.035), palette.DAISY, 0.4)
        tube(model, curve((0.05, 0, 0.12), (0.15, 0, 0.1), (0.06, 0, 0.03)), 0.014, palette.IRON)


def bottle(model: Model, base: Point, paint: Paint = palette.BOTTLE_GLASS) -> None:
    with model.at(*base):
        lathe(model, [(0.05, 0), (0.06, 0.04), (0.058, 0.13), (0.02, 0.18), (0.02, 0.24)], paint)
        lathe(model, [(0.017, 0.24), (0.02, 0.27)], palette.CUT_WOOD)


def supper(model: Model, base: Point) -> None:
    """Bread and cheese on a platter."""
    with model.at(*base):
        lathe(model, [(0.18, 0), (0.23, 0.025)], palette.LINEN)
        hoop(model, (0, 0, 0.025), 0.22, 0.012, palette.BLUE_CLOTH)
        blob(model, (-0.05, 0.04, 0.07), (0.13, 0.08, 0.065), palette.AUTUMN_LEAF.shaded(0.7))
        with model.at(0.1, -0.07, 0.02):
            lathe(model, [(0.085, 0), (0.085, 0.06)], palette.BUTTERCUP, sides=3)


def books(model: Model, base: Point, count: int) -> None:
    """A row that runs east from `base`."""
    covers = (palette.RED_CLOTH, palette.BLUE_CLOTH, palette.AMBER_CLOTH, palette.BOTTLE_GLASS)
    for index in range(count):
        with model.at(*base), model.at(index * 0.075, roll=model.jitter(4)):
            height = model.random.uniform(0.18, 0.26)
            box(model, (0, 0, 0), (0.068, 0.18, height), covers[index % len(covers)])
            box(model, (0, -0.09, height * 0.65), (0.06, 0.01, 0.02), palette.BRASS)
