//! Keeps scenes in step with the world graph.

use crate::{node_swap::NodeSwap, open_scenes::entry_at};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{Scene, graph::Graph, node::Node},
};
use fyroxed_base::{
    Editor,
    command::{Command, CommandGroup},
    scene::{
        GameScene, Selection,
        commands::{
            ChangeSelectionCommand,
            graph::{AddModelCommand, DeleteSubGraphCommand},
        },
    },
};
use glam::Vec3Swizzles;
use rushlight_authoring::{
    blockout::{Blockout, claim_scene, exit_place},
    session::EditSession,
};
use rushlight_content::{
    Changes, Connection, Document, Kind, Problem, Region, RegionId, Rename, WorldFile,
};
use rushlight_game::{
    nodes::{Exit, NodeKind},
    scene::{SceneBuilder, Scenes, layout, rename_in_node},
    units::to_engine,
};
use rushlight_sim::SceneNode;
use std::{
    collections::{BTreeMap, BTreeSet, btree_map::Entry},
    path::{Path, PathBuf},
};

/// Blocks out a scene for a region, with its exits, and names it in `world.ron`.
pub(crate) fn make(
    scenes: &Scenes,
    root: &Path,
    world: &WorldFile,
    region: &RegionId,
) -> Result<PathBuf, Problem> {
    let (path, mut changes) = claim_scene(root, region)?;
    let mut builder = SceneBuilder::new(scenes, path.as_str());
    let listed = world.regions.iter().find(|listed| listed.id == *region);
    builder.block_out(&Blockout::of_kind(listed.map(|listed| listed.kind).unwrap_or_default()))?;
    ExitChanges {
        world,
        region,
        added: connections_of(world, region).collect(),
        removed: Vec::new(),
    }
    .apply_to_file(&mut builder);
    builder.add_to(&mut changes)?;
    changes.commit(root)?;
    Ok(path.as_str().into())
}

/// Applies the data's unsaved edits to the scenes: renamed ids, and added or removed
/// connections. Open scenes are edited at once, and the changes to the others are returned.
pub(crate) fn follow_world(
    editor: &mut Editor,
    scenes: &Scenes,
    session: &EditSession,
) -> Result<Changes, Problem> {
    let mut closed = ClosedScenes { scenes, builders: BTreeMap::new(), changed: BTreeSet::new() };
    let mut renamed_in = BTreeSet::new();
    for rename in session.renames() {
        renamed_in.extend(scenes.that_may_name(&rename.from)?);
    }
    for path in renamed_in.iter().filter(|path| entry_at(editor, path).is_none()) {
        closed.edit(path, |builder| {
            let mut has_changed = false;
            for (_, node) in builder.graph().pair_iter_mut() {
                has_changed |= follow_renames(node, session.renames());
            }
            has_changed
        })?;
    }
    let stored = Document::open(session.root(), Path::new(WorldFile::PATH))
        .and_then(|file| file.read::<WorldFile>());
    if let Ok(mut before) = stored
        && session.unsaved().any(|file| file == Path::new(WorldFile::PATH))
    {
        before.name_connections();
        for connection in &mut before.connections {
            connection.id = renamed(Kind::Connection, connection.id.as_str(), session.renames());
            connection.from = renamed(Kind::Region, connection.from.as_str(), session.renames());
            connection.to = renamed(Kind::Region, connection.to.as_str(), session.renames());
        }
        follow_connections(editor, &mut closed, &before, session.world())?;
    }
    closed.into_changes()
}

/// What the id that was saved as `id` is after `renames`.
fn renamed<Id: for<'a> From<&'a str>>(kind: Kind, id: &str, renames: &[Rename]) -> Id {
    Rename::follow(renames, kind, id).into()
}

/// Applies `renames` to the nodes of the open scene at `path`. Returns whether any changed.
pub(crate) fn rename_in_open_scene(editor: &mut Editor, path: &Path, renames: &[Rename]) -> bool {
    let Some((scene, _)) = open_at(editor, path).filter(|_| !renames.is_empty()) else {
        return false;
    };
    let mut steps = Vec::new();
    for (handle, node) in editor.engine.scenes[scene].graph.pair_iter_mut() {
        if NodeKind::of(node).label().is_some() {
            let swap = NodeSwap::before(handle, node);
            if follow_renames(node, renames) {
                steps.push(Command::new(swap));
            }
        }
    }
    edit_open_scene(editor, path, steps)
}

fn follow_renames(node: &mut Node, renames: &[Rename]) -> bool {
    let mut has_changed = false;
    for rename in renames {
        has_changed |= rename_in_node(node, &rename.old_name(), &rename.to);
    }
    has_changed
}

/// The scene at `path` and the root of its content, if it is open.
fn open_at(editor: &Editor, path: &Path) -> Option<(Handle<Scene>, Handle<Node>)> {
    let open = entry_at(editor, path)?.controller.downcast_ref::<GameScene>()?;
    Some((open.scene, open.scene_content_root))
}

/// Adds an exit for each connection that is new since `before`, and removes those of deleted ones.
fn follow_connections(
    editor: &mut Editor,
    closed: &mut ClosedScenes,
    before: &WorldFile,
    world: &WorldFile,
) -> Result<(), Problem> {
    let old = ends(before);
    let new = ends(world);
    let regions: BTreeSet<_> = old.symmetric_difference(&new).map(|(region, _)| *region).collect();
    for region in world.regions.iter().filter(|region| regions.contains(&region.id)) {
        let Some(path) = scene_of(world, region).filter(|path| path.exists()) else { continue };
        let change = ExitChanges {
            world,
            region: &region.id,
            added: connections_of(world, &region.id)
                .filter(|connection| !old.contains(&(&region.id, connection.id.as_str())))
                .collect(),
            removed: connections_of(before, &region.id)
                .filter(|connection| !new.contains(&(&region.id, connection.id.as_str())))
                .collect(),
        };
        match open_at(editor, path) {
            Some((scene, root)) => {
                let steps = change.commands(&mut editor.engine.scenes[scene].graph, root);
                edit_open_scene(editor, path, steps);
            }
            None => closed.edit(path, |builder| change.apply_to_file(builder))?,
        }
    }
    Ok(())
}

/// The scene that a region plays in.
pub(crate) fn scene_of<'a>(world: &'a WorldFile, region: &'a Region) -> Option<&'a Path> {
    let host = world.regions.iter().find(|host| Some(&host.id) == region.inside.as_ref());
    Some(host.unwrap_or(region).scene.as_ref()?.as_ref())
}

/// Both ends of every connection, as pairs of a region and the connection's id.
fn ends(world: &WorldFile) -> BTreeSet<(&RegionId, &str)> {
    world
        .connections
        .iter()
        .flat_map(|connection| {
            [&connection.from, &connection.to].map(|end| (end, connection.id.as_str()))
        })
        .collect()
}

fn connections_of<'a>(
    world: &'a WorldFile,
    region: &'a RegionId,
) -> impl Iterator<Item = &'a Connection> {
    world
        .connections
        .iter()
        .filter(move |connection| connection.from == *region || connection.to == *region)
}

/// The connections whose exits must be added to, or removed from, one region's scene.
struct ExitChanges<'a> {
    world: &'a WorldFile,
    region: &'a RegionId,
    added: Vec<&'a Connection>,
    removed: Vec<&'a Connection>,
}

impl ExitChanges<'_> {
    /// The nodes to add, and those to remove.
    fn plan(&self, graph: &Graph, root: Handle<Node>) -> (Vec<Node>, Vec<Handle<Node>>) {
        let centre = |id: &RegionId| {
            let region = self.world.regions.iter().find(|region| region.id == *id);
            region.map(|region| region.centre.xz()).unwrap_or_default()
        };
        let mut layout = layout(graph, root);
        let mut fresh = Vec::new();
        for connection in &self.added {
            if layout.exits.iter().all(|(_, id, _)| *id != connection.id) {
                let mut exit = Exit::default();
                let place = exit_place(
                    &layout,
                    centre(connection.other_end(self.region)) - centre(self.region),
                );
                exit.connection = connection.id.to_string().into();
                exit.set_name(connection.id.as_str());
                exit.local_transform_mut().set_position(to_engine(place, 0.0));
                layout.exits.push((SceneNode::default(), connection.id.clone(), place));
                fresh.push(Node::new(exit));
            }
        }
        let has_gone = |exit: &Exit| {
            self.removed.iter().any(|connection| connection.id.as_str() == exit.connection.trim())
        };
        let stale = graph.traverse_iter(root).filter(|(_, node)| node.cast().is_some_and(has_gone));
        (fresh, stale.map(|(handle, _)| handle).collect())
    }

    /// Applies the changes to a scene that is not open. Returns whether there were any.
    fn apply_to_file(&self, builder: &mut SceneBuilder) -> bool {
        let root = builder.root();
        let graph = builder.graph();
        graph.update_hierarchical_data();
        let (fresh, stale) = self.plan(graph, root);
        let has_changed = !fresh.is_empty() || !stale.is_empty();
        for node in fresh {
            graph.add_node(node);
        }
        for handle in stale {
            graph.remove_node(handle);
        }
        has_changed
    }

    fn commands(&self, graph: &mut Graph, root: Handle<Node>) -> Vec<Command> {
        let (fresh, stale) = self.plan(graph, root);
        // The editor's own command for one node would move it to the origin.
        let additions = fresh.into_iter().map(|node| {
            let handle = graph.add_node(node);
            graph.link_nodes(handle, root);
            Command::new(AddModelCommand::new(graph.take_reserve_sub_graph(handle)))
        });
        additions
            .chain(stale.into_iter().map(|handle| Command::new(DeleteSubGraphCommand::new(handle))))
            .collect()
    }
}

/// Scenes that are not open, each loaded once however often it is edited.
struct ClosedScenes<'a> {
    scenes: &'a Scenes,
    builders: BTreeMap<PathBuf, SceneBuilder<'a>>,
    changed: BTreeSet<PathBuf>,
}

impl ClosedScenes<'_> {
    /// Runs `edit` on the scene at `path`. `edit` returns whether it changed anything.
    fn edit(
        &mut self,
        path: &Path,
        edit: impl FnOnce(&mut SceneBuilder) -> bool,
    ) -> Result<(), Problem> {
        let builder = match self.builders.entry(path.to_owned()) {
            Entry::Occupied(loaded) => loaded.into_mut(),
            Entry::Vacant(unloaded) => unloaded.insert(SceneBuilder::open(self.scenes, path)?),
        };
        if edit(builder) {
            self.changed.insert(path.to_owned());
        }
        Ok(())
    }

    fn into_changes(self) -> Result<Changes, Problem> {
        let mut changes = Changes::default();
        for (_, builder) in
            self.builders.into_iter().filter(|(path, _)| self.changed.contains(path))
        {
            builder.add_to(&mut changes)?;
        }
        Ok(changes)
    }
}

/// Runs `steps` as one undo step in the open scene at `path`. Returns whether it did.
fn edit_open_scene(editor: &mut Editor, path: &Path, mut steps: Vec<Command>) -> bool {
    if steps.is_empty() {
        return false;
    }
    let entry = editor.scenes.iter_mut().find(|entry| entry.path.as_deref() == Some(path));
    let Some(entry) = entry else { return false };
    steps.insert(0, Command::new(ChangeSelectionCommand::new(Selection::new_empty())));
    let command = Command::new(CommandGroup::from(steps));
    entry.controller.do_command(
        &mut entry.command_stack,
        command,
        &mut entry.selection,
        &mut editor.engine,
    );
    entry.has_unsaved_changes = true;
    true
}
