"""Weapons and shields. Weapons point up."""

from ..canvas import Canvas
from ..palette import (
    ASH,
    BLUE,
    BONE,
    DARK_LEATHER,
    GOLD,
    INK,
    IRON,
    LEATHER,
    OAK,
    RED,
    STEEL,
    WHITE,
    Paint,
)
from ..shapes import Shape, box, disc, hoop, polar, ribbon, shape, symmetric
from .elements import FLAME

HEATER = symmetric("M0 -38 Q16 -30 31 -31 C33 4 24 26 0 40")


def rivet(c: Canvas, x: float, y: float, paint: Paint = STEEL, radius: float = 2) -> None:
    c.tint(disc(x + 0.4, y + 0.5, radius + 0.7), INK, 0.7)
    c.tint(disc(x, y, radius), paint.mid)
    c.tint(disc(x - radius * 0.3, y - radius * 0.3, radius * 0.5), paint.light)


def blade(c: Canvas, length: float, half_width: float, paint: Paint = STEEL) -> None:
    """A ridged blade that rises from the origin."""
    shoulder = half_width * 2.6 - length
    edge = f"M0 {-length} Q{half_width} {shoulder - half_width} {half_width} {shoulder}"
    half = f"{edge} L{half_width} 0 0 0"
    c.solid(symmetric(half), paint)
    c.tint(shape(half), paint.dark, 0.4)
    c.line(f"M-0.5 {4 - length} L-0.5 0", paint.light, 1, 0.9)


def grip(c: Canvas, top: float, bottom: float, paint: Paint = LEATHER, width: float = 7) -> None:
    """A handle bound with strapping."""
    half = width / 2
    c.solid(box(-half, top, half, bottom), paint)
    for y in range(int(top) + 4, int(bottom) - 1, 4):
        c.line(f"M{-half} {y + 1} L{half} {y - 1}", INK, 1, 0.6)


def sword(c: Canvas, length: float = 76, hilt: Paint = GOLD) -> None:
    """A cross-hilted sword with its guard at the origin."""
    blade(c, length, 6.5)
    grip(c, 0, 18)
    c.solid(box(-17, -3, 17, 3.5, 3), hilt)
    c.solid(disc(0, 21, 5.5), hilt)


def dagger(c: Canvas, paint: Paint = STEEL) -> None:
    """A leaf-bladed dagger with its guard at the origin."""
    half = "M0 -56 Q14 -30 6 0 L0 0"
    c.solid(symmetric(half), paint)
    c.tint(shape(half), paint.dark, 0.4)
    grip(c, 0, 20, DARK_LEATHER, 8)
    c.solid(ribbon("M-14 -4 Q0 6 14 -4", 4, 8, 4), GOLD)
    c.solid(disc(0, 22, 5), GOLD)


def arrow(c: Canvas, length: float, fletching: Paint = RED) -> None:
    """An arrow with its point at the origin."""
    with c.at(0, length):
        c.solid(symmetric("M0 -24 L7.5 -15 7.5 1 0 -5"), fletching)
    c.solid(box(-1.7, 10, 1.7, length - 1), ASH)
    c.solid(symmetric("M0 0 Q6 8 8.5 19 L0 15"), STEEL)


def bow(c: Canvas, paint: Paint = OAK) -> None:
    """A strung bow, bellying to the left."""
    c.line("M12 -50 L12 50", BONE.mid, 1.6)
    c.solid(ribbon("M12 -52 C-22 -28 -22 28 12 52", 3, 11, 11, 3), paint)
    with c.at(-13.5, 0):
        grip(c, -9, 9, DARK_LEATHER, 11)


def planks(c: Canvas, face: Shape, paint: Paint) -> None:
    """A shape made of upright boards."""
    c.solid(face, paint)
    with c.inside(face):
        for x in range(-35, 36, 14):
            c.line(f"M{x} -50 L{x} 50", INK, 1.3, 0.7)
            c.line(f"M{x + 1.4} -50 L{x + 1.4} 50", paint.light, 1, 0.5)
            c.line(f"M{x + 6} {x / 2 - 30} Q{x + 10} 0 {x + 6} {x / 3 + 24}", paint.dark, 0.9, 0.45)


def round_shield(c: Canvas, paint: Paint = OAK) -> None:
    planks(c, disc(0, 0, 38), paint)
    c.solid(hoop(0, 0, 37, 7), IRON)
    for angle in range(22, 360, 45):
        rivet(c, *polar(37, angle), radius=1.7)
    c.solid(disc(0, 0, 14), IRON)
    c.solid(disc(0, 0, 9.5), STEEL)
    c.tint(disc(-3, -3.5, 2.4), WHITE)


def warden_shield(c: Canvas) -> None:
    """A blue heater that bears a gold flame."""
    c.solid(HEATER, STEEL)
    with c.at(size=0.8):
        c.solid(HEATER, BLUE)
    with c.at(0, -1, size=0.46):
        c.solid(FLAME, GOLD)
