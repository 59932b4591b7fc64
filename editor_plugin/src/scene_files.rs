//! Keeps scenes in step with the world graph.

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::{
    Editor,
    command::{Command, CommandGroup},
    message::Message,
    scene::{
        GameScene, Selection,
        commands::{
            ChangeSelectionCommand,
            graph::{AddNodeCommand, DeleteSubGraphCommand},
        },
    },
};
use glam::Vec3Swizzles;
use rushlight_authoring::blockout::{Blockout, claim_scene, exit_place};
use rushlight_content::{Connection, Problem, Region, RegionId, WorldFile};
use rushlight_game::{
    nodes::Exit,
    scene::{SceneBuilder, Scenes, layout},
    units::to_engine,
};
use rushlight_sim::SceneNode;
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

/// Blocks out a scene for a region, with its exits, and names it in `world.ron`.
pub(crate) fn make(
    scenes: &Scenes,
    root: &Path,
    world: &WorldFile,
    region: &RegionId,
) -> Result<PathBuf, Problem> {
    let (path, listing) = claim_scene(root, region)?;
    let mut builder = SceneBuilder::new(scenes, path.as_str());
    builder.block_out(&Blockout::field())?;
    change_file(
        builder,
        path.as_ref(),
        &Change { world, region, added: ways_of(world, region).collect(), removed: Vec::new() },
    )?;
    listing.save(root).map(|()| path.as_str().into())
}

/// Adds the exits of connections that `world` has and `before` had not, and takes out those of the ones that have gone.
pub(crate) fn follow_connections(
    editor: &mut Editor,
    scenes: &Scenes,
    before: &WorldFile,
    world: &WorldFile,
) -> Result<(), Problem> {
    let (old, new) = (ends(before), ends(world));
    let regions: BTreeSet<_> = old.symmetric_difference(&new).map(|(region, _)| *region).collect();
    for region in world.regions.iter().filter(|region| regions.contains(&region.id)) {
        let Some(path) = scene_of(world, region).filter(|path| path.exists()) else { continue };
        let change = Change {
            world,
            region: &region.id,
            added: ways_of(world, &region.id)
                .filter(|way| !old.contains(&(&region.id, way.id.as_str())))
                .collect(),
            removed: ways_of(before, &region.id)
                .filter(|way| !new.contains(&(&region.id, way.id.as_str())))
                .collect(),
        };
        if change_open_scene(editor, path, &change).is_none() {
            change_file(SceneBuilder::open(scenes, path)?, path, &change)?;
        }
    }
    Ok(())
}

/// The scene that a region plays in.
pub(crate) fn scene_of<'a>(world: &'a WorldFile, region: &'a Region) -> Option<&'a Path> {
    let host = world.regions.iter().find(|host| Some(&host.id) == region.inside.as_ref());
    Some(host.unwrap_or(region).scene.as_ref()?.as_ref())
}

fn ends(world: &WorldFile) -> BTreeSet<(&RegionId, &str)> {
    world
        .connections
        .iter()
        .flat_map(|way| [&way.from, &way.to].map(|end| (end, way.id.as_str())))
        .collect()
}

fn ways_of<'a>(world: &'a WorldFile, region: &'a RegionId) -> impl Iterator<Item = &'a Connection> {
    world.connections.iter().filter(move |way| way.from == *region || way.to == *region)
}

struct Change<'a> {
    world: &'a WorldFile,
    region: &'a RegionId,
    added: Vec<&'a Connection>,
    removed: Vec<&'a Connection>,
}

impl Change<'_> {
    /// The nodes to add, and those to remove.
    fn plan(&self, graph: &Graph, root: Handle<Node>) -> (Vec<Node>, Vec<Handle<Node>>) {
        let centre = |id: &RegionId| {
            self.world
                .regions
                .iter()
                .find(|region| region.id == *id)
                .map(|region| region.centre.xz())
                .unwrap_or_default()
        };
        let (mut layout, mut fresh) = (layout(graph, root), Vec::new());
        for way in &self.added {
            if layout.exits.iter().all(|(_, id, _)| *id != way.id) {
                let (mut exit, place) = (
                    Exit::default(),
                    exit_place(&layout, centre(way.other_end(self.region)) - centre(self.region)),
                );
                exit.connection = way.id.to_string().into();
                exit.set_name(way.id.as_str());
                exit.local_transform_mut().set_position(to_engine(place, 0.0));
                layout.exits.push((SceneNode::default(), way.id.clone(), place));
                fresh.push(Node::new(exit));
            }
        }
        let has_gone =
            |exit: &Exit| self.removed.iter().any(|way| way.id.as_str() == exit.connection.trim());
        (
            fresh,
            graph
                .traverse_iter(root)
                .filter(|(_, node)| node.cast().is_some_and(has_gone))
                .map(|(handle, _)| handle)
                .collect(),
        )
    }
}

fn change_file(mut builder: SceneBuilder, path: &Path, change: &Change) -> Result<(), Problem> {
    let (root, graph) = (builder.root(), builder.graph());
    graph.update_hierarchical_data();
    let (fresh, stale) = change.plan(graph, root);
    fresh.into_iter().for_each(|node| _ = graph.add_node(node));
    stale.into_iter().for_each(|handle| graph.remove_node(handle));
    builder
        .save()
        .map_err(|error| Problem::in_file(path, format!("cannot write the scene: {error}")))
}

/// As a step in that scene's own history. There is none if it is not open.
fn change_open_scene(editor: &mut Editor, path: &Path, change: &Change) -> Option<()> {
    let entry = editor.scenes.iter_mut().find(|entry| entry.path.as_deref() == Some(path))?;
    let open = entry.controller.downcast_ref::<GameScene>()?;
    let (fresh, stale) =
        change.plan(&editor.engine.scenes[open.scene].graph, open.scene_content_root);
    let steps = [Command::new(ChangeSelectionCommand::new(Selection::new_empty()))]
        .into_iter()
        .chain(
            fresh
                .into_iter()
                .map(|node| Command::new(AddNodeCommand::new(node, Handle::NONE, false))),
        )
        .chain(stale.into_iter().map(|handle| Command::new(DeleteSubGraphCommand::new(handle))));
    let command = Command::new(CommandGroup::from(Vec::from_iter(steps)));
    entry.controller.do_command(
        &mut entry.command_stack,
        command,
        &mut entry.selection,
        &mut editor.engine,
    );
    editor.message_sender.send(Message::SaveScene { id: entry.id, path: path.to_owned() });
    Some(())
}
