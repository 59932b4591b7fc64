"""The paint rack, as sRGB hex. Figures share it so that they sit together on the table."""

from mathutils import Color, Vector

Colour = int

FAIR_SKIN = 0xF7C7A0
RUDDY_SKIN = 0xEFB08A
TAN_SKIN = 0xD99E6E
BROWN_SKIN = 0xB87A50
BLUSH = 0xE8705E
MOUTH = 0x5A2222

INK = 0x1E1820
WHITE = 0xF8F5EE
LINEN = 0xEDE0C2
WAX = 0xFFE080
FLAME = 0xFFAE2E
GLOW = 0xFFF3B8

GOLD = 0xF6BE3C
STEEL = 0xC6D0DC
IRON = 0x717C8E
LEATHER = 0x8E5A32
DARK_LEATHER = 0x503426
WOOD = 0xB68650

BLUE = 0x2F74EA
NAVY = 0x20387E
VIOLET = 0x7A4CC8
PLUM = 0x492C7C
CRIMSON = 0xC42A34
WINE = 0x8C2842
ROSE = 0xF07CA2
PETAL = 0xFCDCE0
RUSSET = 0xBC5A30
OILSKIN = 0xEDB636
OCHRE = 0xB8822A
TEAL = 0x2E8088
ICE = 0x7CE8F0
SLATE = 0x4E566E
CHARCOAL = 0x3C3C4E

BLOND = 0xE8AC48
CHESTNUT = 0x7C4424
GINGER = 0xE07430
RAVEN = 0x4A3040
GREY = 0xC4C2C6

EARTH = 0x9A8258
MOSS = 0x6E9440


def linear(colour: Colour) -> Vector:
    """Convert to linear light, in which glTF stores vertex colours."""
    channels = [channel / 255 for channel in colour.to_bytes(3, "big")]
    return Vector(Color(channels).from_srgb_to_scene_linear())
