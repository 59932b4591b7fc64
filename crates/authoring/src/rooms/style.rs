//! What walls look like.

/// How far above its cell the top of a wall is drawn, in map pixels.
pub const WALL_HEIGHT: f32 = 70.0;

/// What a set of rooms is built of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum WallStyle {
    /// Grey masonry.
    Crypt,
    /// Pale, dressed stone.
    #[default]
    Keep,
    /// Plaster in a frame of beams.
    Timber,
    /// Bare rock.
    Cave,
}

/// What one block of wall has on its face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trim {
    /// Nothing.
    Plain,
    /// A torch, which gives light.
    Torch,
    /// The style's own ornament: a niche, a window or crystals.
    Ornament,
}

impl WallStyle {
    /// Every style.
    pub const ALL: [Self; 4] = [Self::Crypt, Self::Keep, Self::Timber, Self::Cave];

    /// The style's blocks, each with the name of its picture among the kit's props. The plain one is first.
    pub fn blocks(self) -> &'static [(Trim, &'static str)] {
        use Trim::{Ornament, Plain, Torch};
        match self {
            Self::Crypt => &[
                (Plain, "wall-crypt"),
                (Torch, "wall-crypt-torch"),
                (Ornament, "wall-crypt-niche"),
            ],
            Self::Keep => &[(Plain, "wall-keep"), (Torch, "wall-keep-torch")],
            Self::Timber => &[(Plain, "wall-plaster"), (Ornament, "wall-plaster-window")],
            Self::Cave => &[
                (Plain, "wall-cave"),
                (Torch, "wall-cave-torch"),
                (Ornament, "wall-cave-crystals"),
            ],
        }
    }

    /// The name of the picture of a block. One with a trim that the style lacks is plain.
    pub fn block(self, trim: Trim) -> &'static str {
        let blocks = self.blocks();
        blocks.iter().find(|(own, _)| *own == trim).unwrap_or(&blocks[0]).1
    }

    /// The style and the trim of the block that has this name.
    pub fn of_block(name: &str) -> Option<(Self, Trim)> {
        Self::ALL.into_iter().find_map(|style| {
            let (trim, _) = style.blocks().iter().find(|(_, own)| *own == name)?;
            Some((style, *trim))
        })
    }

    /// The name of the ground that its floors have, unless another is chosen.
    pub fn floor(self) -> &'static str {
        match self {
            Self::Crypt | Self::Keep => "flagstone",
            Self::Timber => "planks",
            Self::Cave => "earth",
        }
    }
}
