//! Finding traps, disarming them and walking into them.

use crate::{ActorId, Event, Object, ObjectKind, Visibility, World};
use rushlight_content::Effect;
use rushlight_nav::Shape;

/// An attempt to disarm that fails by more than this springs the trap.
const FUMBLE: i32 = 9;
const EXPERIENCE: u32 = 10;

impl World {
    /// The traps here that the party knows of, and whether each is still set.
    pub fn known_traps(&self) -> impl Iterator<Item = (&Object, bool)> {
        self.traps()
            .filter(|trap| self.story.found_traps.contains(&trap.key(&self.region)))
            .map(|trap| (trap, self.is_set(trap)))
    }

    pub(crate) fn find_traps(&mut self) {
        let range = self.campaign.settings().behaviour.trap_range;
        let is_near = |trap: &&Object| {
            self.party()
                .any(|member| Shape::rect(trap.footprint).distance_to(member.position) <= range)
        };
        // A trap in the dark is not given away.
        let is_lit =
            |trap: &&Object| self.visibility(trap.footprint.centre()) != Visibility::Unexplored;
        let hidden = self.traps().filter(|trap| {
            self.is_set(trap) && !self.story.found_traps.contains(&trap.key(&self.region))
        });
        let mut found = Vec::from_iter(hidden.filter(is_near).filter(is_lit).cloned());
        found.retain(|trap| self.attempt(trap.difficulty.0).1 >= 0);
        if found.is_empty() {
            self.log.narrate("The party finds no new traps.".to_owned());
        }
        for trap in found {
            self.story.found_traps.insert(trap.key(&self.region));
            self.log.narrate(format!("Found a trap: {}. Click it to disarm it.", trap.name));
            self.events.push(Event::TrapFound(trap.id));
        }
    }

    pub(crate) fn disarm(&mut self, trap: &Object) {
        let (expert, margin) = self.attempt(trap.difficulty.1);
        let name = &self.stage.actors[&expert].name;
        self.log.narrate(format!(
            "{name} {} the trap.",
            if margin >= 0 { "disarms" } else { "fails to disarm" }
        ));
        if margin >= 0 {
            self.story.used.insert(trap.key(&self.region));
            self.events.push(Event::TrapDisarmed(trap.id.clone()));
            self.cause(&[Effect::Experience(EXPERIENCE)]);
        } else if margin < -FUMBLE {
            self.spring(trap, expert);
        }
    }

    pub(crate) fn tick_traps(&mut self) {
        let victim = |trap: &Object| {
            self.party().find(|member| {
                trap.area.iter().any(|shape| shape.distance_to(member.position) == 0.0)
            })
        };
        let sprung = self
            .traps()
            .filter_map(|trap| Some((trap, victim(trap)?)))
            .find(|(trap, _)| self.is_set(trap));
        if let Some((trap, victim)) = sprung.map(|(trap, victim)| (trap.clone(), victim.id.clone()))
        {
            self.spring(&trap, victim);
        }
    }

    fn spring(&mut self, trap: &Object, victim: ActorId) {
        self.story.found_traps.insert(trap.key(&self.region));
        self.log
            .narrate(format!("{} springs a trap: {}.", self.stage.actors[&victim].name, trap.name));
        self.events.push(Event::TrapSprung(trap.id.clone()));
        self.halt_party();
        self.fight.victim = Some(victim);
        self.use_object(trap);
        self.fight.victim = None;
    }

    /// The best of the party tries. Returns who that is, and by how much they succeed.
    fn attempt(&mut self, difficulty: i32) -> (ActorId, i32) {
        let (mut dice, able) =
            (self.fight.dice.clone(), self.party().filter(|member| !member.is_down));
        let expert = able
            .filter_map(|member| Some((member.id.clone(), self.fighter(&member.id)?)))
            .max_by_key(|(_, fighter)| fighter.stats.traps);
        let outcome = expert.map_or((ActorId::Hero, -1), |(id, fighter)| {
            (id, self.customs.combat().trap(&fighter, difficulty, &mut |roll| dice.roll(roll)))
        });
        self.fight.dice = dice;
        outcome
    }

    fn traps(&self) -> impl Iterator<Item = &Object> {
        self.stage.layout.objects.iter().filter(|object| object.kind == ObjectKind::Trap)
    }

    fn is_set(&self, trap: &Object) -> bool {
        !self.story.used.contains(&trap.key(&self.region))
            && self.story.allows(self.rules(), &self.record_of(trap).when)
    }
}
