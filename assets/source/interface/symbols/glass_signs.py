"""The Starlight theme's plain signs, and the ghosts that label its empty slots."""

from icons.canvas import Canvas
from icons.palette import WHITE
from icons.shapes import box, disc, hoop, shape, star, symmetric

from .glass_light import CYAN

GHOST_COLOUR = 0x5CA8C8

_BAR = shape("M-29 -9 L36 -9 36 2 29 9 -36 9 -36 -2")


def pause(c: Canvas) -> None:
    for x in (-19, 19):
        with c.at(x):
            c.tint(shape("M-3 -35 L11 -35 11 27 3 35 -11 35 -11 -27"), CYAN)


def play(c: Canvas) -> None:
    c.tint(shape("M-27 -33 L-20 -38 38 0 -20 38 -27 33"), CYAN)


def plus(c: Canvas) -> None:
    c.tint(_BAR, CYAN)
    with c.at(turn=90):
        c.tint(_BAR, CYAN)


def minus(c: Canvas) -> None:
    c.tint(_BAR, CYAN)


def slot_weapon(c: Canvas) -> None:
    with c.at(turn=-14):
        body = shape("M-32 -27 L27 -27 27 -22 42 -22 42 -11 29 -11 23 -3 -36 -3 -40 -17")
        c.tint(body - box(-18, -18, 17, -12), WHITE)
        c.tint(shape("M-28 1 L-9 1 -17 31 -38 31"), WHITE)
        c.line("M8 0 L4 12 -10 12", WHITE, 5)


def slot_shield(c: Canvas) -> None:
    c.tint(star(0, 0, 6, 42) - star(0, 0, 6, 34), WHITE)
    c.tint(symmetric("M0 -23 L18 -15 18 5 0 25"), WHITE)


def slot_helm(c: Canvas) -> None:
    dome = symmetric("M0 -38 C22 -38 33 -22 33 -4 L33 13 21 27 0 27")
    c.tint(dome - symmetric("M0 -17 L22 -17 24 -2 13 12 0 12"), WHITE)
    c.tint(box(36, -11, 42, 11).paired() + box(-23, 31, 23, 39), WHITE)


def slot_armour(c: Canvas) -> None:
    c.tint(symmetric("M0 -26 L9 -26 14 -35 23 -35 26 -6 18 11 0 11") - disc(0, -8, 8), WHITE)
    c.tint(shape("M27 -35 L37 -32 43 -20 43 -7 30 -10").paired(), WHITE)
    c.tint(symmetric("M0 15 L18 15 18 23 0 23") + symmetric("M0 27 L19 27 24 38 0 38"), WHITE)


def slot_other(c: Canvas) -> None:
    c.tint(box(-26, -26, 26, 26, 4) - hoop(0, 0, 12, 7), WHITE)
    for turn in range(0, 360, 90):
        with c.at(turn=turn):
            for x in (-15, 0, 15):
                c.tint(box(x - 3.5, -39, x + 3.5, -29), WHITE)


ICONS = (pause, play, plus, minus)
GHOSTS = (slot_weapon, slot_shield, slot_helm, slot_armour, slot_other)
