//! Blows, falls and whatever flies, as far as they are seen.

use crate::{ActorId, Event, Refusal, TICK_SECONDS, World, fight::Strike};
use rushlight_nav::Vec2;
use serde::{Deserialize, Serialize};

/// In pixels a second.
const MISSILE_SPEED: f32 = 520.0;

/// Something that an actor does on the spot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Gesture {
    /// Strikes a blow.
    Swing,
    /// Topples over.
    Fall,
    /// Stands up again.
    Rise,
    /// Turns to a place and sends a missile there.
    Shoot {
        /// One of the `missiles` in `miniatures.ron`.
        missile: String,
        /// The place, in map pixels.
        at: Vec2,
    },
}

/// An arrow or a spell in flight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Missile {
    /// Its name in `miniatures.ron`.
    pub look: String,
    /// The point on the ground below it.
    pub position: Vec2,
    /// Where it will land.
    pub target: Vec2,
    /// What it will do there.
    pub(crate) strike: Option<Strike>,
}

impl World {
    /// Whatever is in flight.
    pub fn missiles(&self) -> &[Missile] {
        &self.missiles
    }

    pub(crate) fn perform(&mut self, id: ActorId, gesture: Gesture) -> Result<(), Refusal> {
        let position = self.stage.find(&id)?.position;
        match gesture {
            Gesture::Swing => self.events.push(Event::Swung(id)),
            Gesture::Fall | Gesture::Rise => {
                self.stage.stop(&id);
                self.stage
                    .actors
                    .entry(id)
                    .and_modify(|actor| actor.is_down = gesture == Gesture::Fall);
            }
            Gesture::Shoot { missile, .. }
                if !self.campaign.miniatures().missiles.contains_key(&missile) =>
            {
                return Err(Refusal::NoSuchMissile(missile));
            }
            Gesture::Shoot { at, .. } if !self.stage.layout.bounds.contains(at) => {
                return Err(Refusal::NotAPlace);
            }
            Gesture::Shoot { missile, at } => {
                self.stage.face(&id, at);
                self.missiles.push(Missile { look: missile, position, target: at, strike: None });
                self.events.push(Event::Swung(id));
            }
        }
        Ok(())
    }

    pub(crate) fn tick_missiles(&mut self) {
        let lands = |missile: &mut Missile| {
            let victim =
                missile.strike.as_ref().and_then(|strike| self.stage.actors.get(&strike.at));
            missile.target = victim.map_or(missile.target, |victim| victim.position);
            missile.position =
                missile.position.move_towards(missile.target, MISSILE_SPEED * TICK_SECONDS);
            missile.position == missile.target
        };
        for Missile { look, target, strike, .. } in
            Vec::from_iter(self.missiles.extract_if(.., lands))
        {
            self.events.push(Event::Landed { missile: look, at: target });
            strike.iter().for_each(|strike| self.land(strike));
        }
    }
}
