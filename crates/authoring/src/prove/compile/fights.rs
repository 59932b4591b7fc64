//! Fights with NPCs: who can be felled in one, and what that gives. `prove::odds` says whether the party can win.

use super::{
    builder::Builder,
    debts::Debts,
    foes::{self, Foe},
    people, presence,
    sites::SiteKey,
    spoils,
};
use crate::prove::{
    action::PlayerAction,
    model::{Debt, Fact, Fight, Label, Next, SiteId, SiteKind, Step, Test, step},
};
use rushlight_content::{Kind, Name, Npc, NpcId};
use rushlight_sim::{FloorPlan, party_speed};

/// Adds the moves of a fight with these NPCs. Whether each is really in it is the fact that the fight is owed.
pub(super) fn fight(builder: &mut Builder, site: SiteId, ids: &[NpcId], debts: Debts) {
    builder.describe(site, SiteKind::Waiting, Vec::new());
    // Any guard of the scene who sees the fight may join it.
    for npc in builder.campaign.npcs().filter(|npc| ids.contains(&npc.id) || npc.guard.is_some()) {
        offer_defeat(builder, site, ids, npc, debts.clone());
    }

    let mut steps =
        Vec::from_iter(ids.iter().map(|id| builder.set(Fact::Owed(Debt::Fight(id.clone())), 0)));
    steps.extend(builder.go_free(debts));
    let label = Label::new(PlayerAction::Leave, "Run from the fight")
        .of_record(Name::new(Kind::Npc, &ids[0]));
    let can_run = can_run(builder, ids);
    builder.offer(site, label, can_run, steps);
    if builder.odds.contains_key(&Fight::Npcs(ids.to_vec())) {
        builder.offer(
            site,
            Label::default(),
            Test::TRUE,
            vec![Step::Fall(true), Step::Go(Next::Room)],
        );
    }
}

fn offer_defeat(builder: &mut Builder, site: SiteId, ids: &[NpcId], npc: &Npc, mut debts: Debts) {
    let is_foe =
        |builder: &mut Builder, id: &NpcId| builder.is_set(Fact::Owed(Debt::Fight(id.clone())));
    let (can_be_fought, fight) = if ids.contains(&npc.id) {
        // The effects that followed the challenge may have taken them out of the scene.
        let is_here = presence::can_come_to_party(builder, npc);
        (is_foe(builder, &npc.id).and(is_here), Fight::Npcs(ids.to_vec()))
    } else {
        let is_on_watch = people::wherever_party_is(builder, |builder, scene| {
            foes::is_on_watch(builder, npc, scene)
        });
        (is_on_watch, Fight::Npcs(vec![npc.id.clone()]))
    };
    let need = can_be_fought.and(foes::can_be_beaten(builder, &fight, &npc.name));
    let label = foes::defeating(npc, fight);

    let mut felled = vec![builder.set(Fact::Owed(Debt::Fight(npc.id.clone())), 0)];
    felled.extend(spoils::of_npc(builder, npc, &mut debts));
    let others = ids.iter().filter(|id| **id != npc.id);
    let goes_on = Test::any(Vec::from_iter(others.map(|id| is_foe(builder, id))));
    let mut fights_on = Vec::new();
    if goes_on != Test::FALSE {
        fights_on = builder.go(SiteKey::Fight(ids.to_vec(), debts.clone()));
    }
    let won = spoils::of_victory(builder, None, debts.clone());
    let steps = [felled.clone(), step::branch(goes_on.clone(), fights_on, won)].concat();
    builder.offer(site, label.clone(), need.clone(), steps);

    let has_other = people::wherever_party_is(builder, |builder, scene| {
        foes::could_spoil_victory(builder, scene, Foe::Npc(&npc.id))
    });
    let steps = [felled, builder.go_free(debts)].concat();
    builder.offer(
        site,
        foes::leaving_another(label),
        Test::all([need, goes_on.not(), has_other]),
        steps,
    );
}

/// The party surely gets away where it is quicker than its foes and has the room, or has a way out.
fn can_run(builder: &mut Builder, ids: &[NpcId]) -> Test {
    let campaign = builder.campaign;
    let is_slower =
        |id| campaign.npc(id).is_none_or(|npc| npc.stats.chasing_speed() < party_speed(campaign));
    let has_way_out = |plan: &FloorPlan| {
        let is_wide =
            plan.layout.bounds.size().min_element() > campaign.settings().behaviour.give_up;
        !plan.exits.is_empty() || is_wide && ids.iter().all(is_slower)
    };
    let is_cornered = people::wherever_party_is(builder, |builder, scene| {
        Test::Always(!has_way_out(&builder.plans[scene]))
    });
    let cause = format!("whether the party can run from {}", builder.npc_name(&ids[0]));
    is_cornered.not().or(builder.unknown(cause))
}
