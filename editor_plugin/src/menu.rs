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
        let (own, windows): (Vec<_>, Vec<_>) = (
            creations.chain(tools).map(&mut item).collect(),
            windows.into_iter().map(&mut item).collect(),
        );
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
        ui.send(
            root,
            WidgetMessage::LinkWith(
                ui.try_get(editor.menu.utils_menu.menu)
                    .map(|utils| utils.parent())
                    .unwrap_or_default(),
            ),
        );
        Self([own, windows].concat())
    }

    /// Says whether the message was a choice.
    pub(crate) fn hear(&self, message: &UiMessage, editor: &Editor, tools: &mut Tools) -> bool {
        let (Some(MenuItemMessage::Click), ui) =
            (message.data(), editor.engine.user_interfaces.first())
        else {
            return false;
        };
        let Some(&(_, choice)) = self.0.iter().find(|(item, _)| message.destination() == *item)
        else {
            return false;
        };
        ui::bring_to_front(
            ui,
            if let MenuEntry::Window(window) = choice {
                window
            } else {
                editor.scene_viewer.window()
            },
        );
        match choice {
            MenuEntry::Tool(tool) => tools.choose(tool),
            MenuEntry::Grid => tools.toggle_grid(),
            MenuEntry::Window(_) => {}
        }
        true
    }
}
