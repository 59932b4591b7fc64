//! What can be wrong with a scene.

use super::{
    check_life,
    nodes::NpcSpawn,
    object::{SceneObject, SceneObjectKind},
    problem::LayoutProblem,
    reach::out_of_reach,
    scene_layout::Layout,
};
use crate::actor::ActorId;
use rushlight_content::{Campaign, Kind, Name, Problem, RegionId, did_you_mean};
use rushlight_nav::Zone;
use std::collections::{BTreeSet, HashSet};

/// What is wrong with `layout` and, given the data, with it as the scene of that region.
pub fn check_layout(layout: &Layout, region: Option<(&Campaign, &RegionId)>) -> Vec<LayoutProblem> {
    let mut problems = layout.check_alone();
    if let Some((campaign, region)) = region {
        problems.extend(layout.check_against(campaign, region));
    }
    problems
}

/// The two halves of [`check_layout`].
impl Layout {
    /// What is wrong with the layout whatever the data says. This searches for paths, and is the slow half.
    pub fn check_alone(&self) -> Vec<LayoutProblem> {
        let mut problems = Vec::new();
        check_ground(self, &mut problems);
        check_agents(self, &mut problems);
        for node in out_of_reach(self) {
            problems.push(LayoutProblem::warning(node, "it cannot be walked to"));
        }
        problems
    }

    /// Where the layout, as the scene of `region`, does not agree with the campaign's data.
    pub fn check_against(&self, campaign: &Campaign, region: &RegionId) -> Vec<LayoutProblem> {
        let mut problems = Vec::new();
        check_npcs(self, campaign, region, &mut problems);
        check_exits(self, campaign, region, &mut problems);
        check_zones(self, campaign, region, &mut problems);
        check_life::check(self, campaign, region, &mut problems);
        for group in &self.groups {
            if let Err(fault) = campaign.require(&Name::new(Kind::Object, &group.record)) {
                problems.push(LayoutProblem::error(&group.node, fault));
            } else if campaign.object(&group.record).is_some_and(|record| record.present.is_none())
            {
                problems.push(LayoutProblem::warning(
                    &group.node,
                    "its record has no `present`, so it is always there",
                ));
            }
        }
        for object in &self.objects {
            check_object(object, campaign, &mut problems);
        }
        problems
    }
}

/// A warning for each node that shows a player characters for which `is_lacking` holds.
pub fn check_layout_characters(
    layout: &Layout,
    is_lacking: impl Fn(char) -> bool,
) -> Vec<LayoutProblem> {
    let people = layout.npc_spawns.iter().map(|spawn| (&spawn.node, "", &spawn.words));
    let objects =
        layout.objects.iter().map(|object| (&object.node, object.name.as_str(), &object.words));
    let mut problems = Vec::new();
    for (node, label, words) in people.chain(objects) {
        let lines = words.iter().flat_map(|dialogue| dialogue.nodes.values());
        let replies = lines.clone().flat_map(|line| &line.replies).map(|reply| &reply.text);
        let shown = lines.map(|line| &line.text).chain(replies).flat_map(|text| text.chars());
        let lacking: BTreeSet<_> =
            shown.chain(label.chars()).filter(|&c| !c.is_ascii() && is_lacking(c)).collect();
        if !lacking.is_empty() {
            let Problem { message, help, .. } =
                Problem::in_file("", "").about_missing_glyphs(lacking.into_iter());
            problems.push(LayoutProblem::warning(node, message).with_help(help));
        }
    }
    problems
}

fn check_ground(layout: &Layout, problems: &mut Vec<LayoutProblem>) {
    if let Err(error) = layout.check_bounds() {
        problems.push(LayoutProblem::error(None, format!("the map cannot be used: {error}")));
    }
    for (node, spec) in &layout.nav_regions {
        if let Err(error) = spec.cells() {
            problems.push(LayoutProblem::error(node, error.to_string()));
        }
    }
    let (least, most) = Zone::COSTS.into_inner();
    for (node, Zone { cost, .. }) in &layout.terrain {
        if !Zone::COSTS.contains(cost) {
            let message = format!("a cost must be from {least} to {most}, but is {cost}");
            problems.push(LayoutProblem::error(node, message));
        }
    }
    // A tile map has a cost for every run of tiles.
    problems.dedup();
}

fn check_agents(layout: &Layout, problems: &mut Vec<LayoutProblem>) {
    for agent in &layout.agent_spawns {
        if let Some((name, value)) = agent.settings.fault() {
            problems
                .push(LayoutProblem::error(&agent.node, format!("the {name} cannot be {value}")));
        }
    }
    let grids = layout.walkable(|_| true).regions;
    let nodes = layout.agent_spawns.iter().filter(|agent| matches!(agent.actor, ActorId::Node(_)));
    let npcs = layout.npc_spawns.iter().map(|spawn| (&spawn.node, spawn.position));
    for (node, position) in nodes.map(|agent| (&agent.node, agent.position)).chain(npcs) {
        if !grids.is_empty() && !grids.iter().any(|grid| grid.area.contains(position)) {
            let message = "it is outside every nav region, and will be moved into one";
            problems.push(LayoutProblem::warning(node, message));
        }
    }
}

fn check_exits(
    layout: &Layout,
    campaign: &Campaign,
    region: &RegionId,
    problems: &mut Vec<LayoutProblem>,
) {
    let mut placed = HashSet::new();
    for (node, id, _) in &layout.exits {
        if let Err(fault) = campaign.require(&Name::new(Kind::Connection, id)) {
            problems.push(LayoutProblem::error(node, fault));
        }
        if let Some(connection) = campaign.connection(id)
            && [&connection.from, &connection.to].iter().all(|end| campaign.host_of(end) != region)
        {
            let message = format!("the connection `{id}` has no end in `{region}`");
            problems.push(LayoutProblem::warning(node, message));
        }
        if !placed.insert(id) {
            problems.push(LayoutProblem::error(
                node,
                format!("the connection `{id}` has an exit here already"),
            ));
        }
    }
}

fn check_zones(
    layout: &Layout,
    campaign: &Campaign,
    region: &RegionId,
    problems: &mut Vec<LayoutProblem>,
) {
    for (node, id, _) in &layout.regions {
        if id == region || campaign.host_of(id) != region {
            let unknown = campaign.find_region(id).err();
            let message =
                unknown.unwrap_or(format!("`{id}` is not `inside: \"{region}\"` in world.ron"));
            problems.push(LayoutProblem::error(node, message));
        }
    }
    for zone in campaign.zones_of(region) {
        if layout.regions.iter().all(|(_, id, _)| *id != zone.id) {
            let message =
                format!("`{}` is inside `{region}`, but no Region Zone here draws it", zone.id);
            problems.push(LayoutProblem::warning(None, message));
        }
    }
}

fn check_npcs(
    layout: &Layout,
    campaign: &Campaign,
    region: &RegionId,
    problems: &mut Vec<LayoutProblem>,
) {
    let mut placed = HashSet::new();
    for NpcSpawn { node, npc: id, wander, words, .. } in &layout.npc_spawns {
        let is_guest = campaign.region(region).is_some_and(|region| region.npcs.contains(id));
        match campaign.npc(id) {
            None if id.as_str().is_empty() => {
                problems.push(LayoutProblem::error(node, "no NPC is chosen"))
            }
            None => {
                let help = did_you_mean(id.as_str(), campaign.npcs().map(|npc| &npc.id));
                problems.push(
                    LayoutProblem::error(node, format!("unknown NPC `{id}`")).with_help(help),
                );
            }
            Some(npc) if !is_guest && npc.regions().all(|own| campaign.host_of(own) != region) => {
                let message =
                    format!("`{id}` lives in `{}`, so will not appear in `{region}`", npc.region);
                problems.push(LayoutProblem::warning(node, message));
            }
            Some(_) if !placed.insert(id) => {
                problems.push(LayoutProblem::error(node, format!("`{id}` is placed twice")));
            }
            Some(npc) => {
                if let (Some(dialogue), Some(_)) = (campaign.dialogue_of(npc), words) {
                    let message =
                        format!("the dialogue `{}` hides the text on this node", dialogue.id);
                    problems.push(LayoutProblem::warning(node, message));
                }
            }
        }
        if !(wander.is_finite() && *wander >= 0.0) {
            problems.push(LayoutProblem::error(
                node,
                format!("wander must be zero or more, but is {wander}"),
            ));
        }
    }
}

fn check_object(object: &SceneObject, campaign: &Campaign, problems: &mut Vec<LayoutProblem>) {
    let record = object.record.iter().map(|id| Name::new(Kind::Object, id));
    for name in record.chain(object.item.iter().map(|id| Name::new(Kind::Item, id))) {
        if let Err(fault) = campaign.require(&name) {
            problems.push(LayoutProblem::error(&object.node, fault));
        }
    }
    let is_blank = object.record.is_none() && object.item.is_none() && object.words.is_none();
    if is_blank && !matches!(object.kind, SceneObjectKind::Door | SceneObjectKind::Chest) {
        let message = "it has no record, item or text, so it does nothing";
        problems.push(LayoutProblem::warning(&object.node, message));
    }
}
