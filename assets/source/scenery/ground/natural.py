"""Grass, earth and water. Highlights face the upper left, toward the props' sun."""

import numpy as np

from .canvas import Canvas, ramp, rgb


def grass(canvas: Canvas) -> None:
    chance = canvas.random
    patches = 0.5 * canvas.noise(70) + 0.55 * canvas.noise(24)
    canvas.image = ramp(patches, "607636", "78863a", "929842")
    for x, y in canvas.spots(2600):
        colour = canvas.pick(x, y) * chance.uniform(0.94, 1.06)
        canvas.dab(x, y, (chance.uniform(5, 12), chance.uniform(2, 4)), colour, 0.7)
    for x, y in canvas.spots(1500):
        light = chance.random() < 0.62
        tint = rgb("c8bc58") if light else rgb("3c6034")
        colour = canvas.pick(x, y) * 0.7 + tint * 0.3
        canvas.dab(x + 3, y + 1, (6, 2), rgb("3c5c34"), 0.2)
        for fan in range(-2, chance.randint(1, 3)):
            length = chance.uniform(2.8, 5.8)
            slant = fan * 0.24 + chance.uniform(-0.1, 0.3)
            canvas.dab(x + fan * 2.8, y - length * 0.8, (1.1, length), colour, 0.9, slant)
    for x, y in canvas.spots(46):
        canvas.dab(x, y, (1.7, 1.2), rgb(chance.choice(("dcd8a0", "d4c45c"))), 0.7)


def earth(canvas: Canvas) -> None:
    chance = canvas.random
    patches = 0.45 * canvas.noise(64) + 0.4 * canvas.noise(20) + 0.25 * canvas.noise(4)
    canvas.image = ramp(patches, "9c7444", "b48a50", "c8a060")
    for x, y in canvas.spots(1800):
        colour = canvas.pick(x, y) * chance.uniform(0.94, 1.06)
        radii = (chance.uniform(4, 15), chance.uniform(1.2, 3.4))
        canvas.dab(x, y, radii, colour, 0.65, chance.uniform(-0.2, 0.2))
    for x, y in canvas.spots(300):
        size = 1.2 + 3.6 * chance.random() ** 4
        stone = rgb(chance.choice(("b8a07c", "a8967c", "c4a878")))
        canvas.dab(x + size * 0.5, y + size * 0.25, (size * 1.25, size * 0.65), rgb("684c34"), 0.5)
        canvas.dab(x, y, (size, size * 0.68), stone)
        canvas.dab(x - size * 0.25, y - size * 0.22, (size * 0.6, size * 0.34), stone * 1.14, 0.8)


def water(canvas: Canvas) -> None:
    chance = canvas.random
    depth = 0.45 * canvas.noise(90, 0.3) + 0.4 * canvas.noise(36, 0.18)
    canvas.image = ramp(depth, "2e5a5c", "3c6c68", "528274")
    swell = canvas.noise(40, 0.2)
    crests = np.exp(-(((swell - 0.9) / 0.22) ** 2)) * np.clip(canvas.noise(44) + 0.2, 0, 1)
    canvas.glaze(rgb("204c58"), np.roll(crests, 3, axis=0) * 0.25)
    canvas.glaze(rgb("8cb8a8"), crests * 0.36)
    for x, y in canvas.spots(150):
        canvas.dab(x, y, (chance.uniform(6, 20), 1), rgb("78aca0"), chance.uniform(0.15, 0.4))
    for x, y in canvas.spots(40):
        canvas.dab(x, y, (chance.uniform(2, 7), 0.8), rgb("ecd8a0"), chance.uniform(0.25, 0.55))
