//! The Rushlight menu.

use crate::{
    ui,
    viewport::{CATALOGUE, Tool, Tools},
};
use fyrox::{
    core::{pool::Handle, uuid::Uuid},
    graph::SceneGraph,
};
use fyrox_ui::{
    menu::{MenuItem, MenuItemMessage, MenuItemPlacement},
    message::UiMessage,
    widget::WidgetMessage,
    window::Window,
};
use fyroxed_base::{
    Editor,
    menu::{create_menu_item, create_root_menu_item},
};

#[derive(Clone, Copy)]
enum MenuEntry {
    Tool(Tool),
    Grid,
    Window(Handle<Window>),
}

pub(crate) struct Menu(Vec<(Handle<MenuItem>, MenuEntry)>);

impl Menu {
    pub(crate) fn new(editor: &mut Editor, windows: &[Handle<Window>]) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let windows: Vec<_> = windows
            .iter()
            .map(|&window| (ui[window].name.to_string(), MenuEntry::Window(window)))
            .collect();
        let creations = CATALOGUE
            .iter()
            .map(|entry| (format!("Add {}", entry.label), MenuEntry::Tool(Tool::Create(entry))));
        let tools =
            [("Toggle Nav Grid", MenuEntry::Grid), ("Play From Here", MenuEntry::Tool(Tool::Play))]
                .map(|(label, choice)| (label.to_owned(), choice));
        let context = &mut ui.build_ctx();
        let mut item = |(label, choice): (String, MenuEntry)| {
            (create_menu_item(&label, Uuid::new_v4(), Vec::new(), context), choice)
        };
        let own: Vec<_> = creations.chain(tools).map(&mut item).collect();
        let windows: Vec<_> = windows.into_iter().map(&mut item).collect();
        let panels = create_menu_item(
            "Panels",
            Uuid::new_v4(),
            windows.iter().map(|item| item.0).collect(),
            context,
        );
        let root = create_root_menu_item(
            "Rushlight",
            Uuid::new_v4(),
            own.iter().map(|item| item.0).chain([panels]).collect(),
            context,
        );
        ui[root].placement = MenuItemPlacement::Bottom.into();
        let menu_bar = ui.try_get(editor.menu.utils_menu.menu).map(|utils| utils.parent());
        ui.send(root, WidgetMessage::LinkWith(menu_bar.unwrap_or_default()));
        Self([own, windows].concat())
    }

    /// Handles a click on one of the menu's items. Returns whether `message` was one.
    pub(crate) fn on_ui_message(
        &self,
        message: &UiMessage,
        editor: &Editor,
        tools: &mut Tools,
    ) -> bool {
        let Some(MenuItemMessage::Click) = message.data() else { return false };
        let Some(&(_, choice)) = self.0.iter().find(|(item, _)| message.destination() == *item)
        else {
            return false;
        };
        let window = match choice {
            MenuEntry::Window(window) => window,
            MenuEntry::Tool(_) | MenuEntry::Grid => editor.scene_viewer.window(),
        };
        ui::bring_to_front(editor.engine.user_interfaces.first(), window);
        match choice {
            MenuEntry::Tool(tool) => tools.choose(tool),
            MenuEntry::Grid => tools.toggle_grid(),
            MenuEntry::Window(_) => {}
        }
        true
    }
}
