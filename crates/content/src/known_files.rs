//! The files of a campaign that the game looks for by itself, with no data to name them.
//!
//! An export leaves out what nothing uses, so each such path is written here and nowhere else.

use crate::Campaign;

/// The name of the kit's own travel mode.
pub const RACE: &str = "race";

/// What stands at an exit that has a spyglass.
pub const SPYGLASS: &str = "assets/sprites/props/spyglass.png";
/// What a trap looks like once it is spent.
pub const SPENT_TRAP: &str = "assets/sprites/props/spikes.png";
/// A thing to gather, if its region gives it no picture.
pub const HERB: &str = "assets/sprites/props/herb.png";

/// The river of a race.
pub const WATER: &str = "assets/sprites/ground/water.png";
/// The banks of a race.
pub const MOSS: &str = "assets/sprites/ground/moss.png";
/// What the party races in.
pub const ROWBOAT: &str = "assets/sprites/props/rowboat.png";
/// What the boat must miss.
pub const ROCK: &str = "assets/sprites/props/rock.png";
/// What marks the end of a race.
pub const JETTY_POST: &str = "assets/sprites/props/jetty-post.png";
/// The commonest plant on the banks of a race.
pub const REEDS: &str = "assets/sprites/props/reeds.png";
/// A bush on the banks of a race.
pub const BUSH: &str = "assets/sprites/props/bush.png";
/// A tree on the banks of a race.
pub const WILLOW: &str = "assets/sprites/props/willow.png";

/// The campaign's own sound for gaining a level.
pub const LEVEL_CHIME: &str = "assets/chimes/level-up.ogg";
/// The campaign's own sound for finding loot.
pub const LOOT_CHIME: &str = "assets/chimes/loot.ogg";
/// The campaign's own sound for finding a place.
pub const DISCOVERY_CHIME: &str = "assets/chimes/discovery.ogg";
/// The campaign's own sound for news of a quest.
pub const QUEST_CHIME: &str = "assets/chimes/quest.ogg";

/// The campaign's own shader for upright pictures.
pub const SPRITE_SHADER: &str = "assets/shaders/sprite.shader";
/// The campaign's own shader for the ground.
pub const GROUND_SHADER: &str = "assets/shaders/ground.shader";
/// The campaign's own shader for fog and light.
pub const FOG_SHADER: &str = "assets/shaders/fog.shader";
/// The campaign's own shader for models.
pub const MINIATURE_SHADER: &str = "assets/shaders/miniature.shader";

/// Those of these files that playing `campaign` may ask for. A campaign need have none of them.
pub fn wanted_by(campaign: &Campaign) -> Vec<&'static str> {
    let mut files = vec![SPENT_TRAP, HERB];
    files.extend([LEVEL_CHIME, LOOT_CHIME, DISCOVERY_CHIME, QUEST_CHIME]);
    files.extend([SPRITE_SHADER, GROUND_SHADER, FOG_SHADER, MINIATURE_SHADER]);
    if campaign.connections().any(|way| way.spyglass) {
        files.push(SPYGLASS);
    }
    if campaign.connections().any(|way| way.mode.as_deref() == Some(RACE)) {
        files.extend([WATER, MOSS, ROWBOAT, ROCK, JETTY_POST, REEDS, BUSH, WILLOW]);
    }
    files
}
