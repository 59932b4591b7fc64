"""Icons for the buttons that open a screen."""

from icons import palette as p
from icons.canvas import Canvas
from icons.motifs.arms import rivet
from icons.motifs.elements import FLAME
from icons.shapes import (
    Shape,
    box,
    disc,
    hoop,
    oval,
    polar,
    polygon,
    ribbon,
    shape,
    star,
    symmetric,
)

PAPER = p.Paint(0xFFF8E0, 0xEED8A4, 0xA8804C)
_HIDE = p.Paint(0xFFD498, 0xD8964C, 0x844420)


def cog(radius: float, teeth: int = 8) -> Shape:
    pitch = 360 / teeth
    tooth = ((0.76, -0.3), (1, -0.18), (1, 0.18), (0.76, 0.3))
    return polygon([polar(radius * r, (i + a) * pitch) for i in range(teeth) for r, a in tooth])


def inventory(c: Canvas) -> None:
    c.solid(box(26, 2, 43, 34, 6).paired(), p.OAK)
    c.solid(symmetric("M0 -24 L27 -24 Q36 10 33 32 Q32 42 20 42 L0 42"), _HIDE)
    c.solid(symmetric("M0 -24 L29 -24 Q35 -4 29 6 Q16 15 0 15"), p.STRAW)
    c.solid(box(-37, -42, 37, -19, 11), p.MOSS._replace(mid=0x7CA04C))
    for x in (-16, 16):
        c.solid(box(x - 4, -43, x + 4, 27, 2), p.LEATHER)
        c.solid(box(x - 7.5, 4, x + 7.5, 18, 3) - box(x - 2.5, 8.5, x + 2.5, 13.5, 1), p.GOLD)


def sheet(c: Canvas) -> None:
    c.solid(symmetric("M0 16 L14 18 Q40 22 42 43 L0 43"), p.BLUE)
    c.solid(shape("M22 19 Q43 18 44 42 Q24 40 22 19").paired(), p.STEEL)
    c.solid(ribbon("M0 -30 C6 -46 30 -44 35 -20", 8, 22, 4), p.RED)
    c.solid(symmetric("M0 -34 C20 -33 25 -20 25 -4 L24 18 Q12 27 0 29"), p.STEEL)
    c.tint(symmetric("M0 -5 L19 -9 18 1 5 4 4 27 0 28"), p.INK)
    c.solid(symmetric("M0 -36 L4 -34 4 -10 0 -3"), p.GOLD)


def journal(c: Canvas) -> None:
    with c.at(turn=-7):
        c.solid(box(-31, -30, 34, 41, 5), p.WINE)
        c.solid(box(-26, -30, 31, 37, 3), PAPER)
        c.solid(shape("M6 28 L18 28 18 46 12 41 6 46"), p.AMBER)
        c.solid(box(-33, -41, 31, 29, 5), p.Paint(0xF08C74, 0xBC3C34, 0x601420))
        c.solid(box(-35, -41, -22, 33, 5), p.WINE)
        c.solid(shape("M16 -41 L31 -41 31 -26 M16 29 L31 29 31 14"), p.GOLD)
        with c.at(3, -5, size=0.5):
            c.solid(FLAME, p.GOLD)


def world_map(c: Canvas) -> None:
    paper = shape("M-43 -30 L-15 -38 14 -29 43 -37 43 31 14 39 -15 30 -43 38")
    c.solid(paper, PAPER)
    with c.inside(paper):
        c.patch(shape("M-46 -40 L-8 -40 Q-10 -18 -24 -14 Q-30 -2 -46 0"), p.WATER)
        c.patch(shape("M46 8 Q22 6 20 22 Q8 28 10 42 L46 42"), p.LEAF)
        c.tint(shape("M-15 -38 L14 -29 14 39 -15 30"), PAPER.dark, 0.35)
    c.line("M-32 24 L-25 18 M-16 14 L-8 13 M1 10 L7 3", 0x5A2E18, 5)
    c.line("M14 -22 L31 -5 M31 -22 L14 -5", 0xC82820, 7)


def scene_map(c: Canvas) -> None:
    c.solid(box(-34, -32, 34, 32), PAPER)
    for x in (-37, 37):
        c.solid(box(x - 3, -43, x + 3, 43, 3), p.OAK)
        c.solid(box(x - 7, -36, x + 7, 36, 4), PAPER)
    c.solid(box(-17, -4, 17, 22), p.LINEN)
    c.solid(symmetric("M0 -25 L23 -1 0 -1"), p.RED)
    c.tint(box(-5, 6, 5, 22), p.INK)


def options(c: Canvas) -> None:
    c.solid(cog(44) - disc(0, 0, 13), p.STEEL)
    c.solid(hoop(0, 0, 17, 9), p.GOLD)


def menu(c: Canvas) -> None:
    for y in (-26, 0, 26):
        c.solid(box(-38, y - 8, 38, y + 8, 6), p.GOLD)
        for x in (-30, 30):
            rivet(c, x, y, p.BRASS)


def discovery(c: Canvas) -> None:
    c.solid(disc(0, 0, 31), p.BLUE)
    c.solid(hoop(0, 0, 31, 7), p.GOLD)
    with c.at(turn=45):
        c.solid(star(0, 0, 4, 29, 10), p.GOLD)
    c.solid(star(0, 0, 4, 46, 13), p.LINEN)
    for turn in range(0, 360, 90):
        with c.at(turn=turn):
            c.tint(shape("M0 0 L0 -46 9 -9"), p.STEEL.dark if turn else p.RED.mid, 0.8)
    c.solid(oval(0, 0, 4.5, 4.5), p.GOLD)


ICONS = (inventory, sheet, journal, world_map, scene_map, options, menu, discovery)
