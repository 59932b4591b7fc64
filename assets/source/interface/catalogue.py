"""Every picture, by its path in the repository."""

from collections.abc import Callable, Iterable
from functools import partial

from icons.canvas import Drawing

from .board import icon
from .frames import glass, wood
from .raster import Picture
from .symbols import cursors, glass_cursors, orders, screens, signs

Pictures = dict[str, Callable[[], Picture]]

_BUILT_IN = "game/art/"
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


PICTURES: Pictures = {
    **_frames(),
    **_named(f"{_BUILT_IN}icons/", icon, screens.ICONS + orders.ICONS + signs.ICONS),
    **_named(f"{_BUILT_IN}icons/", signs.ghost, signs.GHOSTS),
    **_named(f"{_BUILT_IN}cursors/", cursors.cursor, cursors.CURSORS),
    **_named(
        f"{_STARLIGHT}cursor-",
        partial(cursors.cursor, ink=glass_cursors.INK),
        glass_cursors.CURSORS,
    ),
}
