//! Shows a scene that is being edited as the game would draw it.

pub use crate::render::Picture;

use crate::{
    render::Painter,
    units,
    view::{Figures, FogTexture, Scenery, Shading, Showing, Standing},
};
use fyrox::{
    core::pool::Handle,
    graphics::error::FrameworkError,
    renderer::SceneRenderPassContext,
    scene::{graph::Graph, node::Node},
};
use rushlight_content::{Campaign, Equipment};
use rushlight_miniatures::{ModelCache, Motion};
use rushlight_nav::Rect;
use rushlight_sim::Layout;
use std::path::Path;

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

    /// Draws the part inside `view` of the nodes under `root`, whose layout is `layout`.
    pub fn picture(
        &mut self,
        graph: &Graph,
        root: Handle<Node>,
        layout: &Layout,
        campaign: Option<&Campaign>,
        view: Rect,
    ) -> Picture {
        let mut picture = Picture::default();
        let mut shading = Shading::default();
        let showing = Showing { view, ..Showing::default() };
        let mut standing = self.scenery.draw(graph, root, &showing, &mut shading, &mut picture);
        if let Some(campaign) = campaign {
            let hero = &campaign.settings().hero;
            let bare = Equipment::default();
            let npcs = layout.npc_spawns.iter().map(|spawn| {
                let record = campaign.npc(&spawn.npc);
                (record.map_or((None, &bare), |npc| (npc.figure(), &npc.equipment)), spawn.position)
            });
            let creatures = layout.creature_spawns.iter().filter_map(|spawn| {
                let creature = campaign.creature(&spawn.creature)?;
                Some(((creature.miniature.as_ref(), &creature.equipment), spawn.position))
            });
            let hero = layout.entrance.map(|at| ((hero.miniature.as_ref(), &hero.equipment), at));
            for ((model, equipment), feet) in npcs.chain(creatures).chain(hero) {
                let figure = self.models.figure(campaign, model, equipment, &Motion::default());
                standing.push(Figures::stand(campaign, model, figure, feet, 1.0, &mut picture));
            }
        }
        shading.veil(view, &mut FogTexture::default(), &mut picture);
        Standing::draw_all(standing, &shading, &mut picture);
        picture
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
