//! Where an NPC or a creature has got to, on screen or off.

use crate::{
    dice::Dice,
    routine::{Doing, Patrol, Routine},
};
use rushlight_content::RegionId;
use rushlight_nav::Vec2;
use serde::{Deserialize, Serialize};

/// How aware a guard is of the party.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Awareness {
    /// They have seen nothing.
    #[default]
    Calm,
    /// They have glimpsed someone.
    Suspicious,
    /// They are sure of having seen the party.
    Alert,
    /// They are looking for someone whom they do not see.
    Searching,
}

/// The whereabouts and the routine of someone who is not in the party.
///
/// A routine stands still while its owner deals with the party, and the owner then walks back to it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Life {
    /// The region in whose scene they were last seen.
    pub region: RegionId,
    /// Where they were in that scene.
    pub position: Vec2,
    /// Which way they looked, as a unit vector.
    pub heading: Vec2,
    /// How aware they are of the party.
    pub state: Awareness,
    pub(crate) doing: Doing,
    /// How near they are to being sure of what they see, from 0 to 1.
    pub suspicion: f32,
    /// Where they last saw the party.
    pub sighting: Option<Vec2>,
    /// When they were last seen, in game hours.
    pub last_seen: f64,
    pub(crate) routine: Routine,
    /// Where they stand if neither their scene nor their record says.
    pub(crate) home: Vec2,
    /// How far behind the clock their routine is, in seconds.
    pub(crate) delay: f64,
    /// How far they have stepped off their routine's line, to pass someone.
    pub(crate) offset: Vec2,
    /// Whether they have left their routine, and walk as the crowd steers them.
    pub(crate) is_astray: bool,
    /// The seconds for which they will go on staring or searching.
    pub(crate) timer: f32,
    /// Where they were going when the party stopped them.
    pub(crate) put_off: Vec<Vec2>,
    /// The dice for what the party makes them do. Their routine has its own.
    pub(crate) dice: Dice,
}

impl Life {
    /// Where they are on a route, if they walk one.
    pub fn patrol(&self) -> Option<&Patrol> {
        self.routine.patrol.as_ref()
    }

    /// Takes them off their routine. Once they are calm, they walk back to it.
    pub(crate) fn turn_to(&mut self, state: Awareness, doing: Doing) {
        self.state = state;
        self.doing = doing;
        self.is_astray = true;
    }
}
