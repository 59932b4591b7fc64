"""Every picture, by its path in the repository."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from .board import icon, window_icon
from .chart import emblems, marks, terrain
from .frames import glass, wood
from .raster import Picture
from .symbols import (
    cursors,
    glass_cursors,
    glass_light,
    glass_orders,
    glass_screens,
    glass_signs,
    orders,
    screens,
    signs,
)
from .titles import badges, camp, marsh, orbit

Pictures = dict[str, Callable[[], Picture]]
Drawing = TypeVar("Drawing", bound=Callable[..., None])

_BUILT_IN = "game/art/"
_DEMO = "assets/pictures/"
_STARLIGHT = "themes/starlight/assets/theme/"


def _named(prefix: str, finish: Callable[[Drawing], Picture], each: Iterable[Drawing]) -> Pictures:
    return {f"{prefix}{one.__name__.replace('_', '-')}.png": partial(finish, one) for one in each}


def _frames() -> Pictures:
    pictures: Pictures = {}
    for folder, theme in ((f"{_BUILT_IN}frames/", wood), (_STARLIGHT, glass)):
        for frame in (theme.panel, theme.sheet, theme.button, theme.slot, theme.portrait):
            pictures[f"{folder}{frame.__name__}.png"] = frame
        for frame in (theme.button, theme.slot, theme.portrait):
            pictures[f"{folder}{frame.__name__}-lit.png"] = partial(frame, lit=True)
    return pictures


def _map(folder: str) -> Pictures:
    return {
        **_named(folder, emblems.emblem, emblems.EMBLEMS),
        **_named(folder, marks.mark, marks.MARKS),
        f"{folder}compass.png": marks.compass,
        **{f"{folder}cloud-{number}.png": partial(marks.cloud, number) for number in (1, 2, 3)},
        **{
            f"{folder}{country}-{number}.png": partial(terrain.stamp, sketch)
            for country, sketches in terrain.STAMPS.items()
            for number, sketch in enumerate(sketches, 1)
        },
    }


def _glass_icons(folder: str) -> Pictures:
    icons = glass_screens.ICONS + glass_orders.ICONS + glass_signs.ICONS
    return {
        **_named(folder, glass_light.glowing, icons),
        **_named(folder, partial(signs.ghost, colour=glass_signs.GHOST_COLOUR), glass_signs.GHOSTS),
    }


PICTURES: Pictures = {
    **_frames(),
    **_map(f"{_BUILT_IN}map/"),
    **_named(f"{_BUILT_IN}icons/", icon, screens.ICONS + orders.ICONS + signs.ICONS),
    **_named(f"{_BUILT_IN}icons/", signs.ghost, signs.GHOSTS),
    **_glass_icons(f"{_STARLIGHT}icons/"),
    **_named(f"{_BUILT_IN}cursors/", cursors.cursor, cursors.CURSORS),
    **_named(
        f"{_STARLIGHT}cursor-",
        partial(cursors.cursor, ink=glass_light.INK),
        glass_cursors.CURSORS,
    ),
    f"{_BUILT_IN}title.png": camp.title,
    f"{_BUILT_IN}icon.png": partial(window_icon, badges.rushlight),
    f"{_DEMO}title.png": marsh.title,
    f"{_DEMO}icon.png": partial(window_icon, badges.cold_lamp),
    f"{_STARLIGHT}title.png": orbit.title,
    f"{_STARLIGHT}icon.png": partial(window_icon, badges.ringed_planet),
}
