"""Every paint a prop may use. Sharing them is what makes the props sit together."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from mathutils import Color, Vector


class Finish(Enum):
    PLAIN = auto()
    WOOD = auto()
    PLASTER = auto()
    MOSSY = auto()
    CRAGGY = auto()
    GLOW = auto()
    HAZE = auto()


@dataclass(frozen=True)
class Paint:
    """A linear colour, and how far each piece painted with it may stray from it."""

    colour: Vector
    finish: Finish
    variation: float

    def mixed(self, other: "Paint", amount: float) -> "Paint":
        return replace(self, colour=self.colour.lerp(other.colour, min(max(amount, 0), 1)))

    def shaded(self, brightness: float) -> "Paint":
        return replace(self, colour=self.colour * brightness)


def _paint(srgb: str, finish: Finish = Finish.PLAIN, variation: float = 0.12) -> Paint:
    colour = Color([channel / 255 for channel in bytes.fromhex(srgb)])
    return Paint(Vector(colour.from_srgb_to_scene_linear()), finish, variation)


LIMEWASH = _paint("f0e2c4", Finish.PLASTER, 0)
OCHRE_WASH = _paint("ecc688", Finish.PLASTER, 0)
ROSE_WASH = _paint("e8c4a6", Finish.PLASTER, 0)
STONE = _paint("9c9486", Finish.MOSSY, 0.28)
DRESSED_STONE = _paint("c2b8a2", Finish.MOSSY, 0.16)
MORTAR = _paint("57514a")
TERRACOTTA = _paint("a06446", Finish.MOSSY, 0.28)
OLD_TILE = _paint("7e4a40", Finish.MOSSY, 0.28)
SLATE = _paint("566478", Finish.MOSSY, 0.25)
GREEN_SHINGLE = _paint("456e6c", Finish.MOSSY, 0.25)
THATCH = _paint("b89a5c", variation=0.2)
OLD_THATCH = _paint("8c6a3e", variation=0.2)
HAY = _paint("c8ac60", variation=0.2)
MOSS = _paint("626e34")
# Stone that is to look cold is mixed blue, because the sun is warm.
CRYPT_STONE = _paint("737c8c", variation=0.22)
TOMB_STONE = _paint("a0aab8", Finish.PLASTER, 0.08)
PITTED_STONE = _paint("a0aab8", Finish.CRAGGY, 0.16)
KEEP_STONE = _paint("8e8e90", variation=0.24)
GRANITE = _paint("949ca4", Finish.CRAGGY)
CRAG = _paint("929caa", Finish.CRAGGY, 0.1)
CAVE_ROCK = _paint("787a7c", variation=0)
SNOW = _paint("c0d4f4", variation=0.03)
CRYPT_CAP = _paint("77899c", variation=0.13)
KEEP_CAP = _paint("8c949a", variation=0.13)
BEAM_TOP = _paint("31261f", variation=0.07)
VERDIGRIS = _paint("4c8c84", Finish.PLASTER)

TIMBER = _paint("5c3e2a", Finish.WOOD, 0.2)
PLANK = _paint("94693f", Finish.WOOD, 0.22)
DRIFTWOOD = _paint("a08862", Finish.WOOD, 0.22)
WAXED_OAK = _paint("684028", variation=0.2)
CUT_WOOD = _paint("d4ac70", variation=0.22)
TEAL_WOOD = _paint("38797c", Finish.WOOD)
RED_WOOD = _paint("9c3c2e", Finish.WOOD)
IRON = _paint("36363e")
STEEL = _paint("a4b4cc", variation=0.06)
BRASS = _paint("d4a038")
RUST = _paint("6a4834", variation=0.2)
LEATHER = _paint("a87040", Finish.PLASTER, 0)
PARCHMENT = _paint("e4d8b8", variation=0.1)
ROPE = _paint("bfa470")
LINEN = _paint("d2c8b4", variation=0.04)
SACKING = _paint("b89c6e")
RED_CLOTH = _paint("a04034", variation=0.04)
AMBER_CLOTH = _paint("dc9a32", variation=0.04)
BLUE_CLOTH = _paint("345478", variation=0.04)
CLAY = _paint("a06c50", Finish.PLASTER, 0.2)
BONE = _paint("d0ccbc", variation=0.14)
COLD_GLASS = _paint("2c5468", variation=0.3)
LENS = _paint("78c0e4", variation=0)
BOTTLE_GLASS = _paint("3c7c50", variation=0.3)
TALLOW = _paint("f6e4b0", variation=0.08)
SOOT = _paint("1c1816")
SOIL = _paint("5e4430")
DEEP_WATER = _paint("1e4650")

BARK = _paint("66503a", Finish.WOOD)
BEECH_BARK = _paint("747a78", Finish.MOSSY)
DEAD_WOOD = _paint("6c7070", Finish.WOOD)
BOG_WOOD = _paint("4c463e", Finish.WOOD)
BIRCH_BARK = _paint("e0dccc")
LEAF_SHADE = _paint("2a5038")
LEAF = _paint("4f7e34")
OAK_LEAF = _paint("90ac3c")
AUTUMN_LEAF = _paint("cc9636")
RUSSET_LEAF = _paint("7c4626")
BIRCH_LEAF = _paint("b0b848")
PINE_NEEDLE = _paint("5e8448")
FIR_NEEDLE = _paint("38685a")
FIR_SHADE = _paint("16343a")
BEECH_LEAF = _paint("70a844")
MARSH_LEAF = _paint("648460")
BEARD_MOSS = _paint("9cb498", variation=0.25)
FERN = _paint("68a444", variation=0.2)
WILLOW_LEAF = _paint("a4bc62")
GRASS = _paint("7c9a42", variation=0.25)
RUSH = _paint("98a450", variation=0.3)
DRY_GRASS = _paint("d0b060", variation=0.2)
ACACIA_LEAF = _paint("94a444")
CACTUS = _paint("588858", variation=0.08)
CABBAGE = _paint("7cb078")
PUMPKIN = _paint("dc7826")
POPPY = _paint("d8442e")
LUPIN = _paint("8c74d4")
FOXGLOVE = _paint("e484a8")
HERB_LEAF = _paint("84ccb4")
HERB_BLOOM = _paint("e058c8", variation=0.06)
BUTTERCUP = _paint("f4cc3c")
DAISY = _paint("f6f2e4", variation=0.04)

FLAME = _paint("ffdc78", Finish.GLOW, 0)
LAMPLIGHT = _paint("ffc454", Finish.GLOW, 0.06)
EMBER = _paint("e06c1c", Finish.GLOW, 0.06)
DAYLIGHT = _paint("c8dcdc", Finish.GLOW, 0)
WITCHLIGHT = _paint("78c4f4", Finish.GLOW, 0)
WITCHLIGHT_CORE = _paint("dcf4ff", Finish.GLOW, 0)
CRYSTAL = _paint("40e0cc", Finish.GLOW, 0)
DARKNESS = _paint("08090c", Finish.GLOW, 0)
HALO = _paint("ffc05c", Finish.HAZE, 0)
COLD_HALO = _paint("80c8ff", Finish.HAZE, 0)
CRYSTAL_HALO = _paint("38d0c0", Finish.HAZE, 0)
SMOKE = _paint("e6dcd0", Finish.HAZE, 0.08)
