//! When the game pauses by itself.

use rushlight_sim::{ActorId, Event, World};

/// The share of their hit points at which one of the party is badly hurt.
const BADLY_HURT: f32 = 1.0 / 3.0;

/// Whether the player's options ask for a pause at this event.
pub(super) fn is_due(world: &World, event: &Event) -> bool {
    let wanted = &world.options().pause;
    let scene = world.scene();
    let is_member = |id: &ActorId| scene.party().any(|member| member.id == *id);
    match event {
        Event::FightStarted => wanted.fight_begins,
        _ if !world.is_fighting() || world.is_over() => false,
        Event::Fell(id) if is_member(id) => wanted.member_falls,
        Event::Fell(_) => wanted.foe_falls,
        Event::Casting { actor, .. } => wanted.foe_casts && scene.is_enemy(actor),
        Event::Hurt { actor, damage } if wanted.badly_hurt && is_member(actor) => {
            scene.health(actor).is_some_and(|health| {
                let limit = health.most as f32 * BADLY_HURT;
                health.left > 0
                    && health.left as f32 <= limit
                    && health.left.saturating_add(*damage) as f32 > limit
            })
        }
        _ => false,
    }
}
