//! An ability that the player has picked, and has yet to give a target.

use glam::Vec2;
use rushlight_content::{AbilityId, ItemId};
use rushlight_sim::{AbilitySlot, ActorId, Command, World};

#[derive(Clone, PartialEq)]
pub(crate) struct Aiming {
    pub(crate) user: ActorId,
    pub(crate) ability: AbilityId,
    /// The item whose ability it is, if it is not the user's own.
    pub(crate) item: Option<ItemId>,
}

impl Aiming {
    pub(crate) fn of(user: &ActorId, slot: &AbilitySlot) -> Self {
        Self { user: user.clone(), ability: slot.id.clone(), item: slot.item.cloned() }
    }

    /// The ability as it is now, unless its user no longer has it.
    pub(crate) fn slot<'a>(&self, world: &'a World) -> Option<AbilitySlot<'a>> {
        let slots = world.fight().abilities(&self.user);
        slots.into_iter().find(|slot| *slot.id == self.ability && slot.item == self.item.as_ref())
    }

    /// The command that uses it on someone, or at a point.
    pub(crate) fn command(self, target: Option<ActorId>, at: Option<Vec2>) -> Command {
        match self.item {
            Some(item) => Command::UseItemOn { actor: self.user, item, target, at },
            None => Command::UseAbility { actor: self.user, ability: self.ability, target, at },
        }
    }
}
