"""The surface that an icon is painted on, and the brushes that shade a shape."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import cairo

from .palette import INK, WHITE, Colour, Paint, rgb
from .shapes import Polygon, Shape, disc, star, trace

SIZE = 96
OVERSAMPLING = 2
PIXELS_PER_UNIT = SIZE * OVERSAMPLING / 100

_OUTLINE_WIDTH = 2.2


def new_layer() -> cairo.Context:
    """A clear sheet, measured in the icon's units."""
    side = SIZE * OVERSAMPLING
    layer = cairo.Context(cairo.ImageSurface(cairo.FORMAT_ARGB32, side, side))
    layer.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT)
    layer.translate(50, 50)
    layer.set_line_join(cairo.LINE_JOIN_ROUND)
    layer.set_line_cap(cairo.LINE_CAP_ROUND)
    return layer


class Canvas:
    """Three layers: the backdrop and light behind, the outlined subject, and glints in front."""

    def __init__(self) -> None:
        self.behind = new_layer()
        self.subject = new_layer()
        self.front = new_layer()
        self._placement = cairo.Matrix()

    @contextmanager
    def at(
        self, x: float = 0, y: float = 0, turn: float = 0, size: float = 1, wide: float = 1
    ) -> Iterator[None]:
        """Move, turn and scale what is drawn; a `wide` of -1 mirrors it. The light stays put."""
        outer = self._placement
        step = cairo.Matrix(x0=x, y0=y)
        step.rotate(math.radians(turn))
        step.scale(size * wide, size)
        self._placement = step.multiply(outer)
        yield
        self._placement = outer

    @contextmanager
    def inside(self, shape: Shape) -> Iterator[None]:
        """Keep what is drawn on the subject within a shape."""
        self.subject.save()
        self._lay(self.subject, shape.polygons)
        self.subject.clip()
        yield
        self.subject.restore()

    def crop(self, shape: Shape) -> None:
        """Keep all that is drawn behind the subject from now on within a shape."""
        self._lay(self.behind, shape.polygons)
        self.behind.clip()

    def solid(self, shape: Shape, paint: Paint) -> None:
        """An outlined form, rounded by light and shade."""
        self._lay(self.subject, shape.polygons)
        self.subject.set_source_rgb(*rgb(INK))
        self.subject.set_line_width(_OUTLINE_WIDTH)
        self.subject.stroke()
        self.patch(shape, paint)

    def patch(self, shape: Shape, paint: Paint) -> None:
        """A shaded form with no outline."""
        layer = self.subject
        self._lay(layer, shape.polygons)
        outline = layer.copy_path()
        left, top, right, bottom = layer.path_extents()
        depth = min(max(_thickness(shape) * self._scale() * 0.42, 1.2), 9)
        layer.save()
        layer.clip()
        layer.set_source_rgb(*rgb(paint.mid))
        layer.paint()
        layer.set_source(_sheen(left, top, right, bottom, paint))
        layer.paint()
        for share in (1, 0.7, 0.4):
            _paint_edge(layer, outline, -depth * share, paint.dark, 0.3)
        _paint_edge(layer, outline, depth * 0.45, paint.light, 0.25)
        _paint_edge(layer, outline, min(depth * 0.4, 1.2), paint.light, 0.6)
        layer.restore()

    def tint(self, shape: Shape, colour: Colour, opacity: float = 1) -> None:
        """Flat colour on the subject."""
        self._fill(self.subject, shape, colour, opacity)

    def line(self, path: str, colour: Colour = INK, width: float = 1.4, opacity: float = 1) -> None:
        """A pen line on the subject."""
        self._lay(self.subject, trace(path), closed=False)
        self.subject.set_source_rgba(*rgb(colour), opacity)
        self.subject.set_line_width(width * self._scale())
        self.subject.stroke()

    def blush(self, x: float, y: float, radius: float, colour: Colour, opacity: float) -> None:
        """A soft spot of colour on what has been drawn of the subject."""
        self.subject.set_operator(cairo.OPERATOR_ATOP)
        self._spot(self.subject, x, y, radius, colour, opacity)
        self.subject.set_operator(cairo.OPERATOR_OVER)

    def wash(self, shape: Shape, colour: Colour, opacity: float = 0.8) -> None:
        """Flat colour behind the subject, with no outline: rays, trails and shadows."""
        self._fill(self.behind, shape, colour, opacity)

    def glow(self, x: float, y: float, radius: float, colour: Colour, opacity: float = 0.8) -> None:
        """Soft light behind the subject."""
        self._spot(self.behind, x, y, radius, colour, opacity)

    def sparkle(self, x: float, y: float, radius: float, colour: Colour = WHITE) -> None:
        """A four-pointed glint in front of everything."""
        self._spot(self.front, x, y, radius, colour, 0.6)
        self._fill(self.front, star(x, y, 4, radius, radius * 0.24), colour, 1)

    def _spot(
        self,
        layer: cairo.Context,
        x: float,
        y: float,
        radius: float,
        colour: Colour,
        opacity: float,
    ) -> None:
        centre = self._placement.transform_point(x, y)
        fade = cairo.RadialGradient(*centre, 0, *centre, radius * self._scale())
        for offset, share in ((0, 1), (0.35, 0.75), (0.7, 0.22), (1, 0)):
            fade.add_color_stop_rgba(offset, *rgb(colour), opacity * share)
        self._lay(layer, disc(x, y, radius).polygons)
        layer.set_source(fade)
        layer.fill()

    def _fill(self, layer: cairo.Context, shape: Shape, colour: Colour, opacity: float) -> None:
        self._lay(layer, shape.polygons)
        layer.set_source_rgba(*rgb(colour), opacity)
        layer.fill()

    def _lay(self, layer: cairo.Context, polygons: list[Polygon], closed: bool = True) -> None:
        """Make placed polygons the layer's current path."""
        layer.save()
        layer.transform(self._placement)
        for points in polygons:
            layer.new_sub_path()
            for point in points:
                layer.line_to(*point)
            if closed:
                layer.close_path()
        layer.restore()

    def _scale(self) -> float:
        return math.hypot(*self._placement.transform_distance(0, 1))


Drawing = Callable[[Canvas], None]


def _thickness(shape: Shape) -> float:
    """Twice the area over the perimeter: the radius of a disc, or the width of a strip."""
    twice_area = perimeter = 0.0
    for points in shape.polygons:
        for (x0, y0), (x1, y1) in zip(points, points[1:] + points[:1], strict=True):
            twice_area += x0 * y1 - x1 * y0
            perimeter += math.hypot(x1 - x0, y1 - y0)
    return twice_area / perimeter


def _sheen(left: float, top: float, right: float, bottom: float, paint: Paint) -> cairo.Gradient:
    """Light that pools at the top left of a box and falls off to shade."""
    width, height = right - left, bottom - top
    centre = left + width * 0.32, top + height * 0.26
    sheen = cairo.RadialGradient(*centre, 0, *centre, math.hypot(width, height) * 0.66)
    sheen.add_color_stop_rgba(0, *rgb(paint.light), 0.62)
    sheen.add_color_stop_rgba(0.42, *rgb(paint.mid), 0)
    sheen.add_color_stop_rgba(1, *rgb(paint.dark), 0.55)
    return sheen


def _paint_edge(
    layer: cairo.Context, outline: cairo.Path, shift: float, colour: Colour, opacity: float
) -> None:
    """Colour the sliver that a form leaves bare when it is shifted away from the light."""
    layer.push_group()
    layer.set_source_rgb(*rgb(colour))
    layer.paint()
    layer.translate(shift * 0.75, shift * 0.66)
    layer.append_path(outline)
    layer.set_operator(cairo.OPERATOR_CLEAR)
    layer.fill()
    layer.pop_group_to_source()
    layer.paint_with_alpha(opacity)
