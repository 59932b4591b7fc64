//! Keeps scenes in step with the world graph.

use crate::open_scenes::entry_at;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::{
    Editor,
    command::{Command, CommandContext, CommandGroup, CommandTrait},
    scene::{
        GameScene, Selection,
        commands::{
            ChangeSelectionCommand, GameSceneContext,
            graph::{AddNodeCommand, DeleteSubGraphCommand},
        },
    },
};
use glam::Vec3Swizzles;
use rushlight_authoring::{
    blockout::{Blockout, claim_scene, exit_place},
    session::EditSession,
};
use rushlight_content::{
    Changes, Connection, Document, Kind, Name, Problem, Region, RegionId, WorldFile,
};
use rushlight_game::{
    nodes::{Exit, RegionZone},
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
    builder.block_out(&Blockout::field())?;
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

/// Applies the world graph's unsaved edits to the scenes: renamed regions, and added or removed
/// connections. Open scenes are edited at once, and the changes to the others are returned.
pub(crate) fn follow_world(
    editor: &mut Editor,
    scenes: &Scenes,
    session: &EditSession,
) -> Result<Changes, Problem> {
    let mut closed = ClosedScenes { scenes, builders: BTreeMap::new(), changed: BTreeSet::new() };
    let mut renamed_in = BTreeSet::new();
    for (old, _) in session.region_renames() {
        renamed_in.extend(scenes.that_may_name(old)?);
    }
    for path in renamed_in.iter().filter(|path| entry_at(editor, path).is_none()) {
        closed.edit(path, |builder| {
            let mut has_changed = false;
            for (_, node) in builder.graph().pair_iter_mut() {
                has_changed |= follow_renames(node, session.region_renames());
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
            connection.from = renamed(&connection.from, session.region_renames());
            connection.to = renamed(&connection.to, session.region_renames());
        }
        follow_connections(editor, &mut closed, &before, session.world())?;
    }
    closed.into_changes()
}

/// What the region that was saved as `id` is called after `renames`.
pub(crate) fn renamed(id: &RegionId, renames: &[(String, String)]) -> RegionId {
    renames.iter().fold(id.as_str(), |id, (old, new)| if id == old { new } else { id }).into()
}

/// Applies `renames` to the Region Zones of the open scene at `path`. Returns whether any changed.
pub(crate) fn rename_open_zones(
    editor: &mut Editor,
    path: &Path,
    renames: &[(String, String)],
) -> bool {
    if renames.is_empty() {
        return false;
    }
    let open =
        entry_at(editor, path).and_then(|entry| entry.controller.downcast_ref::<GameScene>());
    let Some(open) = open else { return false };
    let mut steps = Vec::new();
    for (handle, node) in editor.engine.scenes[open.scene].graph.pair_iter() {
        if let Some(zone) = node.cast::<RegionZone>()
            && let mut copy = Node::new(zone.clone())
            && follow_renames(&mut copy, renames)
            && let Some(zone) = copy.cast::<RegionZone>()
        {
            steps.push(Command::new(SwapZoneRegion {
                zone: handle,
                region: (*zone.region).clone(),
            }));
        }
    }
    edit_open_scene(editor, path, steps)
}

fn follow_renames(node: &mut Node, renames: &[(String, String)]) -> bool {
    let mut has_changed = false;
    for (old, new) in renames {
        has_changed |= rename_in_node(node, &Name::new(Kind::Region, old), new);
    }
    has_changed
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
        match entry_at(editor, path).and_then(|entry| entry.controller.downcast_ref::<GameScene>())
        {
            Some(open) => {
                let steps = change
                    .commands(&editor.engine.scenes[open.scene].graph, open.scene_content_root);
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

    fn commands(&self, graph: &Graph, root: Handle<Node>) -> Vec<Command> {
        let (fresh, stale) = self.plan(graph, root);
        let additions = fresh
            .into_iter()
            .map(|node| Command::new(AddNodeCommand::new(node, Handle::NONE, false)));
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

/// Swaps a zone's region with `region`, so running it again undoes it.
#[derive(Debug)]
struct SwapZoneRegion {
    zone: Handle<Node>,
    region: String,
}

impl CommandTrait for SwapZoneRegion {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Follow a region's new id".to_owned()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        if let Some(zone) = graph[self.zone].cast_mut::<RegionZone>() {
            self.region = zone.region.set_value_and_mark_modified(std::mem::take(&mut self.region));
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}
