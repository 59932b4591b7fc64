//! The Rushlight menu, and the kit's nodes in the Create menu.

use crate::{
    ui,
    viewport::{Tool, Tools, catalogue},
    workspace::{EditorRequest, Workspace},
};
use fyrox::{
    core::{pool::Handle, uuid::Uuid},
    graph::SceneGraph,
};
use fyrox_ui::{
    BuildContext,
    menu::{MenuItem, MenuItemMessage, MenuItemPlacement},
    message::UiMessage,
    widget::WidgetMessage,
    window::Window,
};
use fyroxed_base::{
    Editor,
    menu::{create_menu_item, create_root_menu_item},
};

#[derive(Clone)]
enum MenuEntry {
    Tool(Tool),
    Grid,
    Request(EditorRequest),
    Window(Handle<Window>),
}

#[derive(Default)]
pub(crate) struct Menu(Vec<(Handle<MenuItem>, MenuEntry)>);

impl Menu {
    pub(crate) fn new(editor: &mut Editor, windows: &[Handle<Window>]) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let windows = Vec::from_iter(
            windows.iter().map(|&window| (ui[window].name.to_string(), MenuEntry::Window(window))),
        );
        let creations = |prefix: &'static str| {
            catalogue().into_iter().map(move |(label, stamp)| {
                (format!("{prefix}{label}"), MenuEntry::Tool(Tool::Place(stamp)))
            })
        };
        let others = [
            ("Add a Picture or Model...", MenuEntry::Request(EditorRequest::ChooseArt)),
            ("Toggle Nav Grid", MenuEntry::Grid),
            ("Play From Here", MenuEntry::Tool(Tool::Play)),
            ("Another Campaign...", MenuEntry::Request(EditorRequest::AnotherCampaign)),
        ];
        let context = &mut ui.build_ctx();
        let mut menu = Self::default();
        let mut own = menu.items(context, creations("Add "));
        own.extend(menu.items(context, others.map(|(label, entry)| (label.to_owned(), entry))));
        let panels = menu.items(context, windows);
        own.push(create_menu_item("Panels", Uuid::new_v4(), panels, context));
        let root = create_root_menu_item("Rushlight", Uuid::new_v4(), own, context);
        let nodes = menu.items(context, creations(""));
        let nodes = create_menu_item("Rushlight", Uuid::new_v4(), nodes, context);
        ui.send(editor.menu.create_entity_menu.menu, MenuItemMessage::AddItem(nodes));
        ui[root].placement = MenuItemPlacement::Bottom.into();
        let menu_bar = ui.try_get(editor.menu.utils_menu.menu).map(|utils| utils.parent());
        ui.send(root, WidgetMessage::LinkWith(menu_bar.unwrap_or_default()));
        menu
    }

    pub(crate) fn on_ui_message(
        &self,
        message: &UiMessage,
        editor: &Editor,
        tools: &mut Tools,
        workspace: &mut Workspace,
    ) {
        let Some(MenuItemMessage::Click) = message.data() else { return };
        let Some((_, entry)) = self.0.iter().find(|(item, _)| message.destination() == *item)
        else {
            return;
        };
        let mut window = editor.scene_viewer.window();
        match entry.clone() {
            MenuEntry::Tool(tool) => tools.choose(tool),
            MenuEntry::Grid => tools.shows_grid ^= true,
            MenuEntry::Request(request) => workspace.ask(request),
            MenuEntry::Window(panel) => window = panel,
        }
        ui::bring_to_front(editor.engine.user_interfaces.first(), window);
        workspace.touch();
    }

    fn items(
        &mut self,
        context: &mut BuildContext,
        entries: impl IntoIterator<Item = (String, MenuEntry)>,
    ) -> Vec<Handle<MenuItem>> {
        let mut items = Vec::new();
        for (label, entry) in entries {
            let item = create_menu_item(&label, Uuid::new_v4(), Vec::new(), context);
            self.0.push((item, entry));
            items.push(item);
        }
        items
    }
}
