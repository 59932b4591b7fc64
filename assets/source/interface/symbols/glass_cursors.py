"""The Starlight theme's cursors: flat, angular and lit from within."""

from icons.canvas import Canvas
from icons.shapes import arc, box, disc, polar, polygon, ribbon, shape, star, symmetric

from .glass_light import ALARM, CYAN, GLASS, PALE


def _tip(c: Canvas) -> None:
    c.tint(shape("M0 0 L28 9 15 15 9 28"), PALE)


def arrow(c: Canvas) -> None:
    c.tint(shape("M0 0 L56 34 31 38 14 62"), CYAN)
    c.tint(shape("M0 0 L31 38 14 62"), PALE)
    c.tint(shape("M12 15 L38 31 27 32 18 44"), GLASS)


def talk(c: Canvas) -> None:
    _tip(c)
    c.tint(shape("M32 25 L82 25 82 58 72 68 46 68 31 82 31 68 22 68 22 35"), CYAN)
    c.tint(shape("M34 30 L77 30 77 56 70 63 27 63 27 37"), GLASS)
    for x, reach in ((36, 4), (46, 11), (56, 7), (66, 3)):
        c.tint(box(x - 2, 46 - reach, x + 4, 46 + reach, 1), PALE)


def attack(c: Canvas) -> None:
    _tip(c)
    with c.at(52, 50, 22):
        c.tint(shape("M-32 -12 L-26 -18 26 -18 32 -10 26 2 30 24 14 24 9 2 -22 0 -32 -4"), PALE)
        c.line("M-4 2 L-2 11 10 11", PALE, 3.5)
        c.tint(box(-24, -12, 12, -5, 1) + shape("M14 5 L23 5 26 20 17 20"), ALARM)


def use(c: Canvas) -> None:
    _tip(c)
    with c.at(51, 51):
        c.tint(polygon([polar(32, angle) for angle in range(0, 360, 60)]), CYAN)
        c.tint(polygon([polar(26, angle) for angle in range(0, 360, 60)]), GLASS)
        c.line(arc(14, 45, 315) + "M0 -17 L0 -2", PALE, 5)


def travel(c: Canvas) -> None:
    _tip(c)
    for x, colour in ((24, CYAN), (48, PALE)):
        with c.at(x, 54, 90):
            c.tint(symmetric("M0 -34 L25 -14 25 0 0 -19"), colour)


def aim(c: Canvas) -> None:
    _tip(c)
    for turn in range(0, 360, 90):
        with c.at(51, 51, turn):
            c.tint(ribbon(arc(25, 20, 70), 6), CYAN)
            c.tint(box(-2.5, -32, 2.5, -14, 1), PALE)
    c.tint(star(51, 51, 4, 8, 5) + disc(51, 51, 5), ALARM)


CURSORS = (arrow, talk, attack, use, travel, aim)
