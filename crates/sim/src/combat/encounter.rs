//! The state of the fighting in a scene.

use crate::{actor::ActorId, outbox::Outbox, rules::Rulebook, scene::Scene, state::State};
use rushlight_content::SpellId;
use rushlight_nav::{AgentSettings, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// The share of its speed that something slowed keeps.
pub(super) const SLOWED: f32 = 0.45;

/// The party's foes, each fighter's orders and timers, and the missiles in flight.
#[derive(Debug, Default)]
pub(crate) struct Encounter {
    /// There is a fight for as long as there are any.
    pub(crate) foes: BTreeSet<ActorId>,
    pub(crate) stances: BTreeMap<ActorId, Stance>,
    pub(crate) missiles: Vec<Missile>,
}

/// One fighter's order and timers.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stance {
    pub(crate) order: Option<Order>,
    /// The seconds until they can strike again.
    pub(crate) recovering: f32,
    /// The seconds for which they are slowed.
    pub(crate) slowed: f32,
    /// The seconds until each spell can be cast again.
    pub(crate) recharging: BTreeMap<SpellId, f32>,
}

impl Stance {
    /// `gait`, made slower if the fighter is slowed.
    pub(super) fn hampered(&self, mut gait: AgentSettings) -> AgentSettings {
        if self.slowed > 0.0 {
            gait.speed *= SLOWED;
        }
        gait
    }
}

/// What a fighter is told to do, by the player or by the AI.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Order {
    pub(crate) target: ActorId,
    /// A spell to cast at the target. Otherwise, and afterwards, it is attacked.
    pub(crate) spell: Option<SpellId>,
}

/// An attack or a spell on its way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Strike {
    pub(crate) by: ActorId,
    pub(crate) at: ActorId,
    pub(crate) spell: Option<SpellId>,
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

impl Encounter {
    pub(crate) fn is_on(&self) -> bool {
        !self.foes.is_empty()
    }

    pub(crate) fn order(&self, id: &ActorId) -> Option<&Order> {
        self.stances.get(id)?.order.as_ref()
    }

    pub(crate) fn stance_mut(&mut self, id: &ActorId) -> &mut Stance {
        self.stances.entry(id.clone()).or_default()
    }

    pub(crate) fn cancel_order(&mut self, id: &ActorId) {
        if let Some(stance) = self.stances.get_mut(id) {
            stance.order = None;
        }
    }

    /// The seconds until `caster` can cast `spell` again.
    pub(crate) fn recharge(&self, caster: &ActorId, spell: &SpellId) -> f32 {
        let left = self.stances.get(caster).and_then(|stance| stance.recharging.get(spell));
        left.copied().unwrap_or(0.0)
    }

    /// Whether the party can attack this actor, who must be in the scene.
    pub(crate) fn is_enemy(&self, state: &State, id: &ActorId) -> bool {
        self.foes.contains(id)
            || matches!(id, ActorId::Creature(..)) && !state.story.roster.is_down(id)
    }
}
