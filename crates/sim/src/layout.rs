//! Where things are in one scene, as plain data.

use rushlight_content::{Campaign, NpcId, RegionId, Severity, did_you_mean};
use rushlight_nav::{Grid, GridError, GridSpec, Rect, Shape, Vec2};
use std::collections::HashSet;

/// What a scene says, in map pixels.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Layout {
    /// The map's extent. The camera and every walker stay inside it.
    pub bounds: Rect,
    /// Whatever blocks feet.
    pub obstacles: Vec<Shape>,
    /// Where the hero begins. Without it, that is the middle of the map.
    pub entrance: Option<Vec2>,
    /// Where NPCs stand.
    pub posts: Vec<Post>,
}

/// The scene node that something came from, so that a problem can point at it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SceneNode {
    /// The name shown in the editor.
    pub name: String,
    /// The id that tells it from other nodes of that name.
    pub id: u128,
}

/// An NPC's place in a scene.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Post {
    /// The node that marks it.
    pub node: SceneNode,
    /// Who stands here.
    pub npc: NpcId,
    /// Where.
    pub position: Vec2,
    /// How far from there they stroll, in pixels.
    pub wander: f32,
}

/// Something in a scene that does not agree with the campaign's data.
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

/// Plain ground.
impl Default for Layout {
    fn default() -> Self {
        Self {
            bounds: Rect::new(Vec2::ZERO, Vec2::new(2560.0, 1440.0)),
            obstacles: Vec::new(),
            entrance: None,
            posts: Vec::new(),
        }
    }
}

impl Layout {
    /// The grid that walkers use here.
    pub fn grid(&self) -> Result<Grid, GridError> {
        let mut spec = GridSpec::new(self.bounds);
        (spec.cell_size, spec.radius) = (20.0, 14.0);
        Grid::new(&spec, &self.obstacles)
    }

    /// What is wrong with this as the scene of `region`.
    pub fn check(&self, campaign: &Campaign, region: &RegionId) -> Vec<LayoutProblem> {
        let mut problems = Vec::new();
        if let Err(error) = self.grid() {
            problems.push(LayoutProblem::error(None, format!("the map cannot be walked: {error}")));
        }
        let mut placed = HashSet::new();
        for post in &self.posts {
            let Post { node, npc: id, wander, .. } = post;
            let fault = |message| LayoutProblem::error(Some(node), message);
            match campaign.npc(id) {
                None => problems.push(LayoutProblem {
                    help: did_you_mean(id.as_str(), campaign.npcs().map(|npc| &npc.id)),
                    ..fault(format!("unknown NPC `{id}`"))
                }),
                Some(npc) if npc.region != *region => problems.push(LayoutProblem {
                    severity: Severity::Warning,
                    ..fault(format!(
                        "`{id}` lives in `{}`, so will not appear in `{region}`",
                        npc.region
                    ))
                }),
                Some(_) if !placed.insert(id) => {
                    problems.push(fault(format!("`{id}` is placed twice")))
                }
                Some(_) => {}
            }
            if !(wander.is_finite() && *wander >= 0.0) {
                problems.push(fault(format!("wander must be zero or more, but is {wander}")));
            }
        }
        problems
    }

    pub(crate) fn entrance_or_middle(&self) -> Vec2 {
        self.entrance.unwrap_or(self.bounds.centre())
    }
}

impl LayoutProblem {
    fn error(node: Option<&SceneNode>, message: String) -> Self {
        Self { severity: Severity::Error, node: node.cloned(), message, help: None }
    }
}
