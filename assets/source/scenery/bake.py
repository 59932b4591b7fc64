"""Turns a prop into its two sprites and its entry in props.json, and a ground into its tile."""

import json
import math
from collections.abc import Callable
from pathlib import Path

import bpy
import numpy as np

import stage

from . import materials, pixels, tiling
from .footprint import Footprint
from .ground.canvas import Canvas
from .model import Model, Piece
from .palette import Finish
from .pixels import Image

SOURCE = Path(__file__).resolve().parents[1]
MANIFEST = SOURCE / "props.json"
SPRITES = SOURCE.parent / "sprites"

# Densities are image pixels per map pixel.
SPRITE_DENSITY = 1.5
SHADOW_DENSITY = 0.75
SPRITE_SAMPLES = 36
SHADOW_SAMPLES = 16
CAST_SHADOW_OPACITY = 0.42
CONTACT_SHADOW_OPACITY = 0.5
# Three image pixels are a whole number of map pixels at both densities.
CROP_GRID = 3


def prop(name: str, sculpt: Callable[[Model], Footprint]) -> None:
    model = Model(seed=name)
    footprint = sculpt(model)
    frame = stage.Frame.around(model.points(), margin=2)
    entry = {
        "sprite": _save(name, _render_sprite(model, frame), frame, SPRITE_DENSITY),
        "shadow": _save(f"{name}-shadow", *_render_shadow(model, footprint.flat), SHADOW_DENSITY),
    }
    _record(name, {**entry, **footprint.fields()})


def block(name: str, sculpt: Callable[[Model], Footprint]) -> None:
    """Bakes a wall block among copies of itself, and cuts it out along the edges of its cell."""
    # With one seed, blocks of a kind lay the same stones, so any two of them join.
    model = Model(seed="block")
    footprint = sculpt(model)
    model.repeat(tiling.NEIGHBOURS)
    frame = tiling.FRAME
    pixels.write_png(SPRITES / "props" / f"{name}.png", _render_sprite(model, frame))
    entry = {
        "sprite": [frame.left, frame.top, frame.width, frame.height],
        "shadow": _save(f"{name}-shadow", *tiling.shadow(SHADOW_DENSITY), SHADOW_DENSITY),
    }
    _record(name, {**entry, **footprint.fields()})


def ground(name: str, paint: Callable[[Canvas], None]) -> None:
    canvas = Canvas(seed=name)
    paint(canvas)
    pixels.write_png(SPRITES / "ground" / f"{name}.png", canvas.image)


def _render_sprite(model: Model, frame: stage.Frame) -> Image:
    stage.clear()
    stage.light(stage.SUN_COLOUR, stage.SUN_STRENGTH, stage.SKY_STRENGTH)
    stage.lay_floor(materials.bounce_floor()).is_holdout = True
    for finish in Finish:
        placed = _place_pieces(model.pieces, finish)
        placed.visible_shadow = placed.visible_diffuse = finish is not Finish.HAZE
    return stage.render(frame, SPRITE_DENSITY, SPRITE_SAMPLES, bounces=1, view="Standard")


def _render_shadow(model: Model, flat: bool) -> tuple[Image, stage.Frame]:
    stage.clear()
    # At this strength, unshadowed floor renders as exactly 1.
    stage.light((1, 1, 1), math.pi / stage.TOWARD_SUN.z, sky_strength=0)
    stage.lay_floor(materials.shadow_floor())
    solids = [piece for piece in model.pieces if piece.finish is not Finish.HAZE]
    for finish in Finish:
        placed = _place_pieces(solids, finish)
        # A flat prop is cut out of its shadow, so the two can be drawn in either order.
        placed.visible_camera = placed.is_holdout = flat
    outline = (stage.shadow_of(point) for piece in solids for point in piece.points)
    frame = stage.Frame.around(outline, margin=36)
    floor = stage.render(frame, SHADOW_DENSITY, SHADOW_SAMPLES, bounces=0, view="Raw")

    sunlight = 1 - CAST_SHADOW_OPACITY * (1 - pixels.blur(floor[..., 0], 2))
    skylight = 1 - CONTACT_SHADOW_OPACITY * (1 - pixels.blur(floor[..., 1], 4))
    shadow = np.zeros_like(floor)
    # The offset keeps sampling noise on open floor from widening the crop.
    shadow[..., 3] = np.maximum(1 - sunlight * skylight - 0.015, 0) * floor[..., 3]
    return shadow, frame


def _place_pieces(pieces: list[Piece], finish: Finish) -> bpy.types.Object:
    points: list[object] = []
    faces: list[list[int]] = []
    smooth: list[bool] = []
    colours: list[float] = []
    for piece in (piece for piece in pieces if piece.finish is finish):
        faces += [[len(points) + index for index in face] for face in piece.faces]
        smooth += [piece.smooth] * len(piece.faces)
        colours += [channel for colour in piece.colours for channel in (*colour, 1)]
        points += piece.points

    mesh = bpy.data.meshes.new(finish.name)
    mesh.from_pydata(points, [], faces)
    mesh.polygons.foreach_set("use_smooth", smooth)
    layer = mesh.color_attributes.new(materials.COLOUR_ATTRIBUTE, "FLOAT_COLOR", "POINT")
    layer.data.foreach_set("color", colours)
    mesh.materials.append(materials.for_finish(finish))
    return stage.place(mesh)


def _save(name: str, image: Image, frame: stage.Frame, density: float) -> list[int]:
    """Returns the rectangle that the saved image covers, in map pixels."""
    cropped, column, row = pixels.crop(image, border=1, grid=CROP_GRID)
    pixels.write_png(SPRITES / "props" / f"{name}.png", pixels.bleed(cropped, reach=4))
    rows, columns, _ = cropped.shape
    left, top, width, height = (round(count / density) for count in (column, row, columns, rows))
    return [frame.left + left, frame.top + top, width, height]


def _record(name: str, entry: object) -> None:
    """Writes one prop a line, so that a diff shows which props changed."""
    entries = json.loads(MANIFEST.read_text()) if MANIFEST.exists() else {}
    entries[name] = entry
    lines = [f"  {json.dumps(key)}: {json.dumps(entries[key])}" for key in sorted(entries)]
    MANIFEST.write_text("{\n" + ",\n".join(lines) + "\n}\n")
