"""The default theme's cursors. Each has a tip at the hot spot, and a symbol below and right."""

from icons import palette as p
from icons.canvas import Canvas, Drawing
from icons.motifs.arms import blade, grip
from icons.motifs.bodies import boot, open_hand
from icons.shapes import box, disc, hoop, oval, shape, symmetric

from ..board import Board
from ..raster import Picture

# Two units make a pixel, and (3, 3) is the pixel at the very point of the tip.
_HOT_SPOT = -42


def cursor(drawing: Drawing, ink: p.Colour = p.INK) -> Picture:
    """The drawing's origin is the hot spot."""
    board = Board(48, 48, units=96)
    with board.at(_HOT_SPOT, _HOT_SPOT):
        drawing(board)
    return board.outlined(0.9, ink)


def _tip(c: Canvas) -> None:
    c.solid(shape("M0 0 L28 10 16 16 10 28"), p.YELLOW)


def arrow(c: Canvas) -> None:
    c.solid(shape("M0 0 L52 29 34 35 50 56 39 64 24 42 11 58"), p.GOLD)
    c.tint(shape("M2 2 L12 54 23 37"), p.GOLD.light, 0.6)
    c.line("M3 4 L43 58", p.GOLD.dark, 1.4, 0.5)


def talk(c: Canvas) -> None:
    _tip(c)
    c.solid(oval(51, 47, 31, 23) + shape("M32 60 L27 81 52 67"), p.BONE)
    c.tint(disc(36, 47, 4.6) + disc(51, 47, 4.6) + disc(66, 47, 4.6), p.INK)


def attack(c: Canvas) -> None:
    _tip(c)
    with c.at(63, 63, -45):
        blade(c, 55, 9)
        grip(c, 0, 17, p.RED, 9)
        c.solid(box(-20, -4, 20, 4, 3.5), p.GOLD)
        c.solid(disc(0, 19, 6), p.GOLD)


def use(c: Canvas) -> None:
    _tip(c)
    with c.at(53, 51, -14, 0.86):
        open_hand(c)
        c.solid(box(-13, 24, 13, 35, 3), p.BLUE)


def travel(c: Canvas) -> None:
    _tip(c)
    with c.at(49, 52, size=0.84):
        boot(c, p.Paint(0xFFDCA4, 0xD8964C, 0x7A4020))


def aim(c: Canvas) -> None:
    _tip(c)
    c.solid(hoop(50, 50, 23, 8), p.RED._replace(mid=0xF85838))
    for turn in range(0, 360, 90):
        with c.at(50, 50, turn):
            c.solid(symmetric("M0 -33 L5.5 -33 0 -9"), p.BONE)


CURSORS = (arrow, talk, attack, use, travel, aim)
