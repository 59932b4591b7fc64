//! What each situation of a rated action means.

use crate::{
    combat::{
        combatants::{Combatant, opponents},
        encounter::Arena,
    },
    rules::{conditions, statuses},
};
use rushlight_content::Situation;

/// A fight, as one fighter sees it.
#[derive(Clone, Copy)]
pub(super) struct Moment<'a> {
    pub(super) arena: &'a Arena<'a>,
    pub(super) field: &'a [Combatant<'a>],
    pub(super) me: &'a Combatant<'a>,
}

impl Moment<'_> {
    /// `caught` is how many the action would work on.
    pub(super) fn holds(
        self,
        situation: &Situation,
        target: Option<&Combatant>,
        caught: usize,
    ) -> bool {
        let Self { arena, field, me } = self;
        let story = &arena.state.story;
        let stance_of = |one: &Combatant| arena.encounter.stances.get(&one.id);
        match situation {
            Situation::HealthBelow(share) => me.health.share() <= *share,
            Situation::TargetBelow(share) => {
                target.is_some_and(|target| target.health.share() <= *share)
            }
            Situation::Has(status) => statuses::has(story, &me.id, status),
            Situation::TargetHas(status) => {
                target.is_some_and(|target| statuses::has(story, &target.id, status))
            }
            Situation::TargetIsCasting => {
                target.and_then(stance_of).is_some_and(|stance| stance.casting.is_some())
            }
            Situation::FoeWithin(range) => {
                opponents(field, me).any(|foe| foe.position.distance(me.position) <= *range)
            }
            Situation::Alone => field
                .iter()
                .all(|other| other.side != me.side || other.id == me.id || !other.is_standing()),
            Situation::Catches(least) => caught >= *least as usize,
            Situation::After(seconds) => {
                stance_of(me).is_some_and(|stance| stance.seconds >= *seconds)
            }
            Situation::Story(condition) => conditions::holds(arena.rules, story, condition),
            Situation::Unless(inner) => !self.holds(inner, target, caught),
        }
    }
}
