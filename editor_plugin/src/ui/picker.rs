//! Dropdown lists. To be cheap to build, each holds only its current choice until it is hovered
//! or focused.

use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
};
use fyrox_ui::{
    BuildContext, UiNode, UserInterface,
    dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage},
    message::{MessageDirection, UiMessage},
    utils::make_dropdown_list_option_universal,
    widget::{WidgetBuilder, WidgetMessage},
};

const HEIGHT: f32 = 22.0;
const MAX_HEIGHT: f32 = 400.0;

pub(crate) fn build(
    context: &mut BuildContext,
    widget: WidgetBuilder,
    choice: &str,
) -> Handle<UiNode> {
    let items = vec![option(context, choice)];
    let list =
        DropdownListBuilder::new(widget.with_height(HEIGHT)).with_items(items).with_selected(0);
    list.with_close_on_selection(true).build(context).to_base()
}

/// The list that `message` hovers or focuses, which must be filled before it opens.
pub(crate) fn approached(message: &UiMessage, ui: &UserInterface) -> Option<Handle<UiNode>> {
    let (WidgetMessage::MouseEnter | WidgetMessage::Focus) = message.data()? else { return None };
    Some(ui.find_component_up::<DropdownList>(message.destination())?.0)
}

/// The index and the label that this message picks.
pub(crate) fn picked(message: &UiMessage, ui: &UserInterface) -> Option<(usize, String)> {
    let &DropdownListMessage::Selection(Some(index)) = message.data()? else { return None };
    if message.direction() != MessageDirection::FromWidget {
        return None;
    }
    Some((index, labels(ui, message.destination()).get(index)?.clone()))
}

/// The label that a list shows.
pub(crate) fn choice(ui: &UserInterface, list: Handle<UiNode>) -> Option<String> {
    let index = (*ui.try_get_of_type::<DropdownList>(list).ok()?.selection)?;
    labels(ui, list).into_iter().nth(index)
}

pub(crate) fn fill(
    ui: &mut UserInterface,
    list: Handle<UiNode>,
    options: &[String],
    chosen: Option<usize>,
) {
    if labels(ui, list) != options {
        let items = options.iter().map(|label| option(&mut ui.build_ctx(), label)).collect();
        // Limiting the height makes a long list scroll instead of running off the screen.
        if let Ok(view) = ui.try_get_of_type::<DropdownList>(list).map(|list| *list.list_view) {
            ui[view].set_max_size(Vector2::new(f32::INFINITY, MAX_HEIGHT));
        }
        ui.send_sync(list, DropdownListMessage::Selection(None));
        ui.send_sync(list, DropdownListMessage::Items(items));
        ui.send_sync(list, DropdownListMessage::Selection(chosen));
    }
}

fn labels(ui: &UserInterface, list: Handle<UiNode>) -> Vec<String> {
    let items =
        ui.try_get_of_type::<DropdownList>(list).into_iter().flat_map(|list| list.items.iter());
    items.filter_map(|&item| ui.try_get_node(item).ok()?.user_data_cloned()).collect()
}

fn option(context: &mut BuildContext, label: &str) -> Handle<UiNode> {
    make_dropdown_list_option_universal(context, label, HEIGHT - 2.0, label.to_owned())
}
