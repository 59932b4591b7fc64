//! The NPCs of the region that the hero is in, and how they pass the time.

use crate::{Actor, ActorId, TICK_SECONDS, World, dice::Dice};
use rushlight_content::Npc;
use rushlight_nav::{Grid, Vec2};
use std::ops::Range;

/// In pixels a second.
const STROLL_SPEED: f32 = 55.0;
const PAUSE_SECONDS: Range<f32> = 2.0..7.0;
/// The room left between those whom the scene gives no place, in pixels.
const SPACING: f32 = 60.0;
/// Turning by this each time spreads a spiral of places evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;

#[derive(Clone, Debug)]
pub(crate) struct Townsperson {
    pub(crate) actor: Actor,
    home: Vec2,
    wander: f32,
    pause_left: f32,
    dice: Dice,
}

impl Townsperson {
    /// Strolls to somewhere near home, waits, and strolls again.
    pub(crate) fn idle(&mut self, grid: &Grid) {
        if self.actor.is_moving() || !(self.wander > 0.0 && self.wander.is_finite()) {
            return;
        }
        self.pause_left -= TICK_SECONDS;
        if self.pause_left <= 0.0 {
            self.pause_left = self.dice.between(PAUSE_SECONDS);
            let path = grid
                .find_path(self.actor.position, self.home + self.dice.within_circle(self.wander));
            // A place just behind a wall is a long walk away.
            if path.length(self.actor.position) <= 2.0 * self.wander {
                self.actor.follow(path);
            }
        }
    }
}

impl World {
    /// Makes those present match the records: newcomers appear, the rest change or leave.
    pub(crate) fn muster(&mut self) {
        let campaign = self.campaign.clone();
        let lives_here = |npc: &Npc| npc.region == self.region;
        self.townsfolk.retain(|id, _| campaign.npc(id).is_some_and(lives_here));
        let residents: Vec<_> = campaign.npcs().filter(|npc| lives_here(npc)).collect();
        for npc in residents {
            if !self.townsfolk.contains_key(&npc.id) {
                self.townsfolk.insert(npc.id.clone(), self.newcomer(npc));
            }
            if let Some(Townsperson { actor, .. }) = self.townsfolk.get_mut(&npc.id) {
                actor.name.clone_from(&npc.name);
                actor.miniature.clone_from(&npc.miniature);
            }
        }
    }

    fn newcomer(&self, npc: &Npc) -> Townsperson {
        let post = self.layout.posts.iter().find(|post| post.npc == npc.id);
        let home = post.and_then(|post| self.grid.nearest_open(post.position));
        let home = home.unwrap_or_else(|| self.free_ground());
        let mut dice = Dice::new(self.seed, npc.id.as_str());
        Townsperson {
            actor: Actor::new(ActorId::Npc(npc.id.clone()), home, STROLL_SPEED),
            home,
            wander: post.map_or(0.0, |post| post.wander),
            pause_left: dice.between(PAUSE_SECONDS),
            dice,
        }
    }

    /// A place by the entrance, within walking reach of it, where nobody stands.
    fn free_ground(&self) -> Vec2 {
        let entrance = self.layout.entrance_or_middle();
        let first = self.townsfolk.len() + 1;
        let spiral = (first..first + 64).map(|turn| {
            entrance + Vec2::from_angle(turn as f32 * GOLDEN_ANGLE) * SPACING * (turn as f32).sqrt()
        });
        let mut places =
            spiral.filter_map(|place| self.grid.find_path(entrance, place).points.pop());
        let is_free = |place: &Vec2| {
            self.actors().all(|actor| actor.position.distance(*place) >= SPACING * 0.7)
        };
        places.find(is_free).unwrap_or(self.hero.position)
    }
}
