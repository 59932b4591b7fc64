//! What felling a foe and winning a fight give.

use super::{builder::Builder, debts::Debts, effects, people};
use crate::prove::model::{Fact, Step, Test, step};
use rushlight_content::{Effect, Npc, RegionId, Stats};

pub(super) fn of_npc(builder: &mut Builder, npc: &Npc, debts: &mut Debts) -> Vec<Step> {
    [vec![builder.mark(Fact::Defeated(npc.id.clone()))], of_fighter(builder, &npc.stats, debts)]
        .concat()
}

pub(super) fn of_fighter(builder: &mut Builder, stats: &Stats, debts: &mut Debts) -> Vec<Step> {
    let mut steps = effects::attempt(builder, &[Effect::Experience(stats.experience)], debts);
    for row in stats.loot.iter().filter(|row| row.chance > 0.0) {
        let before = debts.clone();
        let found = effects::attempt(builder, &row.effects, debts);
        if row.chance >= 1.0 {
            steps.extend(found);
        } else {
            steps.push(Step::Luck(vec![Vec::new(), found]));
            *debts = before.either(debts);
        }
    }
    steps
}

/// The `on_victory` of the zone and then of the scene, wherever the party is unless it is known to be in `region`.
pub(super) fn of_victory(
    builder: &mut Builder,
    region: Option<&RegionId>,
    mut debts: Debts,
) -> Vec<Step> {
    let campaign = builder.campaign;
    let (zones, scenes): (Vec<_>, Vec<_>) = campaign
        .regions()
        .filter(|region| !region.on_victory.is_empty())
        .partition(|region| region.inside.is_some());
    let mut steps = Vec::new();
    for record in zones.into_iter().chain(scenes) {
        let is_here = match region {
            Some(region) if *region == record.id || *campaign.host_of(region) == record.id => {
                Test::TRUE
            }
            Some(_) => continue,
            None => people::party_is_in(builder, &record.id),
        };
        let before = debts.clone();
        steps
            .extend(step::when(is_here, effects::attempt(builder, &record.on_victory, &mut debts)));
        debts = before.either(&debts);
    }
    [steps, builder.go_free(debts)].concat()
}
