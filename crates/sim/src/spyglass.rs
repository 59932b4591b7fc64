//! Watching the next region from an exit.

use crate::{Beginning, Refusal, World};
use rushlight_content::ConnectionId;

impl World {
    /// The world to draw: this one or, through a spyglass, one that is set in the far region and has no party.
    pub fn shown(&self) -> &Self {
        self.glimpse.as_ref().map_or(self, |(_, far)| far)
    }

    /// The connection whose spyglass is being looked through.
    pub fn spying(&self) -> Option<&ConnectionId> {
        self.glimpse.as_ref().map(|(way, _)| way)
    }

    pub(crate) fn spy(&mut self, id: ConnectionId) -> Result<(), Refusal> {
        let offer =
            self.offer().filter(|(_, way)| way.id == id && way.spyglass && !self.is_fighting());
        let (exit, way) = offer.ok_or_else(|| {
            Refusal::NoWay("There is no spyglass to look through just now.".to_owned())
        })?;
        let beginning = Beginning {
            customs: self.customs.clone(),
            seed: self.seed,
            options: self.options.clone(),
            ..Beginning::default()
        };
        let region = self.campaign.host_of(way.other_end(&exit.region)).clone();
        let mut far = Self::bare(
            self.campaign.clone(),
            self.layouts.clone(),
            beginning,
            region,
            self.story.clone(),
            None,
        )
        .map_err(Refusal::NoScene)?;
        self.break_off();
        self.halt_party();
        // Counting down from the top keeps its scene's number apart from those of the scenes in play.
        (far.lives, far.is_glimpse, far.place.is_fogged, far.scenes_set) =
            (self.lives.clone(), true, false, u64::MAX - self.ticks);
        far.furnish();
        let landing = far.landing(&id).unwrap_or(far.stage.layout.entrance_or_middle());
        far.populate(landing);
        self.glimpse = Some((id, Box::new(far)));
        Ok(())
    }

    /// Those who were watched keep what became of them.
    pub(crate) fn lower_spyglass(&mut self) {
        if let Some((_, far)) = self.glimpse.take() {
            let Self { lives, plans, .. } = *far;
            self.lives.extend(
                lives
                    .into_iter()
                    .filter(|(id, _)| plans.contains_key(id) && !self.plans.contains_key(id)),
            );
        }
    }

    pub(crate) fn tick_spyglass(&mut self) {
        if let Some((_, far)) = &mut self.glimpse {
            (far.story.hours, far.ticks) = (self.story.hours, self.ticks);
            far.stage.tick();
            far.tick_lives();
            far.tick_guards();
        }
    }
}
