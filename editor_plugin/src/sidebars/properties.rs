//! The right sidebar: the selected node in a designer's words, and the records that it names.

use super::{
    fields::{FieldForm, first_paragraph, set_field, value_of},
    state::{Lines, SceneTab},
};
use crate::{
    panels::parts,
    ui::{Choice, FormCell, FormLine, Tone},
    viewport::{EditedScene, Stamp, Tool, is_group, is_own, pictures},
    workspace::{EditorRequest, Workspace},
};
use fyrox::{
    core::{pool::Handle, reflect::Reflect},
    graph::SceneGraph,
    scene::node::Node,
};
use rushlight_authoring::blockout::prefab;
use rushlight_authoring::session::{adding, figures};
use rushlight_content::{AssetPath, Kind, Name};
use rushlight_game::{
    nodes::{Atmosphere, FieldTag, NodeKind, Presence},
    units::{PIXELS_PER_UNIT, position},
};

/// The farthest from the map's corner that a node can be typed to stand, in pixels.
const FARTHEST: f32 = 100_000.0;

pub(super) fn lines(scene: &EditedScene, workspace: &Workspace) -> Lines {
    let form = FieldForm { graph: &scene.scene.graph, resources: scene.resources, workspace };
    let say = |words: String| FormLine::from(FormCell::text(words, Tone::Faded));
    match scene.selected[..] {
        [] => {
            let mut lines = vec![say("Nothing is selected.".to_owned())];
            if let Some((air, _)) =
                scene.own_nodes().find(|(_, node)| node.cast::<Atmosphere>().is_some())
            {
                lines.push(FormCell::text("The scene's light and fog", Tone::Accent).into());
                lines.extend(form.lines(air));
            }
            lines
        }
        [handle] => one(scene, &form, handle),
        _ => vec![say(format!("{} things are selected.", scene.selected.len()))],
    }
}

fn one(scene: &EditedScene, form: &FieldForm, handle: Handle<Node>) -> Lines {
    let node = &form.graph[handle];
    // A prefab's root only holds it together, and its fields are those of the first node within.
    let mut within = form.graph.traverse_iter(handle).take(if node.is_resource_instance_root() {
        usize::MAX
    } else {
        1
    });
    let subject = within.find(|(_, part)| NodeKind::of(part).label().is_some());
    let (kind, help) = match (subject, NodeKind::of(node)) {
        (Some((_, part)), _) => {
            (NodeKind::of(part).label().unwrap_or_default(), first_paragraph(Reflect::doc(part)))
        }
        (None, NodeKind::Sprite(_)) => ("Picture", String::new()),
        (None, _) if is_group(node) => ("Group", String::new()),
        (None, _) => ("One of Fyrox's own nodes", String::new()),
    };
    let name = FormCell::entry(node.name(), "", move |tab: &mut SceneTab, _, name| {
        let name = name.trim().to_owned();
        tab.tools.edit(move |scene| scene.change(handle, |node| node.set_name(name)));
    });
    let mut lines = vec![
        FormCell::text(kind, Tone::Accent).into(),
        FormCell::note(help).into(),
        FormLine::from(name).labelled(
            "called",
            "Its name in the scene, which players do not see",
            0,
        ),
    ];
    if let Some((subject, _)) = subject {
        lines.extend(form.lines(subject));
    }
    lines.extend(own_picture(scene, form.workspace, handle));
    lines.extend(placement(scene, handle));
    if let Some((subject, part)) = subject {
        part.fields_ref(&mut |fields| {
            for field in fields {
                if let (Some(FieldTag::Id(kind)), Some(id)) =
                    (FieldTag::parse(field.tag), value_of::<String>(field))
                {
                    lines.extend(record(
                        form.workspace,
                        subject,
                        field.name,
                        Name::new(kind, id.trim()),
                    ));
                }
            }
        });
    }
    lines
}

fn placement(scene: &EditedScene, handle: Handle<Node>) -> Lines {
    let graph = &scene.scene.graph;
    let node = &graph[handle];
    if handle == scene.root || !is_own(node) {
        return Vec::new();
    }
    let at = position(node).round();
    let coordinate = |axis: usize| {
        FormCell::number(at[axis], -FARTHEST..=FARTHEST, move |tab: &mut SceneTab, typed| {
            let mut to = at;
            to[axis] = typed;
            tab.tools.edit(move |scene| scene.move_to(handle, to));
        })
    };
    let mut lines = vec![FormLine::of([coordinate(0), coordinate(1)]).labelled(
        "position",
        "Pixels right and down from the map's corner",
        0,
    )];

    let scale = node.local_transform().scale().y.abs();
    let size = match NodeKind::of(node) {
        NodeKind::Sprite(_) => Some(("height", "In pixels. Its width follows", PIXELS_PER_UNIT)),
        NodeKind::Prop(_) | NodeKind::Object(_) => Some(("size", "In per cent", 100.0)),
        _ if node.is_resource_instance_root() => Some(("size", "In per cent", 100.0)),
        _ => None,
    };
    if let Some((label, help, unit)) = size.filter(|_| scale > 0.0) {
        let entry = FormCell::number(
            (scale * unit).round(),
            1.0..=FARTHEST,
            move |tab: &mut SceneTab, typed| {
                tab.tools.edit(move |scene| {
                    scene.change(handle, |node| resize(node, typed / unit / scale))
                });
            },
        );
        lines.push(FormLine::from(entry).labelled(label, help, 0));
    }

    let is_outside =
        |holder: Handle<Node>| graph.traverse_iter(handle).all(|(inner, _)| inner != holder);
    let holders = scene.own_nodes().filter(|&(holder, other)| {
        (holder == node.parent() || is_group(other) || other.cast::<Presence>().is_some())
            && is_outside(holder)
    });
    let label = |holder, other: &Node| {
        if holder == scene.root { "(the scene)".to_owned() } else { other.name_owned() }
    };
    let (holders, choices): (Vec<_>, _) =
        holders.map(|(holder, other)| (holder, Choice::from(label(holder, other)))).unzip();
    let chosen = holders.iter().position(|&holder| holder == node.parent());
    let group = FormCell::pick(choices, chosen, move |tab: &mut SceneTab, _, index| {
        let holder = holders[index];
        tab.tools.edit(move |scene| scene.move_under(handle, holder));
    });
    lines.push(FormLine::from(group).labelled(
        "group",
        "The group or the Presence that it is in",
        0,
    ));
    lines
}

fn resize(node: &mut Node, factor: f32) {
    let transform = node.local_transform_mut();
    let scale = **transform.scale();
    transform.set_scale((scale.xy() * factor).push(scale.z));
}

/// The tools for a picture, a prop or an object that is the scene's own, and no prefab.
fn own_picture(scene: &EditedScene, workspace: &Workspace, handle: Handle<Node>) -> Lines {
    let node = &scene.scene.graph[handle];
    let tool = |label, tool: Tool| {
        FormCell::button(label, move |tab: &mut SceneTab, _| tab.tools.choose(tool.clone()))
    };
    let blocker = Stamp::Node("Blocker");
    match NodeKind::of(node) {
        _ if node.resource().is_some() => Vec::new(),
        NodeKind::Sprite(_) => vec![tool("Draw what blocks", Tool::Place(blocker)).into()],
        NodeKind::Prop(_) | NodeKind::Object(_) if node.children().is_empty() => {
            let files = workspace.session.assets(AssetPath::PICTURES);
            let pick = FormCell::pick_name(files, "", move |tab: &mut SceneTab, _, file| {
                let file = file.to_owned();
                tab.tools
                    .try_edit(move |scene, _| pictures::show_under(scene, handle, file.as_ref()));
            });
            vec![FormLine::from(pick).labelled("picture", "What stands here", 0)]
        }
        NodeKind::Prop(_) | NodeKind::Object(_) => {
            let path = prefab(node.name());
            let keep = FormCell::button("Keep in the palette", move |_, workspace| {
                workspace.ask(EditorRequest::KeepAsPrefab(path.clone()))
            });
            let tools = [
                tool("Set its foot", Tool::Foot(handle)),
                tool("Draw what blocks", Tool::PlaceUnder(blocker, handle)),
            ];
            vec![FormLine::of(tools), keep.with_help("Saves it as a prefab, by its name").into()]
        }
        _ => Vec::new(),
    }
}

/// The form of the record that a field names, or else a button that makes one.
fn record(workspace: &Workspace, handle: Handle<Node>, field: &str, name: Name) -> Lines {
    let Some(record) = workspace.session.records().record(&name) else {
        let kind = name.kind;
        if matches!(kind, Kind::Region | Kind::Connection) {
            return Vec::new();
        }
        let field = field.to_owned();
        let new = FormCell::button(format!("New {kind} record"), move |tab: &mut SceneTab, _| {
            let field = field.clone();
            tab.tools.try_edit(move |scene, workspace| {
                add_record(scene, workspace, handle, &field, kind)
            });
        });
        return vec![new.into()];
    };
    let title = FormCell::text(format!("The {} {}", name.kind, name.id), Tone::Accent);
    let mut heading = vec![title];
    if name.kind == Kind::Npc {
        heading.push(parts::talk_button(&name.id));
    }
    heading.push(FormCell::button("Open", move |_, workspace| {
        workspace.ask(EditorRequest::Show(name.clone()))
    }));
    let gap = FormCell::note(" ").into();
    [gap, FormLine::of(heading)].into_iter().chain(parts::fields(workspace, &record)).collect()
}

/// Makes a record that is named after a node, and has one of the node's fields name it.
fn add_record(
    scene: &mut EditedScene,
    workspace: &mut Workspace,
    handle: Handle<Node>,
    field: &str,
    kind: Kind,
) -> Result<(), String> {
    let session = &mut workspace.session;
    let title = scene.scene.graph[handle].name_owned();
    let name = match kind {
        Kind::Npc | Kind::Creature => {
            let region = scene.region(session.world()).cloned();
            figures::add_figure(session, kind, &title, region.as_ref(), None)
        }
        _ => {
            let name = adding::free_name(session, kind, &title);
            adding::add(session, &name).map(|()| name)
        }
    };
    let name = name.map_err(|problem| problem.to_string())?;
    scene.change(handle, |node| set_field(node, field, name.id));
    Ok(())
}
