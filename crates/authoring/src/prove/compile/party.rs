//! Who is in the party, and what it carries.

use super::builder::Builder;
use crate::prove::{
    action::PlayerAction,
    model::{Board, Change, Fact, Goal, Label, Next, Number, Step, Test, step},
};
use rushlight_content::{Campaign, ItemId, Kind, Name, NpcId, RegionId};
use rushlight_sim::rules::companions;

pub(super) fn has(builder: &mut Builder, npc: &NpcId) -> Test {
    if builder.cast.companions.contains(npc) {
        builder.is_set(Fact::InParty(npc.clone()))
    } else {
        Test::FALSE
    }
}

pub(super) fn has_anyone(builder: &mut Builder) -> Test {
    Test::any(builder.cast.companions.clone().iter().map(|npc| has(builder, npc)))
}

fn is_full(builder: &mut Builder) -> Test {
    let places = builder.campaign.settings().rules.party_size - 1;
    if builder.cast.companions.len() <= places && places > 0 {
        // With everyone in it there is nobody left to ask.
        return Test::FALSE;
    }
    let members = builder.cast.companions.clone().into_iter();
    let count = members.fold(Number::Constant(0), |sum, npc| {
        sum.plus(Number::Fact(builder.fact(Fact::InParty(npc))))
    });
    Test::reaches(count, Number::Constant(places as i64))
}

pub(super) fn recruit(builder: &mut Builder, npc: &NpcId) -> Vec<Step> {
    builder.cast.companions.insert(npc.clone());
    let is_out = has(builder, npc).not();
    let has_no_room = is_full(builder);
    let mut steps = vec![builder.set(Fact::Grudge(npc.clone()), 0)];
    let mut waits = Vec::new();
    if companions::can_be_swapped(builder.campaign, npc) {
        waits.push(builder.mark(Fact::OnCall(npc.clone())));
    } else {
        steps.push(Step::Need(is_out.clone().and(has_no_room.clone()).not()));
    }
    let mut joins =
        vec![builder.mark(Fact::InParty(npc.clone())), builder.set(Fact::OnCall(npc.clone()), 0)];
    joins.extend(
        own_gear(builder.campaign, npc).into_iter().map(|item| builder.see(Goal::Item(item))),
    );
    steps.extend(step::when(is_out, step::branch(has_no_room, waits, joins)));
    steps
}

pub(super) fn dismiss(builder: &mut Builder, npc: &NpcId) -> Vec<Step> {
    let is_in = has(builder, npc);
    if is_in == Test::FALSE {
        return Vec::new();
    }
    let mut leaves = vec![builder.set(Fact::InParty(npc.clone()), 0)];
    if let Some(companion) = builder.campaign.npc(npc).and_then(|npc| npc.companion.as_ref())
        && let Some(region) = &companion.waits_in
    {
        leaves.push(post(builder, npc, region, companion.marker.clone()));
    }
    [vec![builder.set(Fact::OnCall(npc.clone()), 0)], step::when(is_in, leaves)].concat()
}

/// Puts an NPC at a place other than their own.
pub(super) fn post(
    builder: &mut Builder,
    npc: &NpcId,
    region: &RegionId,
    marker: Option<String>,
) -> Step {
    let posts = builder.cast.posts.entry(npc.clone()).or_default();
    let (index, _) = posts.insert_full((region.clone(), marker));
    builder.set(Fact::Whereabouts(npc.clone()), index as i64 + 1)
}

/// How many of an item the party carries or wears.
pub(super) fn count(builder: &mut Builder, item: &ItemId) -> Number {
    let mut count = Number::Fact(builder.fact(Fact::Pack(item.clone())));
    for npc in owners(builder, item) {
        let is_in = Number::Fact(builder.fact(Fact::InParty(npc.clone())));
        count =
            count.plus(is_in.times(Number::Fact(builder.fact(Fact::OwnGear(npc, item.clone())))));
    }
    count
}

pub(super) fn give(builder: &mut Builder, item: &ItemId, amount: Number) -> Vec<Step> {
    let mut steps = vec![builder.see(Goal::Item(item.clone()))];
    steps.extend(add(builder, Fact::Pack(item.clone()), amount));
    steps
}

/// Takes as many as there are: from the pack first, and then off the companions' backs.
pub(super) fn take(builder: &mut Builder, item: &ItemId, amount: Number) -> Vec<Step> {
    let pack = builder.fact(Fact::Pack(item.clone()));
    let mut steps = Vec::new();
    for npc in owners(builder, item) {
        let is_short = Test::reaches(Number::Fact(pack), amount.clone()).not();
        let (wears_it, take_off) = take_off(builder, &npc, item);
        steps.extend(step::when(wears_it.and(is_short), take_off));
    }
    steps.extend(add(builder, Fact::Pack(item.clone()), amount.negated()));
    steps
}

/// Adds to an amount, or takes from it as much as there is.
pub(super) fn add(builder: &mut Builder, fact: Fact, amount: Number) -> Vec<Step> {
    match amount {
        Number::Constant(amount) => builder.add(fact, amount),
        computed => vec![Step::Change(builder.fact(fact), Change::Add(computed))],
    }
}

/// Adds the moves that swap companions, and that take their own gear off them or give it back.
/// `may_wear` is the test of an item's own condition.
pub(super) fn share_moves(builder: &mut Builder, may_wear: fn(&mut Builder, &ItemId) -> Test) {
    for npc in builder.cast.companions.clone() {
        let name = builder.npc_name(&npc);
        let share = |builder: &mut Builder, action, words: String, need, mut steps: Vec<Step>| {
            steps.push(Step::Go(Next::Stay));
            let label = Label::new(action, words).of_record(Name::new(Kind::Npc, &npc));
            builder.share(Board::ANY_TIME, label, need, steps);
        };
        for item in own_gear(builder.campaign, &npc) {
            let thing = builder.item_name(&item);
            let (wears_it, steps) = take_off(builder, &npc, &item);
            let action = PlayerAction::TakeOff { npc: npc.clone(), item: item.clone() };
            share(builder, action, format!("Take the {thing} off {name}"), wears_it, steps);

            let own = builder.fact(Fact::OwnGear(npc.clone(), item.clone()));
            let pack = builder.fact(Fact::Pack(item.clone()));
            let need = Test::all([
                has(builder, &npc),
                Test::is_set(own).not(),
                Test::is_set(pack),
                may_wear(builder, &item),
            ]);
            let action = PlayerAction::PutOn { npc: npc.clone(), item };
            share(
                builder,
                action,
                format!("Give {name} back the {thing}"),
                need,
                vec![Step::add(pack, -1), Step::mark(own)],
            );
        }
        if companions::can_be_swapped(builder.campaign, &npc) {
            let need = has(builder, &npc);
            let steps =
                [dismiss(builder, &npc), vec![builder.mark(Fact::OnCall(npc.clone()))]].concat();
            let action = PlayerAction::Swap { leaves: Some(npc.clone()), joins: None };
            share(builder, action, format!("Send {name} to wait"), need, steps);

            let is_on_call = builder.is_set(Fact::OnCall(npc.clone()));
            let need = Test::all([
                is_on_call,
                builder.is_set(Fact::Defeated(npc.clone())).not(),
                is_full(builder).not(),
            ]);
            let steps = vec![
                builder.mark(Fact::InParty(npc.clone())),
                builder.set(Fact::OnCall(npc.clone()), 0),
            ];
            let action = PlayerAction::Swap { leaves: None, joins: Some(npc.clone()) };
            share(builder, action, format!("Call {name} into the party"), need, steps);
        }
    }
}

/// Whether a companion is here and wears a piece of their own gear, and the steps that put it in the pack.
fn take_off(builder: &mut Builder, npc: &NpcId, item: &ItemId) -> (Test, Vec<Step>) {
    let own = builder.fact(Fact::OwnGear(npc.clone(), item.clone()));
    let pack = builder.fact(Fact::Pack(item.clone()));
    (has(builder, npc).and(Test::is_set(own)), vec![Step::set(own, 0), Step::add(pack, 1)])
}

/// The companions whose records give them this item.
fn owners(builder: &Builder, item: &ItemId) -> Vec<NpcId> {
    let companions = builder.cast.companions.iter();
    companions.filter(|npc| own_gear(builder.campaign, npc).contains(item)).cloned().collect()
}

fn own_gear(campaign: &Campaign, npc: &NpcId) -> Vec<ItemId> {
    let worn = campaign.npc(npc).into_iter().flat_map(|npc| npc.equipment.worn());
    worn.map(|(_, gear)| gear.id()).collect()
}
