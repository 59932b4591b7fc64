"""The silhouettes of trees, grass, reeds and birds."""

import random

from icons.shapes import Shape, oval, polar, polygon, ribbon


def fir(chance: random.Random, x: float, y: float, height: float) -> Shape:
    tiers = int(4 + height / 22)
    sides = []
    for side in (-1, 1):
        points = []
        for tier in range(1, tiers + 1):
            share = tier / tiers
            reach = side * height * 0.23 * share * chance.uniform(0.75, 1.2)
            level = y - height * (1 - share + chance.uniform(-0.2, 0.2) / tiers)
            points += [(x + reach, level), (x + reach * 0.45, level - height * 0.2 / tiers)]
        sides.append([*points, (x + side * height * 0.02, y + height * 0.2)])
    return polygon([(x, y - height), *sides[0], *sides[1][::-1]])


def foliage(chance: random.Random, x: float, y: float, radius: float, leaf: float) -> list[Shape]:
    """A clump of leaves that is solid in the middle and ragged at its edge."""
    leaves = [oval(x, y, radius * 0.75, radius * 0.42)]
    for _ in range(int(2.2 * (radius / leaf) ** 2)):
        dx, dy = polar(radius * chance.random() ** 0.45, chance.uniform(0, 360))
        middle = x + dx, y + dy * 0.62
        turn = chance.uniform(70, 170)
        corners = (polar(leaf * (0.5 if i % 3 else 1), turn + i * 60) for i in range(6))
        leaves.append(polygon([(middle[0] + u, middle[1] + v) for u, v in corners]))
    return leaves


def tuft(chance: random.Random, x: float, y: float, height: float, blades: int = 7) -> list[Shape]:
    shapes = []
    for _ in range(blades):
        lean, tall = chance.gauss(0.08, 0.26) * height, height * chance.uniform(0.45, 1)
        foot, half = x + lean * 0.3, 0.5 + height * 0.014
        spine = [
            (foot + lean * (i / 6) ** 2, y - tall * i / 6, half * (1 - (i / 6) ** 2))
            for i in range(7)
        ]
        shapes.append(
            polygon([(u - w, v) for u, v, w in spine] + [(u + w, v) for u, v, w in spine[::-1]])
        )
    return shapes


def bulrush(chance: random.Random, x: float, y: float, height: float) -> list[Shape]:
    lean, top = chance.gauss(0.04, 0.1) * height, y - height
    stalk = ribbon(f"M{x} {y} Q{x} {y - height / 2} {x + lean} {top}", height / 70, height / 200)
    head = f"M{x + lean * 0.62} {top + height * 0.21} L{x + lean * 0.87} {top + height * 0.07}"
    return [stalk, ribbon(head, height / 26), *tuft(chance, x, y, height * 0.85, 5)]


def bird(x: float, y: float) -> Shape:
    wings = f"M{x - 8} {y - 3} Q{x - 3} {y - 5} {x} {y} Q{x + 3} {y - 5} {x + 8} {y - 4}"
    return ribbon(wings, 0.5, 3, 0.5)
