//! Suits the stock inspector to the kit's nodes: ids are picked from lists, and a node's own fields come first.

use crate::{ui::picker, workspace::Workspace};
use fyrox::{
    core::{pool::Handle, reflect::Reflect},
    graph::SceneGraph,
};
use fyrox_ui::{
    Thickness, UiNode, UserInterface,
    expander::{Expander, ExpanderMessage},
    inspector::{
        InspectorError, InspectorMessage, PropertyChanged,
        editors::{
            PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorInstance,
            PropertyEditorMessageContext, PropertyEditorTranslationContext,
            string::StringPropertyEditorDefinition,
        },
    },
    message::UiMessage,
    text::TextMessage,
    widget::WidgetBuilder,
};
use fyroxed_base::{Editor, scene::GameScene};
use rushlight_game::{nodes::FieldTag, scene::layout};
use std::any::TypeId;

/// The stock editor of strings, but a list where the field has one of the kit's tags.
#[derive(Debug)]
pub(crate) struct IdField;

impl PropertyEditorDefinition for IdField {
    fn value_type_id(&self) -> TypeId {
        TypeId::of::<String>()
    }

    fn create_instance(
        &self,
        context: PropertyEditorBuildContext,
    ) -> Result<PropertyEditorInstance, InspectorError> {
        let Some(tag @ (FieldTag::Id(_) | FieldTag::Route)) =
            FieldTag::parse(context.property_info.tag)
        else {
            return StringPropertyEditorDefinition.create_instance(context);
        };
        let widget =
            WidgetBuilder::new().with_margin(Thickness::uniform(1.0)).with_user_data_value(tag);
        Ok(PropertyEditorInstance::simple(picker::build(
            context.build_context,
            widget,
            context.property_info.cast_value::<String>()?,
        )))
    }

    fn create_message(
        &self,
        context: PropertyEditorMessageContext,
    ) -> Result<Option<UiMessage>, InspectorError> {
        StringPropertyEditorDefinition.create_message(context)
    }

    fn translate_message(
        &self,
        context: PropertyEditorTranslationContext,
    ) -> Option<PropertyChanged> {
        StringPropertyEditorDefinition.translate_message(context)
    }
}

/// Fills the id lists. The inspector treats them as text boxes, so this also translates between
/// text messages and list selections.
pub(crate) fn on_ui_message(message: &UiMessage, editor: &mut Editor, workspace: &Workspace) {
    let tag_of = |ui: &UserInterface, list: Handle<UiNode>| {
        ui.try_get_node(list).ok()?.user_data_cloned::<FieldTag>()
    };
    let ui = editor.engine.user_interfaces.first_mut();
    let list = message.destination();
    if let Some((list, tag)) =
        picker::approached(message, ui).and_then(|list| Some((list, tag_of(ui, list)?)))
    {
        let open = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>();
        let routes = open.into_iter().flat_map(|open| {
            layout(&editor.engine.scenes[open.scene].graph, open.scene_content_root).routes
        });
        let mut ids = match tag {
            FieldTag::Id(kind) => workspace.session.ids(kind, ""),
            FieldTag::Route | FieldTag::Text => routes.map(|route| route.node.name).collect(),
        };
        let current = picker::choice(ui, list).unwrap_or_default();
        ids.insert(0, String::new());
        if !ids.contains(&current) {
            ids.push(current.clone());
        }
        picker::fill(ui, list, &ids, ids.iter().position(|id| *id == current));
    } else if tag_of(ui, list).is_some() {
        match (message.data_for(list), picker::picked(message, ui)) {
            (Some(TextMessage::Text(id)), _) if picker::choice(ui, list).as_ref() != Some(id) => {
                picker::fill(ui, list, std::slice::from_ref(id), Some(0))
            }
            (_, Some((_, id))) => ui.post(list, TextMessage::Text(id)),
            _ => {}
        }
    }
}

/// Collapses the base node's fields when one of the kit's nodes is selected.
pub(crate) fn fold_base(message: &UiMessage, editor: &Editor) -> Option<()> {
    let InspectorMessage::Context(context) = message.data()? else { return None };
    let entry = editor.scenes.current_scene_entry_ref();
    let ui = editor.engine.user_interfaces.first();
    let graph = &editor.engine.scenes[entry.controller.downcast_ref::<GameScene>()?.scene].graph;
    let node = graph.try_get_node(*entry.selection.as_graph()?.nodes().first()?).ok()?;
    let base = context.entries.first()?;
    if !Reflect::type_name(node).starts_with("rushlight") || base.property_name != "base" {
        return None;
    }
    let (expander, _) = ui.find_component_up::<Expander>(base.property_editor)?;
    ui.send(expander, ExpanderMessage::Expand(false));
    Some(())
}
