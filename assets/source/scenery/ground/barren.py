"""Where little grows: desert, snowfield and mountainside."""

import math

import numpy as np

from ..pixels import Image
from .canvas import SIZE, Canvas, ramp, rgb

# Whole numbers of ripples down and across the tile, or it would not wrap.
RIPPLES_DOWN = 34
RIPPLES_ACROSS = 4


def sand(canvas: Canvas) -> None:
    chance = canvas.random
    dunes = 0.5 * canvas.noise(84, 0.35) + 0.25 * canvas.noise(26) + 0.2 * canvas.noise(2.5, 1)
    canvas.image = ramp(dunes, "c4a264", "d4b676", "e0c688")
    rows, columns = np.indices((SIZE, SIZE)) / SIZE
    phase = math.tau * (rows * RIPPLES_DOWN + columns * RIPPLES_ACROSS) + 1.7 * canvas.noise(56)
    crests = np.maximum(np.sin(phase), 0) ** 3 * np.clip(0.6 + 0.45 * canvas.noise(60), 0, 1)
    canvas.glaze(rgb("a8844e"), np.roll(crests, 3, axis=0) * 0.34)
    canvas.glaze(rgb("f0dca4"), crests * 0.42)
    for x, y in canvas.spots(70):
        size = 1 + 2.2 * chance.random() ** 4
        canvas.dab(x + size * 0.5, y + size * 0.3, (size * 1.3, size * 0.65), rgb("947448"), 0.45)
        canvas.dab(x, y, (size, size * 0.68), rgb(chance.choice(("e4d4a8", "bc9c6c"))))


def snow(canvas: Canvas) -> None:
    chance = canvas.random
    drifts = canvas.noise(80, 0.35) + 0.16 * canvas.noise(26, 0.3)
    toward_sun = np.roll(drifts, (-2, -2), (0, 1)) - np.roll(drifts, (2, 2), (0, 1))
    tone = 0.55 * toward_sun / toward_sun.std() + 0.25 * drifts + 0.14 * canvas.noise(2.5, 1)
    canvas.image = ramp(tone, "bcc8d8", "d4dce4", "e8e8e4")
    for x, y in canvas.spots(240):
        size, colour = chance.uniform(5, 17), canvas.pick(x, y)
        canvas.dab(x + 1.5, y + 1.6, (size, size * 0.17), rgb("a4b4cc"), 0.24, -0.08)
        canvas.dab(x, y, (size, size * 0.17), colour * 1.025, 0.85, -0.08)
    for x, y in canvas.spots(320):
        canvas.dab(x, y, (1.1, 0.9), rgb("fffcf0"), chance.uniform(0.3, 0.8))


def scree(canvas: Canvas) -> None:
    chance = canvas.random
    patches = 0.45 * canvas.noise(64) + 0.35 * canvas.noise(20) + 0.4 * canvas.noise(3)
    bed = ramp(patches, "666668", "747472", "84827a")
    canvas.image = bed.copy()
    for count, smallest, largest in ((3000, 2, 5), (750, 5, 10), (60, 10, 16)):
        for x, y in canvas.spots(count):
            stone = rgb(chance.choice(("82868a", "8c8a84", "787c80", "908c84")))
            colour = (bed[int(y) % SIZE, int(x) % SIZE] + stone) / 2 * chance.uniform(0.97, 1.07)
            _shard(canvas, x, y, chance.uniform(smallest, largest), colour)


def _shard(canvas: Canvas, x: float, y: float, size: float, colour: Image) -> None:
    """A flat stone with straight edges: its shadow, its side, a lit rim and its face."""
    chance = canvas.random
    sides, turn = chance.randint(4, 6), chance.uniform(0, math.tau)
    reach = math.ceil(size * 2) + 3
    down, across = np.mgrid[-reach : reach + 1, -reach : reach + 1]
    margin = size - np.hypot(across, down / 0.6) * 0.75
    for side in range(sides):
        angle = turn + (side + chance.uniform(-0.25, 0.25)) * math.tau / sides
        outward = across * math.cos(angle) + down / 0.6 * math.sin(angle)
        margin = np.minimum(margin, size * chance.uniform(0.5, 0.95) - outward)
    cover = np.clip(margin * 0.8 + 0.5, 0, 1)[..., None]
    thickness = math.ceil(size / 6)
    for east, south, paint, opacity in (
        (thickness + 1, thickness + 1, rgb("4c5058"), 0.26),
        (0, thickness, colour * 0.86, 1),
        (-1, -1, colour * 1.13, 0.8),
        (0, 0, colour * 1.03, 1),
    ):
        patch = (int(y) + south + down) % SIZE, (int(x) + east + across) % SIZE
        canvas.image[patch] += (paint - canvas.image[patch]) * cover * opacity
