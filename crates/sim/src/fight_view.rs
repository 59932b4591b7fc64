//! What can be asked of those who fight: their orders, their abilities and the ground that those cover.

use crate::{
    actor::{ActorId, Side},
    combat::{
        Aim, Encounter, Hindrance, Order,
        areas::{self, Placed},
        orders,
    },
    rules::characters,
    view::SceneView,
};
use rushlight_content::{Ability, AbilityId, AbilityTarget, ItemId};
use rushlight_nav::Vec2;

/// The fighting in the party's scene, as it is now.
#[derive(Clone, Copy)]
pub struct FightView<'a> {
    pub(crate) scene: SceneView<'a>,
    pub(crate) encounter: &'a Encounter,
}

/// An ability that someone has, or that an item in the pack gives them.
#[derive(Clone, Debug, PartialEq)]
pub struct AbilitySlot<'a> {
    /// Its id.
    pub id: &'a AbilityId,
    /// Its record.
    pub ability: &'a Ability,
    /// The item that gives it, unless it is their own.
    pub item: Option<&'a ItemId>,
    /// Why they cannot use it just now, if they cannot.
    pub hindrance: Option<Hindrance>,
}

impl<'a> FightView<'a> {
    /// An actor's own abilities and then, for a party member, those of the items in the pack.
    pub fn abilities(self, user: &ActorId) -> Vec<AbilitySlot<'a>> {
        let campaign = self.scene.campaign();
        let story = self.scene.story();
        let Some(fighter) = characters::fighter(campaign, story, user) else { return Vec::new() };
        let own = fighter.totals.abilities.iter().map(|&id| (id, None));
        let carried = story.pack().keys().filter(|_| self.scene.state.party.has(user));
        let of_items =
            carried.filter_map(|item| Some((campaign.item(item)?.ability.as_ref()?, Some(item))));
        let slot = |(id, item): (&'a AbilityId, Option<&'a ItemId>)| {
            let hindrance = orders::hindrance(
                campaign,
                story,
                self.encounter,
                (user, &fighter),
                id,
                item.is_some(),
            );
            Some(AbilitySlot {
                id,
                ability: campaign.ruleset().abilities().get(id)?,
                item,
                hindrance,
            })
        };
        own.chain(of_items).filter_map(slot).collect()
    }

    /// Whether an actor is in the fight, on either side.
    pub fn is_fighting(self, id: &ActorId) -> bool {
        self.encounter.foes.contains(id)
            || self.encounter.is_on() && self.scene.side(id) == Some(Side::Party)
    }

    /// What an actor is doing in a fight, if anything.
    pub fn order(self, id: &ActorId) -> Option<&'a Order> {
        self.encounter.order(id)
    }

    /// The ability that an actor is getting ready, its aim, and how far along it is from 0 to 1.
    pub fn casting(self, id: &ActorId) -> Option<(&'a Ability, &'a Aim, f32)> {
        let stance = self.encounter.stances.get(id)?;
        let Some(Order::Use { ability, aim, .. }) = &stance.order else { return None };
        let ability = self.scene.campaign().ruleset().abilities().get(ability)?;
        Some((ability, aim, (1.0 - stance.casting? / ability.casting).clamp(0.0, 1.0)))
    }

    /// How near an actor must be to the target of an ability, in pixels.
    pub fn range(self, user: &ActorId, ability: &Ability) -> Option<f32> {
        let fighter = characters::fighter(self.scene.campaign(), self.scene.story(), user)?;
        let usual = || self.scene.content.customs.combat().reach(&fighter, ability.spell.as_ref());
        if ability.target == AbilityTarget::User {
            None
        } else {
            Some(ability.range.unwrap_or_else(usual))
        }
    }

    /// The point that an aim is at now.
    pub fn point(self, aim: &Aim) -> Option<Vec2> {
        aim.point(self.scene.scene)
    }

    /// The point that an ability's area spreads from, and then its edge as far as walls let it go.
    pub fn outline(self, ability: &Ability, from: Vec2, toward: Vec2) -> Option<Vec<Vec2>> {
        Some(Placed { area: ability.area?, from, toward }.outline(self.scene.fog()))
    }

    /// Whom an ability would work on, if `user` aimed it at this point from where they stand.
    pub fn caught(self, user: &ActorId, ability: &Ability, toward: Vec2) -> Vec<&'a ActorId> {
        let Some(actor) = self.scene.actor(user) else { return Vec::new() };
        let from = actor.position;
        let side_of = |id: &ActorId| self.encounter.side(self.scene.state, id);
        areas::caught(self.scene.scene, side_of, user, ability, from, toward)
    }
}
