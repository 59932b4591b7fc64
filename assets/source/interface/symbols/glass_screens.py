"""The Starlight theme's icons for the buttons that open a screen."""

from icons.canvas import Canvas
from icons.shapes import arc, box, disc, shape, star, symmetric

from .glass_light import AMBER, CYAN, GLASS, PALE, STEEL, STROKE, pane
from .screens import cog


def inventory(c: Canvas) -> None:
    c.line("M-15 -22 L-15 -30 -9 -36 9 -36 15 -30 15 -22", PALE, STROKE)
    pane(c, symmetric("M0 -20 L32 -20 40 -12 40 26 32 34 0 34"))
    c.line("M-39 4 L39 4", CYAN, 6)
    c.tint(box(12, -6, 24, 16).paired(), PALE)


def sheet(c: Canvas) -> None:
    c.tint(symmetric("M0 25 L14 17 33 21 42 31 42 42 0 42"), CYAN)
    c.tint(symmetric("M0 25 L14 17 17 18 0 36"), PALE)
    c.tint(box(22, -23, 31, -3, 3).paired(), CYAN)
    c.tint(symmetric("M0 -43 C17 -43 25 -31 25 -18 L24 2 10 16 0 16"), PALE)
    c.tint(symmetric("M0 -25 L18 -25 18 -9 8 2 0 2"), GLASS)
    c.line("M-11 -18 L0 -18", CYAN, 4)


def journal(c: Canvas) -> None:
    pane(c, shape("M-30 -39 L16 -39 30 -25 30 39 -20 39 -30 29"))
    c.line("M-15 -18 L5 -18", AMBER, 8)
    c.line("M-15 0 L15 0 M-15 18 L15 18", PALE, STROKE)


def world_map(c: Canvas) -> None:
    with c.at(turn=-28):
        c.line("M-42 0 C-42 -19 42 -19 42 0", PALE, 6)
        pane(c, disc(0, 0, 26), fill=STEEL)
        with c.inside(disc(0, 0, 30)):
            c.line("M-42 0 C-42 19 42 19 42 0", GLASS, 13)
        c.line("M-42 0 C-42 19 42 19 42 0", PALE, 6)
    c.tint(star(-31, -31, 4, 13, 4.5) + star(32, 32, 4, 10, 4), AMBER)


def scene_map(c: Canvas) -> None:
    pane(c, symmetric("M0 4 L27 4 41 37 0 37"))
    pin = symmetric("M0 -43 C24 -43 28 -18 14 -1 L0 22")
    pane(c, pin, GLASS, PALE)
    c.tint(pin, PALE)
    c.tint(disc(0, -21, 9), GLASS)


def options(c: Canvas) -> None:
    c.tint(cog(43), CYAN)
    c.tint(disc(0, 0, 22), GLASS)
    c.tint(disc(0, 0, 10), PALE)


def menu(c: Canvas) -> None:
    for y, colour in ((-25, PALE), (0, CYAN), (25, CYAN)):
        with c.at(0, y):
            c.tint(shape("M-30 -7 L37 -7 37 0 30 7 -37 7 -37 0"), colour)


def discovery(c: Canvas) -> None:
    c.tint(disc(0, 0, 32), GLASS)
    for turn in range(0, 360, 90):
        c.line(arc(32, turn + 22, turn + 68), CYAN, STROKE)
    c.tint(star(0, 0, 4, 46, 15), PALE)
    c.tint(disc(0, 0, 7), STEEL)


ICONS = (inventory, sheet, journal, world_map, scene_map, options, menu, discovery)
