"""Plain signs cast in gold, and the ghosts that label empty slots."""

from icons.canvas import Canvas, Drawing
from icons.motifs.arms import HEATER
from icons.palette import GOLD, WHITE, Colour
from icons.shapes import box, disc, hoop, shape, symmetric

from ..board import FINENESS, Board, read
from ..raster import Picture


def pause(c: Canvas) -> None:
    c.solid(box(8, -36, 31, 36, 5).paired(), GOLD)


def play(c: Canvas) -> None:
    c.solid(shape("M-28 -34 Q-28 -41 -21 -37 L36 -4 Q41 0 36 4 L-21 37 Q-28 41 -28 34"), GOLD)


def plus(c: Canvas) -> None:
    c.solid(box(-36, -11, 36, 11, 5) + box(-11, -36, 11, 36, 5), GOLD)


def minus(c: Canvas) -> None:
    c.solid(box(-36, -11, 36, 11, 5), GOLD)


def slot_weapon(c: Canvas) -> None:
    with c.at(-14, 14, 45):
        c.tint(symmetric("M0 -70 L8 -56 8 -7 0 -7") - box(-1.2, -52, 1.2, -11, 1), WHITE)
        c.tint(box(-19, -4, 19, 4, 3) + box(-4, 0, 4, 22) + disc(0, 24, 6.5), WHITE)


def slot_shield(c: Canvas) -> None:
    c.tint(HEATER - symmetric("M0 -31 Q13 -25 25 -25 C26 2 19 21 0 33"), WHITE)
    with c.at(size=0.68):
        c.tint(HEATER, WHITE)


def slot_helm(c: Canvas) -> None:
    half = "M0 -39 C24 -36 32 -20 32 0 L31 26 8 38 7 9 23 4 23 -7 4 -3 3 10 0 12"
    c.tint(symmetric(half), WHITE)


def slot_armour(c: Canvas) -> None:
    c.tint(symmetric("M0 -24 Q10 -24 13 -35 L21 -33 Q20 -16 27 -9 L21 15 0 20"), WHITE)
    c.tint(shape("M25 -33 Q41 -30 41 -10 L31 -11 Q24 -18 25 -33").paired(), WHITE)
    c.tint(symmetric("M0 24 L21 19 27 33 Q14 39 0 39"), WHITE)


def slot_other(c: Canvas) -> None:
    c.tint(hoop(0, 13, 21, 9), WHITE)
    c.tint(symmetric("M0 -38 L10 -38 18 -28 5 -15 0 -15"), WHITE)


def ghost(drawing: Drawing, colour: Colour = 0xA08C70) -> Picture:
    board = Board(96, 96)
    drawing(board)
    picture = Picture.clear(96, 96)
    picture.paint(colour, read(board.subject.get_target()).reduced(FINENESS).opacity * 0.42)
    return picture


ICONS = (pause, play, plus, minus)
GHOSTS = (slot_weapon, slot_shield, slot_helm, slot_armour, slot_other)
