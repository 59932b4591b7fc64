"""The floor of the forest and the marsh."""

import numpy as np

from .canvas import Canvas, ramp, rgb


def leaf_litter(canvas: Canvas) -> None:
    chance = canvas.random
    canvas.image = ramp(
        0.6 * canvas.noise(64) + 0.5 * canvas.noise(20), "54502c", "6a5632", "7e6236"
    )
    for x, y in canvas.spots(70):
        canvas.dab(
            x, y, (chance.uniform(7, 15), 0.9), rgb("403020"), 0.7, chance.uniform(-0.6, 0.6)
        )
    for x, y in canvas.spots(4600):
        fallen = rgb(chance.choice(("a87c38", "94582c", "7c6c34", "5c4428", "8c6c3c", "68702f")))
        colour = canvas.pick(x, y) * 0.42 + fallen * 0.58
        length, slant = chance.uniform(3.2, 5.6), chance.uniform(-0.7, 0.7)
        canvas.dab(x + 1, y + 1.3, (length, length * 0.42), rgb("382c1e"), 0.3, slant)
        canvas.dab(x, y, (length, length * 0.42), colour, 1, slant)


def moss(canvas: Canvas) -> None:
    chance = canvas.random
    canvas.image = ramp(
        0.6 * canvas.noise(64) + 0.5 * canvas.noise(22), "425a30", "526a34", "687c3a"
    )
    for x, y in canvas.spots(1300):
        colour, size = canvas.pick(x, y), chance.uniform(4, 11)
        canvas.dab(x + 1.5, y + 1.8, (size, size * 0.5), rgb("2c482e"), 0.22)
        canvas.dab(x, y, (size, size * 0.5), colour * 1.02, 0.9)
        canvas.dab(x - size * 0.2, y - size * 0.16, (size * 0.6, size * 0.26), colour * 1.12, 0.6)
    canvas.image *= 1 + 0.028 * canvas.noise(2.5, 1)[..., None]
    for x, y in canvas.spots(260):
        canvas.dab(x, y, (1.2, 1), rgb("a8b458"), chance.uniform(0.2, 0.6))


def mud(canvas: Canvas) -> None:
    chance = canvas.random
    level = 0.9 * canvas.noise(80, 0.35) + 0.22 * canvas.noise(18)
    canvas.image = ramp(level * 0.7 + 0.25 * canvas.noise(5), "4a4030", "5e5038", "706042")
    for x, y in canvas.spots(900):
        colour, size = canvas.pick(x, y), chance.uniform(3, 10)
        canvas.dab(x + 1, y + 1.4, (size, size * 0.3), colour * 0.8, 0.5)
        canvas.dab(x, y, (size, size * 0.3), colour * 1.1, 0.7)
    puddles = np.clip((-level - 1.1) * 4, 0, 1)
    canvas.glaze(rgb("383428"), np.roll(puddles, -2, axis=0) * 0.6)
    canvas.glaze(ramp(canvas.noise(30, 0.15), "364440", "40524c", "586c64"), puddles * 0.8)
    for x, y in canvas.spots(70):
        for fan in (-1, 0, 1):
            canvas.dab(
                x + fan * 2.4, y, (0.9, chance.uniform(2.5, 5)), rgb("747c40"), 0.8, fan * 0.3
            )


def marsh_water(canvas: Canvas) -> None:
    chance = canvas.random
    depth = 0.55 * canvas.noise(90, 0.3) + 0.4 * canvas.noise(32, 0.2)
    canvas.image = ramp(depth, "264644", "325650", "446858")
    ripples = np.exp(-(((canvas.noise(46, 0.16) - 1) / 0.2) ** 2))
    canvas.glaze(rgb("78a498"), ripples * np.clip(canvas.noise(44), 0, 1) * 0.3)
    weed = canvas.noise(54, 0.35) + 0.3 * canvas.noise(12)
    canvas.glaze(rgb("546c40"), np.clip(weed - 0.9, 0, 1) * 0.45)
    for x, y in canvas.spots(7000):
        if weed[int(y), int(x)] > chance.uniform(1, 2.2):
            size = chance.uniform(1.3, 2.6)
            canvas.dab(x, y, (size, size * 0.55), rgb(chance.choice(("6c8848", "84984c"))), 0.8)
