"""Lists every icon with its folder and backdrop, and writes its files."""

import uuid
from dataclasses import dataclass
from pathlib import Path

from . import backdrops, classes, statuses
from .abilities import almoner, kindler, monsters, poacher, warden
from .canvas import Canvas, Drawing
from .finish import finished
from .items import armour, clothes, curios, potions, provisions, trinkets, weapons

_REPOSITORY = Path(__file__).resolve().parents[3]


@dataclass(frozen=True)
class Icon:
    folder: str
    backdrop: Drawing
    subject: Drawing

    @property
    def name(self) -> str:
        return self.subject.__name__.replace("_", "-")

    def export(self) -> None:
        """Write the picture, and the `.meta` file by which the engine identifies it."""
        canvas = Canvas()
        self.backdrop(canvas)
        self.subject(canvas)
        path = f"assets/icons/{self.folder}/{self.name}.png"
        (_REPOSITORY / path).parent.mkdir(parents=True, exist_ok=True)
        finished(canvas).write_to_png(str(_REPOSITORY / path))
        meta = f'(\n    resource_id: "{uuid.uuid5(uuid.NAMESPACE_URL, path)}",\n)'
        (_REPOSITORY / f"{path}.meta").write_bytes(meta.encode())


_SETS: list[tuple[str, Drawing, tuple[Drawing, ...]]] = [
    ("abilities", backdrops.rust_tile, warden.ICONS),
    ("abilities", backdrops.moss_tile, poacher.ICONS),
    ("abilities", backdrops.ember_tile, kindler.WARM_ICONS),
    ("abilities", backdrops.ice_tile, kindler.COLD_ICONS),
    ("abilities", backdrops.gold_tile, almoner.ICONS),
    ("abilities", backdrops.bruise_tile, monsters.ICONS),
    ("classes", backdrops.rust_tile, (classes.warden,)),
    ("classes", backdrops.moss_tile, (classes.poacher,)),
    ("classes", backdrops.ember_tile, (classes.kindler,)),
    ("classes", backdrops.gold_tile, (classes.almoner,)),
    ("statuses", backdrops.red_diamond, statuses.HARMFUL),
    ("statuses", backdrops.teal_disc, statuses.HELPFUL),
    ("items", backdrops.nothing, weapons.ICONS),
    ("items", backdrops.nothing, armour.ICONS),
    ("items", backdrops.nothing, clothes.ICONS),
    ("items", backdrops.nothing, trinkets.ICONS),
    ("items", backdrops.nothing, potions.ICONS),
    ("items", backdrops.nothing, provisions.ICONS),
    ("items", backdrops.nothing, curios.ICONS),
]

ICONS = [Icon(folder, backdrop, each) for folder, backdrop, subjects in _SETS for each in subjects]
