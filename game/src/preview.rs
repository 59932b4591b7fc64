//! Shows a scene that is being edited as the game would draw it.

pub use crate::{render::Picture, view::block_picture};

use crate::{
    render::Painter,
    units,
    view::{Figures, FogTexture, Scenery, Shading, Showing, Standing, draw_ghost, veil},
};
use fyrox::{
    core::pool::Handle,
    graphics::error::FrameworkError,
    renderer::SceneRenderPassContext,
    scene::{graph::Graph, node::Node},
};
use glam::{Affine2, Vec2};
use rushlight_content::{AssetPath, Campaign, Equipment};
use rushlight_miniatures::{Body, ModelCache, Motion};
use rushlight_nav::Rect;
use rushlight_sim::{ActorId, Layout};
use std::path::Path;

/// The opacity of someone who has no node.
const FAINT: f32 = 0.7;

/// Draws scenes, with a resting miniature wherever someone will stand.
pub struct Preview {
    scenery: Scenery,
    models: ModelCache,
    painter: Option<Painter>,
}

impl Preview {
    /// Creates a preview for the campaign in the folder `root`.
    pub fn new(root: &Path) -> Self {
        Self { scenery: Scenery::default(), models: ModelCache::new(root), painter: None }
    }

    /// The model cache, so that the caller can drop the models whose files have changed.
    pub fn models(&mut self) -> &mut ModelCache {
        &mut self.models
    }

    /// Draws the part inside `view` of the nodes under `root`, whose layout is `layout`. Those who are `unplaced`
    /// have no node, and are drawn faintly.
    pub fn picture(
        &mut self,
        (graph, root): (&Graph, Handle<Node>),
        layout: &Layout,
        unplaced: &[(ActorId, Vec2)],
        campaign: Option<&Campaign>,
        view: Rect,
    ) -> Picture {
        let mut picture = Picture::default();
        let mut shading = Shading::default();
        let showing = Showing { view, ..Showing::default() };
        let mut standing = self.scenery.draw(graph, root, &showing, &mut shading, &mut picture);
        if let Some(campaign) = campaign {
            let npcs =
                layout.npc_spawns.iter().map(|spawn| (ActorId::from(&spawn.npc), spawn.position));
            let creatures = layout
                .creature_spawns
                .iter()
                .map(|spawn| (ActorId::Creature(spawn.creature.clone(), 0), spawn.position));
            let placed = npcs.chain(creatures).chain(layout.entrance.map(|at| (ActorId::Hero, at)));
            let faint = unplaced.iter().cloned().map(|actor| (actor, FAINT));
            for ((id, feet), opacity) in placed.map(|actor| (actor, 1.0)).chain(faint) {
                let bare = Equipment::default();
                let (model, equipment) = looks(campaign, &id).unwrap_or((None, &bare));
                let body = Body { model, appearance: id.appearance(campaign) };
                let figure = self.models.figure(campaign, body, equipment, &Motion::default());
                standing.push(Figures::stand(campaign, body, figure, feet, opacity, &mut picture));
            }
        }
        veil::draw_over(&shading, view, &mut FogTexture::default(), &mut picture);
        Standing::draw_all(standing, &shading, &mut picture);
        picture
    }

    /// Adds a faint picture of a prefab, which `placement` puts on the map.
    pub fn add_ghost(prefab: &Graph, placement: Affine2, picture: &mut Picture) {
        draw_ghost(prefab, placement, picture);
    }

    /// Paints `picture` over the frame of a render pass, as its camera sees the map.
    pub fn paint(
        &mut self,
        context: &mut SceneRenderPassContext,
        picture: &mut Picture,
    ) -> Result<(), FrameworkError> {
        let painter = match &mut self.painter {
            Some(painter) => painter,
            empty => empty.insert(Painter::new(context.server)?),
        };
        let map_to_screen =
            context.observer.position.view_projection_matrix * units::map_to_engine();
        let frame = context.framebuffer;
        let viewport = context.observer.viewport;
        painter.paint(context, picture, frame, viewport, &map_to_screen)
    }
}

/// The model that someone's record gives them, and their gear.
fn looks<'a>(
    campaign: &'a Campaign,
    id: &ActorId,
) -> Option<(Option<&'a AssetPath>, &'a Equipment)> {
    match id {
        ActorId::Hero => {
            let hero = &campaign.settings().hero;
            Some((hero.miniature.as_ref(), &hero.equipment))
        }
        ActorId::Npc(id) => campaign.npc(id).map(|npc| (npc.figure(), &npc.equipment)),
        ActorId::Creature(kind, _) => campaign
            .creature(kind)
            .map(|creature| (creature.miniature.as_ref(), &creature.equipment)),
        ActorId::Node(_) => None,
    }
}
