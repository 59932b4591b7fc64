"""Flattens a canvas to a picture, adding the subject's contour, its shadow and brush marks."""

import random
from functools import cache

import cairo

from .canvas import OVERSAMPLING, PIXELS_PER_UNIT, SIZE, Canvas, new_layer
from .palette import INK, WHITE, rgb
from .shapes import polar

_CONTOUR_WIDTH = 1.0


def finished(canvas: Canvas) -> cairo.ImageSurface:
    sheet = new_layer()
    sheet.identity_matrix()
    _overlay(sheet, canvas.behind)
    for distance in (1.5, 2.5, 3.5):
        _stamp(sheet, canvas.subject, *polar(distance, 150), opacity=0.16)
    for angle in range(0, 360, 45):
        _stamp(sheet, canvas.subject, *polar(_CONTOUR_WIDTH, angle), opacity=0.8)
    _overlay(sheet, canvas.subject)
    sheet.set_operator(cairo.OPERATOR_ATOP)
    _overlay(sheet, _brush_marks())
    sheet.set_operator(cairo.OPERATOR_OVER)
    _overlay(sheet, canvas.front)

    picture = cairo.Context(cairo.ImageSurface(cairo.FORMAT_ARGB32, SIZE, SIZE))
    picture.scale(1 / OVERSAMPLING, 1 / OVERSAMPLING)
    _overlay(picture, sheet)
    return picture.get_target()


def _overlay(sheet: cairo.Context, layer: cairo.Context) -> None:
    sheet.set_source_surface(layer.get_target())
    sheet.paint()


def _stamp(sheet: cairo.Context, layer: cairo.Context, x: float, y: float, opacity: float) -> None:
    """Print a layer's silhouette in ink, a little out of place."""
    sheet.set_source_rgba(*rgb(INK), opacity)
    sheet.mask_surface(layer.get_target(), round(x * PIXELS_PER_UNIT), round(y * PIXELS_PER_UNIT))


@cache
def _brush_marks() -> cairo.Context:
    """Faint slanting dabs, light and dark, that break up smooth gradients."""
    chance = random.Random(1)
    layer = new_layer()
    for _ in range(900):
        layer.move_to(chance.uniform(-55, 50), chance.uniform(-50, 55))
        layer.rel_line_to(*polar(chance.uniform(3, 9), chance.uniform(30, 65)))
        layer.set_line_width(chance.uniform(1.2, 3.2))
        layer.set_source_rgba(*rgb(chance.choice((INK, WHITE))), 0.025)
        layer.stroke()
    return layer
