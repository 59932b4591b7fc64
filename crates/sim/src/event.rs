//! What the world reports, for views to animate and tests to compare.

use crate::actor::ActorId;
use rushlight_content::{
    AbilityId, AssetPath, ConnectionId, DialogueId, Effect, ItemId, Message, ObjectId, RegionId,
    SkillId, StatusId,
};
use rushlight_nav::Vec2;
use serde::Serialize;

/// Something that has just happened.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// An actor reached its last target.
    Arrived(ActorId),
    /// An actor's target cannot be reached. It still goes as near as it can.
    PathFailed(ActorId),
    /// The party came into this region.
    RegionChanged(RegionId),
    /// The party came into this region for the first time.
    RegionDiscovered(RegionId),
    /// A journey or fast travel ended in this region.
    Travelled(RegionId),
    /// A connection's lock was passed, or opened by an effect.
    ConnectionUnlocked(ConnectionId),
    /// A mode such as a race came to an end.
    ModeEnded {
        /// Its name.
        mode: String,
        /// Whether the player won.
        won: bool,
    },
    /// An object was opened.
    Opened(ObjectId),
    /// An object was shut.
    Shut(ObjectId),
    /// An actor struck a blow, or sent a missile.
    Swung(ActorId),
    /// A missile came down.
    Landed {
        /// Its name in `miniatures.ron`.
        missile: String,
        /// Where.
        at: Vec2,
    },
    /// A guard became sure of having seen the party.
    Alerted(ActorId),
    /// Someone turned on the party when nobody else had.
    FightStarted,
    /// The last foe fell or gave up.
    FightEnded,
    /// An actor lost hit points.
    Hurt {
        /// Who.
        actor: ActorId,
        /// How many.
        damage: u32,
    },
    /// An actor regained hit points, other than by rest.
    Healed {
        /// Who.
        actor: ActorId,
        /// How many.
        amount: u32,
    },
    /// A blow at this actor missed.
    Missed(ActorId),
    /// An actor lost its last hit point.
    Fell(ActorId),
    /// An actor began to get an ability ready.
    Casting {
        /// Who.
        actor: ActorId,
        /// What.
        ability: AbilityId,
    },
    /// The ability that this actor was getting ready was spoilt.
    Interrupted(ActorId),
    /// An ability took effect.
    Used {
        /// Whose it was.
        actor: ActorId,
        /// Which.
        ability: AbilityId,
        /// Where they stood.
        from: Vec2,
        /// Where it landed.
        at: Vec2,
    },
    /// A status came on an actor.
    Afflicted {
        /// Who.
        actor: ActorId,
        /// Which.
        status: StatusId,
    },
    /// A party member's level rose.
    LevelledUp(ActorId),
    /// A check was rolled.
    Checked {
        /// Who rolled.
        actor: ActorId,
        /// What for.
        skill: SkillId,
        /// Whether it succeeded.
        passed: bool,
    },
    /// A trap was found.
    TrapFound(ObjectId),
    /// A trap was made harmless.
    TrapDisarmed(ObjectId),
    /// A trap went off.
    TrapSprung(ObjectId),
    /// An effect took place, as [`effects::apply`](crate::rules::effects::apply) reports it.
    Happened(Effect),
    /// A line was said. This id names its recording.
    Spoke(String),
    /// A short line floats over an actor.
    Remarked {
        /// Who.
        actor: ActorId,
        /// What they say.
        text: Message,
    },
    /// A cutscene plays this sound.
    Sounded(AssetPath),
    /// A conversation opened in this tree.
    TalkStarted(DialogueId),
    /// The conversation that opened in this tree closed.
    TalkEnded(DialogueId),
}

impl Event {
    /// The items that came out of a container or off the fallen, and were not given or bought, with how many of each.
    /// `events` are those of one command or one tick.
    pub fn loot_among(events: &[Self]) -> Vec<(&ItemId, u32)> {
        if !events.iter().any(|event| matches!(event, Self::Opened(_) | Self::Fell(_))) {
            return Vec::new();
        }
        let mut loot = Vec::new();
        for event in events {
            if let Self::Happened(Effect::GiveItems(item, count @ 1..)) = event {
                loot.push((item, *count));
            }
        }
        loot
    }
}
