"""Laid ground: cobbles, boards and flagstones."""

from itertools import product

import numpy as np

from ..pixels import Image, blur
from .canvas import SIZE, Canvas, ramp, rgb

COBBLE_COLUMNS = 18
COBBLE_ROWS = 34
BOARD_HEIGHT = 16
# Flagstones are laid on a lattice, each covering one or more of its squares.
FLAG_COLUMNS = 16
FLAG_ROWS = 32
FLAG_SIZES = ((3, 3), (3, 2), (2, 3), (2, 2), (2, 1), (1, 2), (1, 1))


def cobble(canvas: Canvas) -> None:
    stone, margin = _cobble_cells(canvas)
    tones = np.array([canvas.random.gauss(0, 0.9) for _ in range(COBBLE_COLUMNS * COBBLE_ROWS)])
    tone = tones[stone.astype(int)] + 0.3 * canvas.noise(5) + 0.25 * canvas.noise(60)
    canvas.image = ramp(tone, "90846e", "a49072", "b49c74", "c2aa7e")

    dome = blur(1 - np.exp(-margin * 5), 2)
    toward_sun = np.roll(dome, (-1, -1), (0, 1)) - np.roll(dome, (1, 1), (0, 1))
    canvas.glaze(rgb("e8d0a0"), toward_sun * 0.7)
    canvas.glaze(rgb("5c5450"), -toward_sun * 0.95)
    joints = ramp(canvas.noise(44) + 0.5 * canvas.noise(8), "786044", "806a48", "707440")
    canvas.glaze(joints, (0.42 - dome) * 5)


def planks(canvas: Canvas) -> None:
    """Boards run east to west."""
    chance = canvas.random
    tone = 0.45 * canvas.noise(60, 0.03) + 0.2 * canvas.noise(30)
    butts: list[tuple[float, float]] = []
    for top in range(0, SIZE, BOARD_HEIGHT):
        start, length = chance.randrange(SIZE), chance.randrange(190, 320)
        on_first_board = (np.arange(SIZE) - start) % SIZE < length
        first, second = chance.gauss(0, 0.65), chance.gauss(0, 0.65)
        tone[top : top + BOARD_HEIGHT] += np.where(on_first_board, first, second)
        butts += [(x, top + BOARD_HEIGHT / 2) for x in (start, start + length)]
    canvas.image = ramp(tone, "805a38", "a07846", "bc945a")

    across = (np.arange(SIZE)[:, None] + 0.3 * canvas.noise(50)) % BOARD_HEIGHT
    canvas.glaze(rgb("d4b47c"), (1 - np.abs(across - 2.2)) * 0.4)
    canvas.glaze(rgb("40301f"), (np.abs(across - BOARD_HEIGHT / 2) - 6.4) * 0.55)
    for x, y in butts:
        canvas.dab(x, y, (1, BOARD_HEIGHT / 2), rgb("40301f"), 0.75)
        for beside, below in ((-6, -3), (-6, 3), (6, -3), (6, 3)):
            canvas.dab(x + beside, y + below, (1.3, 0.9), rgb("483c34"), 0.8)
    for x, y in canvas.spots(26):
        canvas.dab(x, y, (chance.uniform(4, 8), 1.8), rgb("60442c"), 0.45)


def flagstone(canvas: Canvas) -> None:
    chance = canvas.random
    tone, margin = _flag_cells(canvas)
    tone += 0.35 * canvas.noise(50) + 0.2 * canvas.noise(12) + 0.14 * canvas.noise(3)
    canvas.image = ramp(tone, "565a60", "686b6c", "7c7c76")

    chipped = margin - 0.35 * canvas.noise(12) - np.maximum(canvas.noise(22) - 1.3, 0) * 2.5
    face = blur(np.clip(chipped / 2.4, 0, 1), 1)
    toward_sun = np.roll(face, (-1, -1), (0, 1)) - np.roll(face, (1, 1), (0, 1))
    canvas.glaze(rgb("a8a8a0"), toward_sun * 0.55)
    canvas.glaze(rgb("40444e"), -toward_sun * 0.6)
    canvas.glaze(ramp(canvas.noise(50), "383a42", "40444a", "48543e"), (0.55 - face) * 2.2)
    for x, y in canvas.spots(22):
        heading = chance.uniform(0, np.pi)
        for _ in range(chance.randint(14, 34)):
            heading += chance.uniform(-0.55, 0.55)
            x, y = x + 1.3 * np.cos(heading), y + 0.7 * np.sin(heading)
            canvas.dab(x, y, (1, 0.7), rgb("40444c"), 0.5)


def _flag_cells(canvas: Canvas) -> tuple[Image, Image]:
    """Returns the tone of each pixel's slab, and how many pixels inside it the pixel lies.

    Sizes are mixed so that no joint runs far, or the floor would look like a brick wall.
    """
    tone, margin = np.zeros((2, SIZE, SIZE))
    width, height = SIZE // FLAG_COLUMNS, SIZE // FLAG_ROWS
    corners = list(product(range(0, SIZE, width), range(0, SIZE, height)))
    for columns, rows in FLAG_SIZES:
        across, down = np.arange(columns * width), np.arange(rows * height)[:, None]
        inside = np.minimum(np.minimum(across, across[::-1]) * 0.7, np.minimum(down, down[::-1]))
        canvas.random.shuffle(corners)
        # The largest are rationed, to leave room for the middle sizes.
        for left, top in corners[: 24 if columns * rows > 4 else None]:
            slab = (top + down) % SIZE, (left + across) % SIZE
            if not margin[slab].any():
                tone[slab], margin[slab] = canvas.random.gauss(0, 0.7), inside + 0.5
    return tone, margin


def _cobble_cells(canvas: Canvas) -> tuple[Image, Image]:
    """Returns each pixel's stone, and how far inside it the pixel lies, in stone widths."""
    xs = np.arange(SIZE)[None, :] * COBBLE_COLUMNS / SIZE
    ys = np.arange(SIZE)[:, None] * COBBLE_ROWS / SIZE
    stone = np.zeros((SIZE, SIZE))
    nearest, second = np.full((2, SIZE, SIZE), np.inf)
    for index in range(COBBLE_COLUMNS * COBBLE_ROWS):
        row, column = divmod(index, COBBLE_COLUMNS)
        x = column + row % 2 / 2 + canvas.random.uniform(-0.36, 0.36)
        y = row + canvas.random.uniform(-0.3, 0.3)
        distance = np.hypot(_wrapped(xs - x, COBBLE_COLUMNS), _wrapped(ys - y, COBBLE_ROWS))
        stone[distance < nearest] = index
        second = np.minimum(second, np.maximum(nearest, distance))
        nearest = np.minimum(nearest, distance)
    # Eating in with distance from the centre rounds off the corners.
    return stone, np.maximum(second - nearest - 0.3 * nearest**3, 0)


def _wrapped(offset: Image, period: int) -> Image:
    return (offset + period / 2) % period - period / 2
