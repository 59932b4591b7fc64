//! Where the party and each NPC are.

use super::{builder::Builder, party};
use crate::prove::model::{Fact, Hours, Test};
use rushlight_content::{Npc, RegionId};

/// The test that the party is in a region, or in a zone of it.
pub(super) fn party_is_in(builder: &mut Builder, region: &RegionId) -> Test {
    let here = builder.fact(Fact::Region);
    let regions = builder.campaign.regions_in_scene(region);
    Test::any(regions.map(|region| Test::equals(here, builder.region_number(&region.id))))
}

/// The test that `test` makes of the scene that the party is in, whichever that is.
pub(super) fn wherever_party_is(
    builder: &mut Builder,
    test: impl Fn(&mut Builder, &RegionId) -> Test,
) -> Test {
    Test::any(builder.plans.keys().map(|scene| match test(builder, scene) {
        Test::Always(false) => Test::FALSE,
        holds => party_is_in(builder, scene).and(holds),
    }))
}

/// The test that the story has an NPC in a region, or in a zone of it.
pub(super) fn is_in(builder: &mut Builder, npc: &Npc, wanted: &RegionId) -> Test {
    let campaign = builder.campaign;
    let is_within = |region: &RegionId| region == wanted || campaign.host_of(region) == wanted;
    let mut by_schedule = Test::Always(npc.schedule.is_empty() && is_within(&npc.region));
    for (entry, next) in npc.schedule.iter().zip(npc.schedule.iter().cycle().skip(1)) {
        if is_within(entry.region.as_ref().unwrap_or(&npc.region)) {
            let hours = if entry.hour == next.hour { None } else { Some((entry.hour, next.hour)) };
            by_schedule = by_schedule.or(during(hours));
        }
    }
    let mut by_themselves = is_at_home(builder, npc).and(by_schedule);
    for (region, _, is_there) in posts(builder, npc) {
        by_themselves = by_themselves.or(Test::Always(is_within(&region)).and(is_there));
    }
    let is_member = party::has(builder, &npc.id);
    let with_party =
        if is_member == Test::FALSE { Test::FALSE } else { party_is_in(builder, wanted) };
    is_member.clone().and(with_party).or(is_member.not().and(by_themselves))
}

/// The test that no effect has moved or removed an NPC.
pub(super) fn is_at_home(builder: &mut Builder, npc: &Npc) -> Test {
    Test::equals(builder.fact(Fact::Whereabouts(npc.id.clone())), 0)
}

/// Each region and marker that an NPC can be sent to, with the test that they are there.
pub(super) fn posts(builder: &mut Builder, npc: &Npc) -> Vec<(RegionId, Option<String>, Test)> {
    let whereabouts = builder.fact(Fact::Whereabouts(npc.id.clone()));
    let posts = builder.cast.posts.get(&npc.id).into_iter().flatten().cloned().zip(1..);
    posts
        .map(|((region, marker), number)| (region, marker, Test::equals(whereabouts, number)))
        .collect()
}

/// The test that it is between two hours, if there are any.
pub(super) fn during(hours: Option<(f32, f32)>) -> Test {
    hours.map_or(Test::TRUE, |(from, until)| Test::Hours(Hours::between(from, until)))
}
