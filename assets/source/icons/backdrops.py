"""What lies behind an icon's subject: an ability's tile, a status's badge, or nothing."""

from .canvas import Canvas
from .palette import INK, Paint
from .shapes import Shape, box, disc, shape, star


def nothing(c: Canvas) -> None:
    """Items are shown straight on the HUD's wood."""


def rust_tile(c: Canvas) -> None:
    _tile(c, Paint(0xCC5638, 0x8E2C22, 0x340E12))


def moss_tile(c: Canvas) -> None:
    _tile(c, Paint(0x7C9E44, 0x3E6630, 0x102416))


def ember_tile(c: Canvas) -> None:
    _tile(c, Paint(0xE07C1C, 0x9C400C, 0x381206))


def ice_tile(c: Canvas) -> None:
    _tile(c, Paint(0x4C9CD4, 0x24589A, 0x0C1A40))


def gold_tile(c: Canvas) -> None:
    _tile(c, Paint(0xFCE49C, 0xCC9E34, 0x5C3E10))


def bruise_tile(c: Canvas) -> None:
    _tile(c, Paint(0x8E54A4, 0x542C72, 0x1A0E2E))


def red_diamond(c: Canvas) -> None:
    rim, field = star(0, 0, 4, 46.5, 35.5), star(0, 0, 4, 41.5, 31.7)
    _badge(c, star(0, 0, 4, 50, 38.4), rim, field, Paint(0xE04C40, 0x8C1820, 0x4C0A14))


def teal_disc(c: Canvas) -> None:
    rim, field = disc(0, 0, 45.5), disc(0, 0, 41)
    _badge(c, disc(0, 0, 48.5), rim, field, Paint(0x48C4B4, 0x126468, 0x08343C))


def _tile(c: Canvas, paint: Paint) -> None:
    """A vignetted square with a bevelled edge."""
    # The corners are just rounded, as Cairo writes no alpha channel for an opaque picture.
    square = box(-50, -50, 50, 50, 1.5)
    c.crop(square)
    c.wash(square, paint.dark, 1)
    c.glow(0, -3, 96, paint.mid, 1)
    c.glow(-3, -6, 60, paint.light, 0.9)
    c.wash(shape("M-48 48 L-48 -48 48 -48 46 -46 -46 -46 -46 46"), paint.light, 0.45)
    c.wash(shape("M-48 48 L48 48 48 -48 46 -46 46 46 -46 46"), INK, 0.35)
    c.wash(square - box(-48.3, -48.3, 48.3, 48.3), INK, 0.9)


def _badge(c: Canvas, edge: Shape, rim: Shape, field: Shape, paint: Paint) -> None:
    c.wash(edge, INK, 1)
    c.wash(rim, paint.light, 1)
    c.wash(field, paint.dark, 1)
    c.glow(-2, -3, 36, paint.mid, 1)
