//! Every chance and rate by which people and creatures act.

use schemars::JsonSchema;
use serde::Deserialize;

/// How NPCs and creatures act. Distances are in pixels, and seconds are seconds of play.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Behaviour {
    /// How fast NPCs walk in their daily routine, in pixels a second.
    pub walk_speed: f32,
    /// The shortest and the longest pause between an NPC's strolls, in seconds.
    pub pause: (f32, f32),
    /// The chance that a patrolling NPC switches routes where two cross, from 0 to 1.
    pub switch_chance: f32,
    /// How much the chance of switching routes grows with each crossing that is not taken.
    pub switch_growth: f32,
    /// How far a calm guard sees, in pixels.
    pub sight: f32,
    /// The whole width of a guard's view, in degrees.
    pub cone: f32,
    /// How many seconds a calm guard takes to be sure of someone at the edge of sight.
    pub notice_seconds: f32,
    /// The distance within which an alert guard's shout brings other guards, in pixels.
    pub shout: f32,
    /// How long a guard's search lasts, in seconds.
    pub search_seconds: f32,
    /// How many times a minute a calm guard is spooked, on average.
    pub spook_rate: f32,
    /// How far a spooked guard turns aside at most, in degrees.
    pub spook_angle: f32,
    /// The shortest and the longest time that a spooked guard looks about, in seconds.
    pub spook_seconds: (f32, f32),
    /// The chance that a spooked guard turns back, from 0 to 1.
    pub reverse_chance: f32,
    /// What an alert adds to the alerted guard's own anxiety, which is from 0 to 1.
    pub own_anxiety: f32,
    /// What an alert adds to the anxiety that all guards share, which is from 0 to 1.
    pub shared_anxiety: f32,
    /// The game hours in which anxiety fades by half.
    pub half_life: f32,
    /// The share by which full anxiety sharpens sight, quickens the pace, shortens waits and spooks more.
    pub wariness: f32,
    /// The anxiety, from 0 to 1, at which guards take their wary routes.
    pub wary_above: f32,
    /// The anxiety, from 0 to 1, at which guards leave their routes to search.
    pub search_above: f32,
    /// How many times a minute a guard with anxiety over `search_above` sets off to search.
    pub search_rate: f32,
    /// The distance at which a creature notices the party, in pixels.
    pub creature_sight: f32,
    /// The distance at which a creature that can see the party joins a fight, in pixels.
    pub join_range: f32,
    /// How far away the party must be for a foe to give up the chase, in pixels.
    pub give_up: f32,
    /// The hit points that come back in a game hour, outside a fight.
    pub healing: f32,
    /// How far round the party Find Traps reaches, in pixels.
    pub trap_range: f32,
}

impl Default for Behaviour {
    fn default() -> Self {
        Self {
            walk_speed: 55.0,
            pause: (2.0, 7.0),
            switch_chance: 0.2,
            switch_growth: 0.2,
            sight: 250.0,
            cone: 70.0,
            notice_seconds: 1.8,
            shout: 420.0,
            search_seconds: 12.0,
            spook_rate: 0.8,
            spook_angle: 100.0,
            spook_seconds: (2.0, 5.0),
            reverse_chance: 0.3,
            own_anxiety: 0.35,
            shared_anxiety: 0.2,
            half_life: 6.0,
            wariness: 0.4,
            wary_above: 0.35,
            search_above: 0.7,
            search_rate: 2.0,
            creature_sight: 260.0,
            join_range: 450.0,
            give_up: 750.0,
            healing: 12.0,
            trap_range: 300.0,
        }
    }
}
