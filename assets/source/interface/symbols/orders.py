"""Icons for what the party can be told to do, and for how things stand."""

from icons import palette as p
from icons.canvas import Canvas
from icons.motifs.bodies import skull
from icons.motifs.elements import CLOUD, flame
from icons.shapes import box, disc, oval, ribbon, shape, star, symmetric

from .screens import cog


def rest(c: Canvas) -> None:
    c.glow(0, -2, 48, p.FIRE.dark, 0.4)
    with c.at(0, -7, size=0.92):
        flame(c)
    for side in (-1, 1):
        with c.at(0, 29, side * 15, wide=side):
            c.solid(box(-38, -6.5, 36, 6.5, 5), p.OAK)
            c.solid(oval(35, 0, 5, 6.5), p.ASH)


def sneak(c: Canvas) -> None:
    c.solid(symmetric("M0 14 L24 16 Q40 26 42 40 Q20 45 0 44"), p.DUSK)
    c.solid(symmetric("M0 -45 C18 -36 36 -14 35 8 Q30 28 0 34"), p.DUSK._replace(mid=0xA894C4))
    c.tint(symmetric("M0 -22 Q20 -14 25 8 Q16 22 0 26"), p.INK)
    c.tint(shape("M4 4 L19 -3 Q18 10 4 7").paired(), p.YELLOW.mid)
    c.solid(disc(0, 35, 5), p.GOLD)


def traps(c: Canvas) -> None:
    c.solid(box(-24, 33, 24, 42, 3), p.IRON)
    c.solid(box(-3, 20, 3, 34) + oval(0, 20, 10, 5), p.RED)
    for side in (-1, 1):
        with c.at(wide=side):
            teeth = "M31 -37 L9 -31 34 -21 M36 -22 L12 -13 36 -4 M37 -4 L15 3 31 14"
            c.solid(shape(teeth), p.STEEL)
            c.solid(ribbon("M12 33 C40 22 46 -12 31 -37", 11, 10, 8), p.STEEL)
            c.solid(disc(13, 33, 6.5), p.GOLD)


def fog(c: Canvas) -> None:
    with c.at(0, -14, size=1.12):
        c.solid(CLOUD, p.SMOKE)
    c.solid(ribbon("M-38 19 L14 19 M29 19 L38 19 M-28 35 L-20 35 M-5 35 L30 35", 9), p.SMOKE)


def _coin(c: Canvas, x: float, y: float) -> None:
    c.solid(oval(x, y + 6, 23, 10) + box(x - 23, y - 1, x + 23, y + 7), p.AMBER)
    c.solid(oval(x, y, 23, 10), p.GOLD)


def gold(c: Canvas) -> None:
    for x, y in ((-19, 20), (-17, 7), (-20, -6), (-16, -19), (-18, -31)):
        _coin(c, x, y)
    c.solid(disc(17, 16, 27), p.GOLD)
    c.tint(disc(17, 16, 20), p.GOLD.dark, 0.45)
    c.patch(star(17, 16, 4, 17, 7), p.YELLOW)
    c.sparkle(31, -8, 12)


def sun(c: Canvas) -> None:
    c.solid(star(0, 0, 8, 46, 25), p.AMBER)
    c.solid(disc(0, 0, 24), p.YELLOW)


def moon(c: Canvas) -> None:
    pale = p.Paint(0xFFFFFF, 0xD8E4F8, 0x7484BC)
    c.solid(shape("M4 -41 C-52 -36 -52 40 2 41 Q28 41 39 18 C2 32 -22 -12 4 -41"), pale)
    c.tint(disc(-24, 4, 4.5) + disc(-10, 25, 5.5), pale.dark, 0.4)
    c.solid(star(24, -14, 4, 18, 6), p.YELLOW)


def fallen(c: Canvas) -> None:
    with c.at(size=1.3):
        skull(c)
        c.line("M8 -31 L5 -23 10 -18", p.BONE.dark, 1.6)


def level_up(c: Canvas) -> None:
    c.glow(0, 0, 49, p.GOLD.mid, 0.4)
    c.solid(symmetric("M0 -44 L36 -4 16 -4 16 18 0 10"), p.YELLOW)
    c.solid(symmetric("M0 17 L24 29 24 44 0 32"), p.AMBER)
    c.sparkle(29, -29, 14)
    c.sparkle(-32, 14, 10)


def ai(c: Canvas) -> None:
    head = (
        "M-22 43 L-20 22 C-48 -2 -36 -43 0 -43 C22 -43 32 -28 31 -12 L41 8 32 11 31 24"
        " Q29 32 14 30 L13 43"
    )
    c.solid(shape(head), p.BONE)
    with c.at(-3, -12):
        c.solid(cog(23, 6) - disc(0, 0, 7), p.BLUE)


def item(c: Canvas) -> None:
    c.solid(symmetric("M0 -36 Q8 -46 13 -37 L23 -39 11 -17 0 -17"), p.ASH)
    c.solid(symmetric("M0 -22 L11 -21 C36 -6 46 26 30 38 Q18 43 0 42"), p.ASH)
    c.line("M-7 -14 Q-16 -4 -18 8 M5 -14 Q10 -8 11 0", p.ASH.dark, 2, 0.7)
    c.solid(ribbon("M8 -19 Q24 -18 27 -5", 4.5) + box(-15, -24, 15, -16, 4), p.LEATHER)


ICONS = (rest, sneak, traps, fog, gold, sun, moon, fallen, level_up, ai, item)
