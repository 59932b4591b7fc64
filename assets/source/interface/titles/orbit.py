"""The Starlight theme's title: a station in orbit of a ringed planet."""

import numpy as np

from icons.canvas import Canvas
from icons.palette import BLUE, IRON, STEEL
from icons.shapes import box, disc, oval, polar, ribbon, shape, symmetric

from ..raster import Field, Picture, ease, noise, ramp
from . import scene
from .scene import Lamp, X, Y, figure, lit, mask, spot

_CYAN = 0x4FE0FF
_PLANET_X, _PLANET_Y, _RADIUS = 1350, 545, 220
_ROLL, _OPENING = np.radians(-24), 0.26
# Towards the star, in the planet's rolled frame: right, down and out of the picture.
_LIGHT = (-0.6, -0.74, 0.3)


def title() -> Picture:
    picture = scene.blank()
    picture.paint(0x040812)
    swirl = noise(X / 300, Y / 300, 70, 3) * 0.7
    gas = noise(X / 330 + swirl, Y / 220 - swirl, 71, 6)
    lane = np.exp(-(((Y - 560 + X * 0.14) / 230) ** 2))
    picture.shine(0x14508C, lane * ease(gas, -0.6, 0.7) * 0.5)
    picture.shine(0x28B4C8, spot(230, 520, 330, 200) * ease(gas, -0.3, 0.7) * 0.5)
    picture.shine(0x5838A0, spot(1500, 230, 400, 260) * ease(-gas, -0.4, 0.6) * 0.45)
    scene.stars(picture, 2400, 0.2 + ease(abs(X - 800), 250, 750) * 0.5)
    _planet(picture)
    _station(picture)
    scene.vignette(picture, 0x02040A)
    return picture


def _planet(picture: Picture) -> None:
    dx, dy = (X - _PLANET_X) / _RADIUS, (Y - _PLANET_Y) / _RADIUS
    u, v = dx * np.cos(_ROLL) + dy * np.sin(_ROLL), dy * np.cos(_ROLL) - dx * np.sin(_ROLL)
    reach = np.hypot(u, v)
    out = np.sqrt(np.maximum(1 - reach**2, 0))
    globe = np.clip((1 - reach) * _RADIUS, 0, 1)
    facing = u * _LIGHT[0] + v * _LIGHT[1] + out * _LIGHT[2]
    latitude = v - out * _OPENING
    belts = noise(u * 0.5, latitude * 7 + noise(u * 5, latitude * 12, 73) * 0.45, 72, 5)
    surface = ramp(belts, {-0.6: 0x1C4C90, -0.1: 0x3490BC, 0.2: 0x78CCDC, 0.6: 0xDCF4F4})
    picture.shine(0x30A8F0, np.exp(-abs(reach - 1) * 16) * ease(facing, -0.5, 0.9) * 0.9)
    picture.paint(surface * ramp(facing, {-0.2: 0x081228, 0.25: 0x305488, 0.9: 0xE8F0F4}), globe)
    picture.shine(0x58D0FF, globe * (1 - out) ** 3 * (0.1 + ease(facing, -0.4, 0.8) * 1.3))
    _rings(picture, u, v, globe)


def _rings(picture: Picture, u: Field, v: Field, globe: Field) -> None:
    out = v / _OPENING
    reach = np.hypot(u, out)
    grooves = noise(reach * 13, reach * 0, 75, 3)
    dust = ease(reach, 1.25, 1.32) * ease(reach, 1.95, 1.88) * ease(abs(reach - 1.68), 0.015, 0.04)
    along = u * _LIGHT[0] + v * _LIGHT[1] + out * _LIGHT[2]
    shadow = ease(reach**2 - along**2, 1.1, 0.85) * (along < 0)
    colour = (
        ramp(grooves, {-0.6: 0x3470A8, 0.6: 0xB8ECFC})
        * ((1 - shadow * 0.88) * (0.8 - u * 0.1))[..., None]
    )
    picture.paint(colour, dust * (0.72 + grooves * 0.35) * np.where(v > 0, 1, 1 - globe))


def _on_wheel(angle: float, drop: float = 0) -> tuple[float, float]:
    x, y = polar(48, angle)
    return x, y * 0.3 + drop


def _hull(c: Canvas) -> None:
    with c.at(0, -60, 14):
        wheel = oval(0, 0, 52, 17) - oval(0, -1, 43, 11)
        c.solid(ribbon("M0 -58 L0 54", 0.6) + box(-3, -40, 3, 42), IRON)
        c.solid(box(-40, -31, 40, -30, 0.3), IRON)
        for left in (-40, -28, -16, 6, 18, 30):
            c.solid(shape(f"M{left + 1} -38 L{left + 11} -38 {left + 9} -23 {left - 1} -23"), BLUE)
            c.line(
                f"M{left + 6} -38 L{left + 4} -23 M{left} -30.5 L{left + 10} -30.5",
                BLUE.light,
                0.25,
                0.7,
            )
        c.solid(symmetric("M0 8 L7 8 9 24 5 29 5 35 8 37 8 40 0 44"), IRON)
        c.solid(box(7, 25, 20, 30, 1).paired(), STEEL)
        with c.at(0, 4):
            c.solid(wheel, IRON)
        for angle in range(30, 390, 60):
            x, y = _on_wheel(angle)
            c.solid(ribbon(f"M0 0 L{x:.1f} {y:.1f}", 2.2), IRON)
        c.solid(wheel, STEEL)
        for angle in range(0, 360, 15):
            x, y = _on_wheel(angle)
            c.line(f"M{x * 0.92:.1f} {y * 0.8:.1f} L{x * 1.07:.1f} {y * 1.15:.1f}", IRON.dark, 0.35)
        c.solid(symmetric("M0 -20 L5 -19 10 -11 10 1 6 5 0 6"), STEEL)
        c.line("M-10 -11 Q0 -8 10 -11 M-10 0 Q0 3 10 0 M-8 16 Q0 18 8 16", IRON.dark, 0.5)
        c.solid(shape("M-7 -48 Q0 -38 7 -48"), STEEL)


def _portholes(c: Canvas) -> None:
    with c.at(0, -60, 14):
        for angle in range(110, 255, 5):
            if angle % 30:
                x, y = _on_wheel(angle)
                c.tint(
                    box(x * 1.06 - 0.9, y * 1.18 + 1.4, x * 1.06 + 0.9, y * 1.18 + 2.5, 0.2), _CYAN
                )
        for x in (-7, -3.5, 0, 3.5, 7):
            c.tint(box(x - 1, -6, x + 1, -4, 0.2), _CYAN)
        c.tint(disc(0, -58, 0.7) + disc(0, 54, 0.7) + disc(19, 27.5, 0.8).paired(), _CYAN)


def _station(picture: Picture) -> None:
    picture.lay(lit(figure(_hull, 290, 770, 360), 0x283C5C, Lamp(120, 260, 520, 0xB0E4FF), 2))
    scene.glow(picture, figure(_portholes, 290, 770, 360).opacity, 0x20B0F0, 0xC8F8FF, 3)
    for x, y in ((500, 712), (440, 760)):
        wake = mask(ribbon(f"M{x - 10} {y + 3} L{x - 130} {y + 42}", 3, 0.3)) * ease(X, x - 130, x)
        scene.glow(picture, wake, 0x20B0F0, 0x9CECFF, 3)
        ship = f"M{x + 16} {y - 5} L{x - 14} {y - 4} {x - 8} {y + 3} {x - 8} {y + 11}"
        picture.paint(0x94B4CC, mask(shape(ship)))
