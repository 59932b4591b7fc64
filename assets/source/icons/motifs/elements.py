"""Fire, ice, water, air, light and leaves."""

from ..canvas import Canvas
from ..palette import FIRE, ICE, LEAF, WHITE, Colour, Paint
from ..shapes import Shape, arc, disc, polar, polygon, ribbon, shape, symmetric

FLAME = shape(
    "M2 -42 C4 -28 18 -22 17 -6 Q23 -10 24 -19 C38 4 30 36 0 36 C-28 36 -35 10 -23 -12"
    " Q-21 -3 -15 0 C-20 -18 -4 -26 2 -42"
)
TONGUE = shape("M3 -40 C2 -22 20 -12 20 8 C20 34 -20 34 -20 8 C-20 -10 -8 -28 3 -40")
DROP = symmetric("M0 -36 C6 -18 24 -4 24 12 C24 26 13 35 0 35")
CLOUD = (
    disc(-24, 4, 13)
    + disc(-9, -8, 17)
    + disc(12, -5, 15)
    + disc(26, 5, 12)
    + ribbon("M-22 8 L24 8", 18)
)


def flame(c: Canvas, paint: Paint = FIRE, form: Shape = FLAME) -> None:
    """A flame that grows paler towards its heart."""
    c.tint(form, paint.dark)
    c.blush(0, 14, 30, paint.mid, 0.6)
    with c.at(0, 9, size=0.68, wide=-1):
        c.tint(form, paint.mid)
    with c.at(0, 18, size=0.42):
        c.tint(TONGUE, paint.light)


def drop(c: Canvas, x: float, y: float, size: float, paint: Paint, turn: float = 0) -> None:
    with c.at(x, y, turn, size):
        c.solid(DROP, paint)
        c.tint(ribbon("M-8 -4 Q-17 8 -13 19", 2, 8, 3), WHITE, 0.85)


def shard(c: Canvas, length: float, half_width: float, paint: Paint = ICE) -> None:
    """A faceted crystal that rises from the origin."""
    waist = -length * 0.62
    c.solid(symmetric(f"M0 {-length} L{half_width} {waist} 0 0"), paint)
    c.tint(shape(f"M0 {waist + 4} L{half_width} {waist} 0 0"), paint.dark, 0.55)
    c.tint(shape(f"M0 {-length} L{-half_width} {waist} 0 {waist + 4}"), paint.light, 0.8)


def snowflake(c: Canvas, colour: Colour = WHITE, width: float = 4) -> None:
    for angle in range(0, 360, 60):
        with c.at(turn=angle):
            c.line("M0 0 L0 -30 M-8 -25 L0 -17 8 -25", colour, width)


def leaf(c: Canvas, x: float, y: float, turn: float, size: float, paint: Paint = LEAF) -> None:
    """A veined leaf with its stalk at the given place."""
    with c.at(x, y, turn, size):
        c.solid(symmetric("M0 -40 C12 -30 20 -6 0 0"), paint)
        c.line("M0 -2 L0 -32 M-7 -15 L0 -8 7 -15 M-5 -24 L0 -18 5 -24", paint.dark, 1.4, 0.75)


def rays(c: Canvas, x: float, y: float, radius: float, colour: Colour, count: int = 12) -> None:
    """Spokes of light behind the subject."""
    with c.at(x, y):
        for i in range(count):
            angle, spread = 360 * i / count, 90 / count
            reach = radius * (0.8 if i % 2 else 1)
            sides = [polar(reach * 0.5, angle + side * spread) for side in (-1, 1)]
            c.wash(polygon([(0, 0), sides[0], polar(reach, angle), sides[1]]), colour, 0.65)


def sound(c: Canvas, x: float, y: float, turn: float, radii: tuple[float, ...]) -> None:
    """Ripples that spread from a point, upwards unless turned."""
    with c.at(x, y, turn):
        for radius in radii:
            c.wash(ribbon(arc(radius, -38, 38), 0.5, 7, 0.5), 0xFFF0C8, 0.95)


def trail(c: Canvas, path: str, width: float, colour: Colour = WHITE) -> None:
    """The wake of something quick, behind the subject."""
    c.wash(ribbon(path, 1, width * 3.2, 1), colour, 0.22)
    c.wash(ribbon(path, 0, width * 1.8, 0), colour, 0.85)
