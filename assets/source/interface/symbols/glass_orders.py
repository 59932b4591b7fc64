"""The Starlight theme's icons for what the party can be told to do, and for how things stand."""

from icons.canvas import Canvas
from icons.shapes import box, disc, shape, star, symmetric

from .glass_light import ALARM, AMBER, CYAN, GLASS, GREEN, INK, PALE, STEEL, STROKE, pane


def rest(c: Canvas) -> None:
    c.line("M-39 -6 L-39 37 M-39 27 L39 27 39 37", CYAN, 8)
    c.tint(shape("M-8 4 L32 4 43 15 43 27 -8 27"), CYAN)
    c.tint(disc(-22, 10, 10), PALE)
    c.line("M10 -38 L34 -38 10 -12 34 -12", PALE, STROKE)
    c.line("M-20 -28 L-6 -28 -20 -13 -6 -13", PALE, 5)


def sneak(c: Canvas) -> None:
    eye = shape("M-41 0 Q0 -50 41 0 Q0 50 -41 0")
    pane(c, eye)
    c.tint(disc(0, 0, 14), CYAN)
    c.line("M-30 32 L30 -32", INK, 16)
    c.line("M-30 32 L30 -32", PALE, 8)


def traps(c: Canvas) -> None:
    for turn in range(0, 360, 90):
        with c.at(turn=turn):
            c.line("M22 -38 L38 -38 38 -22", CYAN, STROKE)
    for turn in (-52, 0, 52):
        with c.at(0, 14, turn):
            c.tint(symmetric("M0 -42 L8 -20 0 -20"), PALE)
    c.tint(symmetric("M0 -11 C16 -11 25 0 26 13 L32 15 32 23 0 23"), ALARM)
    c.tint(disc(0, 7, 7), PALE)


def fog(c: Canvas) -> None:
    outline = "M-24 6 C-46 6 -44 -21 -23 -20 C-19 -43 15 -44 19 -20 C44 -25 48 6 24 6"
    pane(c, shape(outline))
    c.line("M-36 22 L12 22 M27 22 L36 22 M-26 37 L-19 37 M-4 37 L27 37", PALE, STROKE)


def gold(c: Canvas) -> None:
    with c.at(turn=-12):
        c.tint(shape("M-40 -28 L26 -28 40 -14 40 28 -40 28"), AMBER)
        c.line("M2 -11 L-5 -15 -18 -15 -27 -7 -27 7 -18 15 -5 15 2 11", INK, 8)
        for y in (-7, 5, 17):
            c.tint(box(18, y - 3, 40, y + 3), INK)


def sun(c: Canvas) -> None:
    for turn in range(0, 360, 45):
        with c.at(turn=turn):
            c.tint(symmetric("M0 -44 L3 -44 7 -28 0 -28"), AMBER)
    c.tint(disc(0, 0, 21), AMBER)
    c.tint(disc(0, 0, 13), PALE)


def moon(c: Canvas) -> None:
    c.tint(shape("M4 -40 C-52 -35 -52 39 2 40 Q28 40 39 17 C2 31 -22 -12 4 -40"), CYAN)
    c.tint(star(23, -14, 4, 19, 6), PALE)


def fallen(c: Canvas) -> None:
    c.tint(symmetric("M0 -41 L20 -41 36 -25 36 10 22 22 22 40 0 40"), ALARM)
    c.tint(shape("M7 -12 L27 -12 27 3 21 9 7 4").paired() + symmetric("M0 7 L6 20 0 20"), INK)
    c.tint(box(5, 28, 10, 40, 0).paired(), INK)


def level_up(c: Canvas) -> None:
    c.tint(symmetric("M0 -43 L35 -13 35 7 0 -21"), PALE)
    c.tint(symmetric("M0 -10 L35 19 35 39 0 12"), GREEN)


def ai(c: Canvas) -> None:
    c.line("M0 -18 L0 -32", CYAN, 6)
    c.tint(disc(0, -35, 7.5), PALE)
    c.tint(box(33, -2, 44, 20).paired(), PALE)
    pane(c, symmetric("M0 -17 L21 -17 31 -7 31 26 20 37 0 37"))
    c.tint(disc(13, 4, 8).paired() + box(-11, 19, 11, 25), PALE)


def item(c: Canvas) -> None:
    # Solid faces, because it also lies on the ground among the scenery.
    c.tint(shape("M0 -41 L38 -23 0 -5 -38 -23"), CYAN)
    c.tint(shape("M0 -32 L19 -23 0 -14 -19 -23"), STEEL)
    c.tint(shape("M-38 -23 L0 -5 0 41 -38 22"), STEEL)
    c.tint(shape("M38 -23 L0 -5 0 41 38 22"), GLASS)
    c.line("M-25 -5 L-25 17 M-13 1 L-13 23", GLASS, 5)
    c.tint(shape("M11 3 L28 -5 28 13 11 21"), AMBER)
    c.line("M0 -41 L38 -23 38 22 0 41 -38 22 -38 -23 0 -41", PALE, 4.5)
    c.line("M-38 -23 L0 -5 38 -23 M0 -5 L0 41", PALE, 4.5)


ICONS = (rest, sneak, traps, fog, gold, sun, moon, fallen, level_up, ai, item)
