//! The state of the fighting in a scene.

use super::tally::Tally;
use crate::{
    actor::{ActorId, Side},
    measures::TICK_SECONDS,
    outbox::Outbox,
    rules::Rulebook,
    scene::Scene,
    state::State,
};
use rushlight_content::{AbilityId, Effect, ItemId, Message, ObjectId, TacticsId};
use rushlight_nav::Vec2;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Thinking, paths and glances cost more than the rest, so they happen once in this many ticks.
pub(crate) const STEP_TICKS: u64 = 12;
pub(crate) const STEP_SECONDS: f32 = STEP_TICKS as f32 * TICK_SECONDS;

/// The party's foes, each fighter's orders and timers, and the missiles in flight.
#[derive(Debug, Default)]
pub(crate) struct Encounter {
    /// There is a fight for as long as there are any.
    pub(crate) foes: BTreeSet<ActorId>,
    pub(crate) stances: BTreeMap<ActorId, Stance>,
    pub(crate) missiles: Vec<Missile>,
    pub(crate) news: News,
    /// What each ability has done since the fight began.
    pub(crate) tally: Tally,
}

/// What has happened in a fight that the rest of the game has yet to answer.
#[derive(Debug, Default)]
pub(crate) struct News {
    pub(crate) has_begun: bool,
    /// Whether the last foe has fallen, and has not merely given up.
    pub(crate) is_won: bool,
    /// The experience and each row of loot of those who have fallen.
    pub(crate) spoils: Vec<Vec<Effect>>,
}

/// One fighter's order and timers.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stance {
    pub(crate) order: Option<Order>,
    /// Whether the player gave that order, so that the fighter's own choices must not replace it.
    pub(crate) is_ordered: bool,
    /// The seconds until the ability of that order is ready, once it has been begun.
    pub(crate) casting: Option<f32>,
    /// The seconds until they can act again. It goes a little below zero, so that steps do not lengthen rounds.
    pub(crate) recovering: f32,
    /// Whether it is an ability that they are recovering from, and not a plain blow.
    pub(crate) is_after_ability: bool,
    /// The seconds until each ability can be used again.
    pub(crate) cooldowns: BTreeMap<AbilityId, f32>,
    /// The tactics that they have changed to in this fight.
    pub(crate) phase: Option<TacticsId>,
    /// The rated actions that they have done in this fight, by their tactics and their place there.
    pub(crate) done: BTreeSet<(TacticsId, usize)>,
    /// How long they have been in this fight.
    pub(crate) seconds: f32,
    /// The seconds for which a foe has had neither sight of the party nor a way to it.
    pub(crate) cut_off: f32,
}

/// What a fighter is told to do, by the player or by their own tactics.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// Strikes at someone until they fall.
    Attack(ActorId),
    /// Uses an ability once.
    Use {
        /// Which one.
        ability: AbilityId,
        /// What it is aimed at.
        aim: Aim,
        /// The item in the pack whose ability it is, if it is not their own.
        item: Option<ItemId>,
    },
    /// Walks to a place.
    Go(Vec2),
    /// Walks to a door and opens it.
    Open(ObjectId),
}

/// What an ability is aimed at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    /// Someone, wherever they go.
    Actor(ActorId),
    /// A point on the ground.
    Ground(Vec2),
}

/// A blow or an ability on its way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Strike {
    pub(crate) by: ActorId,
    /// Where they stood. A cone or a line begins there.
    pub(crate) from: Vec2,
    pub(crate) aim: Aim,
    /// There is none for a plain blow.
    pub(crate) ability: Option<AbilityId>,
}

/// An arrow or a spell in flight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Missile {
    /// Its name in `miniatures.ron`.
    pub look: String,
    /// The point on the ground below it.
    pub position: Vec2,
    /// Where it will land.
    pub target: Vec2,
    /// What it will do there, unless it is only for show.
    pub(crate) strike: Option<Strike>,
}

/// All that a fight works on.
pub(crate) struct Arena<'a> {
    pub(crate) rules: Rulebook<'a>,
    pub(crate) state: &'a mut State,
    pub(crate) scene: &'a mut Scene,
    pub(crate) encounter: &'a mut Encounter,
    pub(crate) outbox: &'a mut Outbox,
}

impl Order {
    /// Whom it is aimed at, if anyone.
    pub fn target(&self) -> Option<&ActorId> {
        match self {
            Self::Attack(target) | Self::Use { aim: Aim::Actor(target), .. } => Some(target),
            Self::Use { aim: Aim::Ground(_), .. } | Self::Go(_) | Self::Open(_) => None,
        }
    }
}

impl Aim {
    /// The point that it is at now, unless it is someone who has left the scene.
    pub(crate) fn point(&self, scene: &Scene) -> Option<Vec2> {
        match self {
            Self::Actor(id) => scene.actors.get(id).map(|actor| actor.position),
            Self::Ground(point) => Some(*point),
        }
    }
}

impl Stance {
    pub(crate) fn drop_order(&mut self) {
        self.order = None;
        self.is_ordered = false;
        self.casting = None;
    }
}

impl Encounter {
    pub(crate) fn is_on(&self) -> bool {
        !self.foes.is_empty()
    }

    pub(crate) fn order(&self, id: &ActorId) -> Option<&Order> {
        self.stances.get(id)?.order.as_ref()
    }

    pub(crate) fn stance_mut(&mut self, id: &ActorId) -> &mut Stance {
        // This is asked often, and an entry would copy the id each time.
        if !self.stances.contains_key(id) {
            self.stances.insert(id.clone(), Stance::default());
        }
        self.stances.get_mut(id).expect("it was put there")
    }

    pub(crate) fn cancel_order(&mut self, id: &ActorId) {
        if let Some(stance) = self.stances.get_mut(id) {
            stance.drop_order();
        }
    }

    /// The side that an actor in the scene is on. A creature is against the party even before it fights.
    pub(crate) fn side(&self, state: &State, id: &ActorId) -> Option<Side> {
        let roster = &state.story.roster;
        if state.party.has(roster.conjurer(id).unwrap_or(id)) {
            Some(Side::Party)
        } else if self.foes.contains(id)
            || matches!(id, ActorId::Creature(..)) && !roster.is_down(id)
        {
            Some(Side::Foes)
        } else {
            None
        }
    }

    /// Whether the party can attack this actor, who must be in the scene.
    ///
    /// Someone with a grudge is on no side until they are attacked, which keeps areas and tactics off them.
    pub(crate) fn is_enemy(&self, state: &State, id: &ActorId) -> bool {
        let roster = &state.story.roster;
        match self.side(state, id) {
            Some(side) => side == Side::Foes,
            None => roster.has_grudge(id) && !roster.is_down(id),
        }
    }
}

impl Arena<'_> {
    pub(crate) fn side(&self, id: &ActorId) -> Option<Side> {
        self.encounter.side(self.state, id)
    }

    pub(crate) fn name(&self, id: &ActorId) -> Message {
        self.state.story.name_of(self.rules.campaign, id)
    }
}
