//! A node's own fields as lines of a form, read by reflection, each with its help and its default.

use super::state::{Lines, SceneTab};
use crate::{
    ui::{Choice, FormCell, FormLine, Tone},
    viewport::{load, new_node},
    workspace::Workspace,
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{
        algebra::Vector2,
        color::Color,
        pool::Handle,
        reflect::{FieldRef, Reflect},
    },
    graph::SceneGraph,
    resource::texture::TextureResource,
    scene::{graph::Graph, node::Node},
};
use rushlight_content::AssetPath;
use rushlight_game::nodes::{FieldTag, FogSetting, Marker, NodeKind, ObjectKind, Route, Walls};
use std::{ops::RangeInclusive, rc::Rc, str::FromStr};
use strum::VariantNames;

/// The bound on a number whose field states none.
const LARGE: f32 = 100_000.0;
const NONE: &str = "(none)";

/// What the lines of a node's fields are made from.
pub(super) struct FieldForm<'a> {
    pub(super) graph: &'a Graph,
    pub(super) resources: &'a ResourceManager,
    pub(super) workspace: &'a Workspace,
}

/// What a field's attributes say of its values.
struct Rules {
    tag: Option<FieldTag>,
    range: RangeInclusive<f32>,
}

type Setter<T> = Rc<dyn Fn(&mut SceneTab, T)>;

/// A type of value that a form can show and change.
trait Editable: Reflect + Clone + Default {
    fn cells(&self, form: &FieldForm, rules: &Rules, set: Setter<Self>) -> Vec<FormCell<SceneTab>>;

    /// The value in words, unless it is blank.
    fn words(&self) -> Option<String> {
        None
    }
}

impl FieldForm<'_> {
    pub(super) fn lines(&self, handle: Handle<Node>) -> Lines {
        let node = &self.graph[handle];
        let Some(usual) = NodeKind::of(node).label().and_then(new_node) else { return Vec::new() };
        let mut lines = Vec::new();
        node.fields_ref(&mut |fields| {
            for field in fields.iter().filter(|field| field.name != "base") {
                lines.extend(self.field(handle, field, &usual).into_iter().flatten());
            }
        });
        lines
    }

    /// The lines of one field, if it is of a type that can be edited. `usual` is a new node of its kind.
    fn field(&self, handle: Handle<Node>, field: &FieldRef, usual: &Node) -> Option<Lines> {
        if let Some(points) = value_of::<Vec<Vector2<f32>>>(field) {
            let words = format!("{}. Drag them in the scene.", points.len());
            let line =
                FormLine::from(FormCell::text(words, Tone::Faded)).labelled(field.name, "", 0);
            let help =
                "Drag the middle of a side for another corner, and right-click one to remove it.";
            return Some(vec![line, FormCell::note(help).into()]);
        }
        let attempts = [
            Self::one::<bool>,
            Self::one::<f32>,
            Self::one::<i32>,
            Self::one::<String>,
            Self::one::<Color>,
            Self::one::<Vector2<f32>>,
            Self::one::<Option<TextureResource>>,
            Self::one::<Handle<Node>>,
            Self::one::<FogSetting>,
            Self::one::<ObjectKind>,
            Self::one::<Walls>,
            Self::list::<f32>,
            Self::list::<String>,
            Self::list::<Option<TextureResource>>,
        ];
        attempts.into_iter().find_map(|attempt| attempt(self, handle, field, usual))
    }

    fn one<T: Editable>(
        &self,
        handle: Handle<Node>,
        field: &FieldRef,
        usual: &Node,
    ) -> Option<Lines> {
        let cells =
            value_of::<T>(field)?.cells(self, &Rules::of(field), setter(handle, field.name));
        let mut default = None;
        usual.fields_ref(&mut |fields| {
            let own = fields.iter().find(|own| own.name == field.name);
            default = own.and_then(|own| value_of::<T>(own)?.words());
        });
        let default = default.map(|words| format!(" Default: {words}.")).unwrap_or_default();
        let help = FormCell::note(first_paragraph(field.doc) + &default);
        Some(vec![FormLine::of(cells).labelled(&field.name.replace('_', " "), "", 0), help.into()])
    }

    fn list<T: Editable>(&self, handle: Handle<Node>, field: &FieldRef, _: &Node) -> Option<Lines> {
        let items = Rc::new(value_of::<Vec<T>>(field)?);
        let set_all = setter::<Vec<T>>(handle, field.name);
        // Puts `new` in place of `count` items from `index`.
        let splice = |index: usize, count: usize| {
            let (items, set_all) = (items.clone(), set_all.clone());
            move |tab: &mut SceneTab, new: Option<T>| {
                let mut changed = items.to_vec();
                changed.splice(index..index + count, new);
                set_all(tab, changed);
            }
        };
        let push = splice(items.len(), 0);
        let add = FormCell::button("+", move |tab, _| push(tab, Some(T::default())));
        let mut lines = vec![FormLine::from(add).labelled(&field.name.replace('_', " "), "", 0)];
        for (index, item) in items.iter().enumerate() {
            let (replace, remove) = (splice(index, 1), splice(index, 1));
            let mut cells = item.cells(
                self,
                &Rules::of(field),
                Rc::new(move |tab, new| replace(tab, Some(new))),
            );
            cells.push(FormCell::button("x", move |tab, _| remove(tab, None)));
            lines.push(FormLine::of(cells).labelled(&(index + 1).to_string(), "", 1));
        }
        lines.push(FormCell::note(first_paragraph(field.doc)).into());
        Some(lines)
    }

    fn names_of(&self, is_wanted: impl Fn(&Node) -> bool) -> Vec<String> {
        self.graph
            .linear_iter()
            .filter(|node| is_wanted(node))
            .map(|node| node.name_owned())
            .collect()
    }
}

impl Rules {
    fn of(field: &FieldRef) -> Self {
        let least = field.min_value.map_or(-LARGE, |least| least as f32);
        let most = field.max_value.map_or(LARGE, |most| most as f32);
        Self { tag: FieldTag::parse(field.tag), range: least..=most }
    }
}

pub(super) fn value_of<T: Reflect + Clone>(field: &FieldRef) -> Option<T> {
    let mut value = None;
    field.value.field_value_as_reflect().as_any(&mut |any| value = any.downcast_ref().cloned());
    value
}

pub(super) fn set_field(node: &mut Node, name: &str, value: impl Reflect) {
    node.set_field(name, Box::new(value), &mut |_| {});
}

fn setter<T: Reflect>(handle: Handle<Node>, name: &str) -> Setter<T> {
    let name = name.to_owned();
    Rc::new(move |tab, value| {
        let name = name.clone();
        tab.tools.edit(move |scene| scene.change(handle, |node| set_field(node, &name, value)));
    })
}

/// The first paragraph of a doc comment, as one line of plain text.
pub(super) fn first_paragraph(doc: &str) -> String {
    let lines = doc.lines().map(str::trim).skip_while(|line| line.is_empty());
    Vec::from_iter(lines.take_while(|line| !line.is_empty())).join(" ").replace('`', "")
}

impl Editable for bool {
    fn cells(&self, _: &FieldForm, _: &Rules, set: Setter<Self>) -> Vec<FormCell<SceneTab>> {
        let is_on = *self;
        vec![FormCell::switch("", is_on, move |tab, _| set(tab, !is_on))]
    }

    fn words(&self) -> Option<String> {
        Some(if *self { "on" } else { "off" }.to_owned())
    }
}

impl Editable for f32 {
    fn cells(&self, _: &FieldForm, rules: &Rules, set: Setter<Self>) -> Vec<FormCell<SceneTab>> {
        vec![FormCell::number(*self, rules.range.clone(), move |tab, number| set(tab, number))]
    }

    fn words(&self) -> Option<String> {
        Some(self.to_string())
    }
}

impl Editable for i32 {
    fn cells(&self, form: &FieldForm, rules: &Rules, set: Setter<Self>) -> Vec<FormCell<SceneTab>> {
        (*self as f32).cells(
            form,
            rules,
            Rc::new(move |tab, number| set(tab, number.round() as i32)),
        )
    }

    fn words(&self) -> Option<String> {
        Some(self.to_string())
    }
}

impl Editable for Vector2<f32> {
    fn cells(&self, _: &FieldForm, _: &Rules, set: Setter<Self>) -> Vec<FormCell<SceneTab>> {
        let size = *self;
        let side = |axis: usize| {
            let set = set.clone();
            FormCell::number(size[axis], 1.0..=LARGE, move |tab, length| {
                let mut size = size;
                size[axis] = length;
                set(tab, size);
            })
        };
        vec![side(0), side(1)]
    }

    fn words(&self) -> Option<String> {
        Some(format!("{} by {}", self.x, self.y))
    }
}

impl Editable for String {
    fn cells(&self, form: &FieldForm, rules: &Rules, set: Setter<Self>) -> Vec<FormCell<SceneTab>> {
        let set =
            move |tab: &mut SceneTab, _: &mut Workspace, text: &str| set(tab, text.to_owned());
        let names = match rules.tag {
            Some(FieldTag::Id(kind)) => form.workspace.session.records().ids(kind, ""),
            Some(FieldTag::Route) => form.names_of(|node| node.cast::<Route>().is_some()),
            Some(FieldTag::Text) | None => return vec![FormCell::entry(self, "", set)],
        };
        vec![FormCell::pick_optional(names, NONE, self.trim(), set)]
    }
}

impl Editable for Color {
    fn cells(&self, _: &FieldForm, _: &Rules, set: Setter<Self>) -> Vec<FormCell<SceneTab>> {
        vec![FormCell::colour(*self, move |tab, colour| set(tab, colour))]
    }

    fn words(&self) -> Option<String> {
        let Self { r, g, b, .. } = self;
        Some(if *self == Self::WHITE {
            "white".to_owned()
        } else {
            format!("#{r:02x}{g:02x}{b:02x}")
        })
    }
}

impl Editable for Option<TextureResource> {
    fn cells(&self, form: &FieldForm, _: &Rules, set: Setter<Self>) -> Vec<FormCell<SceneTab>> {
        let path = self.as_ref().and_then(|texture| form.resources.resource_path(texture));
        let current = path.unwrap_or_default().to_string_lossy().replace('\\', "/");
        let resources = form.resources.clone();
        let pictures = form.workspace.session.assets(AssetPath::PICTURES);
        let pick = FormCell::pick_optional(
            pictures,
            NONE,
            &current,
            move |tab, workspace, path| match path {
                "" => set(tab, None),
                _ => match load(&resources, path.as_ref()) {
                    Ok(texture) => set(tab, Some(texture)),
                    Err(cause) => workspace.show_error(cause),
                },
            },
        );
        let preview =
            form.workspace.thumbnails.of(&current).map(|picture| FormCell::picture(picture, 36.0));
        preview.into_iter().chain([pick]).collect()
    }
}

impl Editable for Handle<Node> {
    fn cells(&self, form: &FieldForm, _: &Rules, set: Setter<Self>) -> Vec<FormCell<SceneTab>> {
        let markers = form
            .graph
            .pair_iter()
            .filter(|(handle, node)| handle == self || node.cast::<Marker>().is_some());
        let named = markers.map(|(handle, node)| (handle, Choice::from(node.name_owned())));
        let (handles, choices): (Vec<_>, _) =
            [(Self::NONE, NONE.to_owned().into())].into_iter().chain(named).unzip();
        let chosen = handles.iter().position(|handle| handle == self);
        vec![FormCell::pick(choices, chosen, move |tab, _, index| set(tab, handles[index]))]
    }
}

/// An enum of a node's, which is picked by the names of its variants.
trait Variants: Reflect + Clone + Default + VariantNames + FromStr + AsRef<str> {}

impl Variants for FogSetting {}
impl Variants for ObjectKind {}
impl Variants for Walls {}

impl<T: Variants> Editable for T {
    fn cells(&self, _: &FieldForm, _: &Rules, set: Setter<Self>) -> Vec<FormCell<SceneTab>> {
        let names = Self::VARIANTS.iter().map(|&name| name.to_owned()).collect();
        vec![FormCell::pick_name(names, self.as_ref(), move |tab, _, name| {
            if let Ok(variant) = name.parse() {
                set(tab, variant);
            }
        })]
    }

    fn words(&self) -> Option<String> {
        Some(self.as_ref().to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::{asset::io::FsResourceIo, core::task::TaskPool};
    use rushlight_authoring::session::EditSession;
    use rushlight_game::nodes::one_of_each;
    use std::sync::Arc;

    #[test]
    fn every_field_of_every_kind_of_node_has_a_control_and_help() {
        let resources = ResourceManager::new(Arc::new(FsResourceIo), Arc::new(TaskPool::new()));
        let workspace = Workspace::new(EditSession::open("nowhere".as_ref()), Default::default());
        let form = FieldForm { graph: &Graph::new(), resources: &resources, workspace: &workspace };
        for node in one_of_each() {
            assert_ne!(first_paragraph(Reflect::doc(&node)), "", "{}", node.name());
            node.fields_ref(&mut |fields| {
                for field in fields.iter().filter(|field| field.name != "base") {
                    let has_control = form.field(Handle::NONE, field, &node).is_some();
                    assert!(has_control && !field.doc.is_empty(), "{} {}", node.name(), field.name);
                }
            });
        }
    }
}
