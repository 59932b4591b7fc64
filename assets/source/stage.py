"""The one camera and the one sun that every prop is rendered with.

World axes are x east, y north and z up. Map pixels are screen pixels: x right, y down.
"""

import math
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import bpy
import numpy as np
from mathutils import Vector
from numpy.typing import NDArray

PITCH = math.radians(27)
FORESHORTENING = math.sin(PITCH)
MAP_PIXELS_PER_UNIT = 64

TOWARD_SUN = Vector((-0.50, -0.52, 0.69)).normalized()
SUN_COLOUR = (1.0, 0.73, 0.42)
SUN_STRENGTH = 4.9
SUN_SOFTNESS = math.radians(6)
SKY_COLOUR = (0.58, 0.72, 1.0)
SKY_STRENGTH = 0.54

CAMERA_DISTANCE = 40
# A multiple of 4 map pixels is a whole number of image pixels at every density in use.
FRAME_GRID = 4


def to_map(point: Vector) -> tuple[float, float]:
    rise = point.y * FORESHORTENING + point.z * math.cos(PITCH)
    return point.x * MAP_PIXELS_PER_UNIT, -rise * MAP_PIXELS_PER_UNIT


def shadow_of(point: Vector) -> Vector:
    return point - TOWARD_SUN * (point.z / TOWARD_SUN.z)


@dataclass(frozen=True)
class Frame:
    """A rectangle in map pixels, relative to the world origin."""

    left: int
    top: int
    width: int
    height: int

    @staticmethod
    def around(points: Iterable[Vector], margin: int) -> "Frame":
        xs, ys = zip(*map(to_map, points), strict=True)
        left, top = (math.floor((min(axis) - margin) / FRAME_GRID) for axis in (xs, ys))
        right, bottom = (math.ceil((max(axis) + margin) / FRAME_GRID) for axis in (xs, ys))
        return Frame(*(cells * FRAME_GRID for cells in (left, top, right - left, bottom - top)))


def clear() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)


def place(data: bpy.types.ID) -> bpy.types.Object:
    placed = bpy.data.objects.new(data.name, data)
    bpy.context.scene.collection.objects.link(placed)
    return placed


def light(sun_colour: tuple[float, float, float], sun_strength: float, sky_strength: float) -> None:
    sun = bpy.data.lights.new("sun", "SUN")
    sun.color, sun.energy, sun.angle = sun_colour, sun_strength, SUN_SOFTNESS
    place(sun).rotation_euler = TOWARD_SUN.to_track_quat("Z", "Y").to_euler()
    bpy.context.scene.world = bpy.data.worlds.new("sky")
    bpy.context.scene.world.color = [channel * sky_strength for channel in SKY_COLOUR]


def lay_floor(material: bpy.types.Material) -> bpy.types.Object:
    mesh = bpy.data.meshes.new("floor")
    corners = [(-30, -30, 0), (30, -30, 0), (30, 30, 0), (-30, 30, 0)]
    mesh.from_pydata(corners, [], [range(4)])
    mesh.materials.append(material)
    return place(mesh)


def render(
    frame: Frame, density: float, samples: int, bounces: int, view: str
) -> NDArray[np.float64]:
    """Returns straight-alpha RGBA rows, top first, at `density` image pixels per map pixel."""
    scene = bpy.context.scene
    _aim_camera(frame)
    scene.render.engine = "CYCLES"
    scene.cycles.samples = samples
    scene.cycles.max_bounces = bounces
    scene.cycles.transparent_max_bounces = 32
    scene.cycles.adaptive_threshold = 0.025
    scene.cycles.adaptive_min_samples = 16
    scene.cycles.filter_width = 1.3
    # Debian builds Blender without a denoiser.
    scene.cycles.use_denoising = False
    scene.view_settings.view_transform = view
    scene.render.film_transparent = True
    scene.render.dither_intensity = 0
    width, height = round(frame.width * density), round(frame.height * density)
    scene.render.resolution_x, scene.render.resolution_y = width, height

    # A background Blender only gives up a render's pixels by way of a file.
    with tempfile.TemporaryDirectory() as folder:
        scene.render.filepath = str(Path(folder) / "render.png")
        bpy.ops.render.render(write_still=True)
        pixels = np.array(bpy.data.images.load(scene.render.filepath).pixels[:])
    return pixels.reshape(height, width, 4)[::-1]


def _aim_camera(frame: Frame) -> None:
    lens = bpy.data.cameras.new("camera")
    lens.type, lens.sensor_fit = "ORTHO", "HORIZONTAL"
    lens.ortho_scale = frame.width / MAP_PIXELS_PER_UNIT
    camera = bpy.context.scene.camera = place(lens)
    camera.rotation_euler = (math.pi / 2 - PITCH, 0, 0)
    right = (frame.left + frame.width / 2) / MAP_PIXELS_PER_UNIT
    up = -(frame.top + frame.height / 2) / MAP_PIXELS_PER_UNIT
    camera.location = camera.rotation_euler.to_matrix() @ Vector((right, up, CAMERA_DISTANCE))
