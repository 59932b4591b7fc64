//! What can be wrong with a scene.

use super::{Layout, Object, ObjectKind, Post, SceneNode};
use crate::ActorId;
use rushlight_content::{Campaign, Kind, Name, Problem, RegionId, Severity, did_you_mean};
use rushlight_nav::Zone;
use std::{
    collections::{BTreeSet, HashSet},
    fmt,
};

/// Something in a scene that cannot work, or does not agree with the campaign's data.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LayoutProblem {
    /// How much it matters.
    pub severity: Severity,
    /// The node at fault, unless it is the scene as a whole.
    pub node: Option<SceneNode>,
    /// The cause.
    pub message: String,
    /// What might mend it.
    pub help: Option<String>,
}

impl LayoutProblem {
    pub(super) fn error(node: &SceneNode, message: String) -> Self {
        Self { severity: Severity::Error, node: Some(node.clone()), message, help: None }
    }

    pub(super) fn warning(node: &SceneNode, message: String) -> Self {
        Self { severity: Severity::Warning, ..Self::error(node, message) }
    }
}

/// The node and the cause.
impl fmt::Display for LayoutProblem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.node.iter().try_for_each(|node| write!(formatter, "node \"{}\": ", node.name))?;
        formatter.write_str(&self.message)
    }
}

impl Layout {
    /// What is wrong with this, and, given the data, with it as the scene of that region.
    pub fn check(&self, region: Option<(&Campaign, &RegionId)>) -> Vec<LayoutProblem> {
        let mut problems = self.check_ground();
        problems.extend(self.check_movers());
        problems.extend(self.check_reach());
        if let Some((campaign, region)) = region {
            problems.extend(self.check_posts(campaign, region));
            problems.extend(self.check_ways(campaign, region));
            problems.extend(self.check_life(campaign, region));
            problems.extend(self.objects.iter().flat_map(|object| check_object(object, campaign)));
        }
        problems
    }

    /// A warning for each node that shows a player characters for which `is_lacking` holds.
    pub fn check_characters(&self, is_lacking: impl Fn(char) -> bool) -> Vec<LayoutProblem> {
        let people = self.posts.iter().map(|post| (&post.node, "", &post.words));
        let objects =
            self.objects.iter().map(|object| (&object.node, object.name.as_str(), &object.words));
        let mut problems = Vec::new();
        for (node, label, words) in people.chain(objects) {
            let lines = words.iter().flat_map(|tree| tree.nodes.values());
            let replies = lines.clone().flat_map(|line| &line.replies).map(|reply| &reply.text);
            let shown = lines.map(|line| &line.text).chain(replies).flat_map(|text| text.chars());
            let lacking: BTreeSet<_> =
                shown.chain(label.chars()).filter(|&c| !c.is_ascii() && is_lacking(c)).collect();
            if !lacking.is_empty() {
                let Problem { message, help, .. } =
                    Problem::in_file("", "").about_missing_glyphs(lacking.into_iter());
                problems.push(LayoutProblem { help, ..LayoutProblem::warning(node, message) });
            }
        }
        problems
    }

    fn check_ground(&self) -> Vec<LayoutProblem> {
        let bounds = self.check_bounds().err().map(|error| LayoutProblem {
            node: None,
            ..LayoutProblem::error(
                &SceneNode::default(),
                format!("the map cannot be used: {error}"),
            )
        });
        let regions = (self.nav_regions.iter()).filter_map(|(node, spec)| {
            Some(LayoutProblem::error(node, spec.cells().err()?.to_string()))
        });
        let mut zones: Vec<_> = (self.zones.iter())
            .filter(|(_, zone)| !Zone::COSTS.contains(&zone.cost))
            .map(|(node, Zone { cost, .. })| {
                let (least, most) = Zone::COSTS.into_inner();
                LayoutProblem::error(
                    node,
                    format!("a cost must be from {least} to {most}, but is {cost}"),
                )
            })
            .collect();
        // A tile map has a zone for every run of tiles.
        zones.dedup();
        bounds.into_iter().chain(regions).chain(zones).collect()
    }

    fn check_movers(&self) -> Vec<LayoutProblem> {
        let regions = self.walkable(|_| true).regions;
        let is_outside =
            |point| !regions.is_empty() && !regions.iter().any(|spec| spec.area.contains(point));
        let faults = self.movers.iter().filter_map(|mover| {
            let (name, value) = mover.settings.fault()?;
            Some(LayoutProblem::error(&mover.node, format!("the {name} cannot be {value}")))
        });
        let nodes = self.movers.iter().filter(|mover| matches!(mover.actor, ActorId::Node(_)));
        let strays = (nodes.map(|mover| (&mover.node, mover.position)))
            .chain(self.posts.iter().map(|post| (&post.node, post.position)))
            .filter(|&(_, position)| is_outside(position))
            .map(|(node, _)| {
                let message = "it is outside every nav region, and will be moved into one";
                LayoutProblem::warning(node, message.to_owned())
            });
        faults.chain(strays).collect()
    }

    fn check_ways(&self, campaign: &Campaign, region: &RegionId) -> Vec<LayoutProblem> {
        let exits = self.exits.iter().filter_map(|(node, id, _)| match campaign.connection(id) {
            None => Some(LayoutProblem::error(
                node,
                campaign.require(&Name::new(Kind::Connection, id)).err()?,
            )),
            Some(way) if [&way.from, &way.to].iter().any(|end| campaign.host_of(end) == region) => {
                None
            }
            Some(_) => Some(LayoutProblem::warning(
                node,
                format!("the connection `{id}` has no end in `{region}`"),
            )),
        });
        let mut placed = HashSet::new();
        let repeats =
            self.exits.iter().filter(|(_, id, _)| !placed.insert(id)).map(|(node, id, _)| {
                LayoutProblem::error(
                    node,
                    format!("the connection `{id}` has an exit here already"),
                )
            });
        let zones = self
            .regions
            .iter()
            .filter(|(_, id, _)| id == region || campaign.host_of(id) != region)
            .map(|(node, id, _)| {
                LayoutProblem::error(
                    node,
                    campaign.find_region(id).err().unwrap_or_else(|| {
                        format!("`{id}` is not `inside: \"{region}\"` in world.ron")
                    }),
                )
            });
        let undrawn = campaign
            .zones_of(region)
            .filter(|zone| self.regions.iter().all(|(_, id, _)| *id != zone.id))
            .map(|zone| LayoutProblem {
                node: None,
                ..LayoutProblem::warning(
                    &SceneNode::default(),
                    format!("`{}` is inside `{region}`, but no Region Zone here draws it", zone.id),
                )
            });
        exits.chain(repeats).chain(zones).chain(undrawn).collect()
    }

    fn check_posts(&self, campaign: &Campaign, region: &RegionId) -> Vec<LayoutProblem> {
        let (mut problems, mut placed) = (Vec::new(), HashSet::new());
        for Post { node, npc: id, wander, words, .. } in &self.posts {
            let fault = |message| LayoutProblem::error(node, message);
            match campaign.npc(id) {
                None if id.as_str().is_empty() => {
                    problems.push(fault("no NPC is chosen".to_owned()))
                }
                None => problems.push(LayoutProblem {
                    help: did_you_mean(id.as_str(), campaign.npcs().map(|npc| &npc.id)),
                    ..fault(format!("unknown NPC `{id}`"))
                }),
                Some(npc)
                    if npc.haunts().all(|haunt| campaign.host_of(haunt) != region)
                        && campaign
                            .region(region)
                            .is_none_or(|region| !region.npcs.contains(id)) =>
                {
                    problems.push(LayoutProblem::warning(
                        node,
                        format!(
                            "`{id}` lives in `{}`, so will not appear in `{region}`",
                            npc.region
                        ),
                    ))
                }
                Some(_) if !placed.insert(id) => {
                    problems.push(fault(format!("`{id}` is placed twice")))
                }
                Some(npc) => problems.extend(
                    campaign.dialogue_of(npc).filter(|_| words.is_some()).map(|tree| {
                        LayoutProblem::warning(
                            node,
                            format!("the dialogue `{}` hides the text on this node", tree.id),
                        )
                    }),
                ),
            }
            if !(wander.is_finite() && *wander >= 0.0) {
                problems.push(fault(format!("wander must be zero or more, but is {wander}")));
            }
        }
        problems
    }
}

fn check_object(object: &Object, campaign: &Campaign) -> Vec<LayoutProblem> {
    let names = (object.record.iter().map(|id| Name::new(Kind::Object, id)))
        .chain(object.item.iter().map(|id| Name::new(Kind::Item, id)));
    let unknown = names.filter_map(|name| {
        Some(LayoutProblem::error(&object.node, campaign.require(&name).err()?))
    });
    let is_blank = object.record.is_none() && object.item.is_none() && object.words.is_none();
    let is_useless = is_blank && !matches!(object.kind, ObjectKind::Door | ObjectKind::Chest);
    let useless = is_useless.then(|| {
        LayoutProblem::warning(
            &object.node,
            "it has no record, item or text, so it does nothing".to_owned(),
        )
    });
    unknown.chain(useless).collect()
}
