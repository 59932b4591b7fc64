//! Shows a scene that is being edited as the game would draw it.

pub use crate::render::Picture;

use crate::{
    render::Painter,
    units,
    view::{Cast, Scenery, Standing},
};
use fyrox::{
    core::pool::Handle,
    graphics::error::FrameworkError,
    renderer::SceneRenderPassContext,
    scene::{graph::Graph, node::Node},
};
use rushlight_content::Campaign;
use rushlight_nav::Rect;
use rushlight_sim::Layout;
use std::path::Path;

/// Draws scenes, with a resting miniature wherever someone will stand.
pub struct Preview {
    scenery: Scenery,
    cast: Cast,
    painter: Option<Painter>,
}

impl Preview {
    /// For the campaign in the folder `root`.
    pub fn new(root: &Path) -> Self {
        Self { scenery: Scenery::default(), cast: Cast::new(root), painter: None }
    }

    /// What the nodes under `root`, whose layout is `layout`, show inside `view`.
    pub fn picture(
        &mut self,
        graph: &Graph,
        root: Handle<Node>,
        layout: &Layout,
        campaign: Option<&Campaign>,
        view: Rect,
    ) -> Picture {
        let mut picture = Picture::default();
        let mut standing = self.scenery.draw(graph, root, view, &mut picture);
        let hero = campaign.and_then(|campaign| campaign.settings().hero.miniature.as_ref());
        let npcs = layout.posts.iter().map(|post| {
            let record = campaign.and_then(|campaign| campaign.npc(&post.npc));
            (record.and_then(|npc| npc.miniature.as_ref()), post.position)
        });
        for (model, feet) in npcs.chain(layout.entrance.map(|entrance| (hero, entrance))) {
            standing.push(self.cast.pose(model, feet, &mut picture));
        }
        Standing::draw_all(standing, &mut picture);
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
        let (frame, viewport) = (context.framebuffer, context.observer.viewport);
        painter.paint(context, picture, frame, viewport, &map_to_screen)
    }
}
