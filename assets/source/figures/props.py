"""Things to hold or hang from a belt. Each stands upright, with its grip at the origin."""

from . import palette
from .decals import decal, oval
from .mesh import Mesh, joined
from .palette import Colour
from .shapes import around, ball, box, lathe, tube


def book(cover: Colour, width: float, height: float) -> Mesh:
    board = box(width, height, 0.012, cover).moved(z=0.026)
    pages = box(width - 0.012, height - 0.016, 0.04, palette.LINEN).washed(0.5)
    spine = box(0.014, height, 0.06, cover).moved(-width / 2)
    seal = decal(board, oval(width * 0.26, height * 0.26, 4), (0, 0), palette.GOLD)
    return board + board.scaled(z=-1) + pages + spine + seal


def scroll(ribbon: Colour) -> Mesh:
    profile = [(-0.17, 0), (-0.17, 0.04), (-0.02, 0.034), (0.02, 0.034), (0.17, 0.04), (0.16, 0)]
    paper = palette.LINEN
    return lathe(profile, [paper, paper, ribbon, paper, palette.WOOD], 6)


def purse(colour: Colour) -> Mesh:
    profile = [(-0.1, 0), (-0.085, 0.045), (-0.04, 0.05), (0, 0.018), (0.028, 0.034), (0.02, 0)]
    return lathe(profile, colour, 6)


def sheathed_dagger() -> Mesh:
    sheath = lathe([(-0.2, 0), (-0.15, 0.024), (-0.04, 0.03)], palette.STEEL, 4, 0.5)
    guard = box(0.09, 0.02, 0.03, palette.GOLD).moved(y=-0.035)
    grip = lathe([(-0.03, 0.015), (0.04, 0.015)], palette.DARK_LEATHER, 4)
    return sheath + guard + grip + ball(0.024, palette.GOLD, 4, 2).moved(y=0.048)


def flame(colour: Colour = palette.FLAME) -> Mesh:
    fire = lathe([(0, 0), (0.025, 0.027), (0.05, 0.02), (0.1, 0)], colour, 5)
    return fire.glazed(palette.GLOW, (0, 0.01, 0), 0.05, 1).washed(0)


def candle(length: float) -> Mesh:
    return lathe([(0, 0), (0, 0.024), (length, 0.023), (length, 0)], palette.WAX, 6).washed(0.5)


def candle_bundle() -> Mesh:
    """Tied in the middle and fanning out, so that each candle shows."""
    wick = lathe([(0, 0.008), (0.03, 0)], palette.INK, 3)
    sticks = joined(
        (candle(length) + wick.moved(y=length)).moved(0, -0.08, 0.026).turned(x=9, y=azimuth)
        for azimuth, length in ((0, 0.22), (72, 0.27), (144, 0.3), (216, 0.28), (288, 0.25))
    )
    return sticks + lathe([(0.045, 0.06), (0.075, 0.064)], palette.CRIMSON, 6)


def chamberstick() -> Mesh:
    dish = lathe([(0.03, 0), (0.06, 0.062), (0.052, 0)], palette.GOLD, 7)
    return dish + candle(0.1).moved(y=0.05) + flame().moved(y=0.148)


def punt_pole(below: float, above: float) -> Mesh:
    path = [(0, -below, 0), (0, 0.1 - below, 0), (0.004, 0, 0), (0, above, 0), (0, above + 0.01, 0)]
    wood = palette.WOOD
    return tube(path, [0.016, 0.021, 0.02, 0.022, 0], [palette.IRON, wood, wood, wood], 5)


def lantern() -> Mesh:
    """Hangs below its grip."""
    iron = palette.CHARCOAL
    foot = lathe([(-0.19, 0), (-0.19, 0.052), (-0.17, 0.052), (-0.17, 0)], iron, 6)
    horn = lathe([(-0.17, 0.044), (-0.125, 0.052), (-0.08, 0.044)], palette.FLAME, 6)
    for azimuth in (0, 120, 240):
        horn = horn.glazed(palette.GLOW, around(azimuth, 0.052, -0.125), 0.06, 1)
    return foot + horn.washed(0) + lathe([(-0.085, 0.056), (-0.055, 0.014), (0, 0.01)], iron, 6)
