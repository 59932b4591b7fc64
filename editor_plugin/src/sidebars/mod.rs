//! What surrounds the viewport in the Scene tab: a toolbar, the tools on the left, and the selection's
//! fields on the right.

mod fields;
mod history;
mod node_list;
mod palette;
mod properties;
mod rooms;
mod shelves;
mod state;
mod testing;

pub(crate) use history::SceneTabHistory;

use crate::{
    panels::parts,
    ui::{self, Form, FormCell, FormLine},
    viewport::{EditedScene, Tool},
    workspace::{EditorRequest, Workspace},
};
use fyrox::{core::pool::Handle, graph::SceneGraph};
use fyrox_ui::{
    Thickness, UiNode, UserInterface, VerticalAlignment,
    expander::ExpanderBuilder,
    grid::GridDimension,
    message::UiMessage,
    stack_panel::StackPanelBuilder,
    text::TextBuilder,
    widget::{WidgetBuilder, WidgetMessage},
};
use fyroxed_base::{Editor, plugins::inspector::InspectorPlugin};
use state::{Lines, SceneTab, SidePage};

const LEFT_WIDTH: f32 = 256.0;
const RIGHT_WIDTH: f32 = 340.0;
const HINT: &str =
    "Drag to move, Shift+click to select more. The wheel zooms, and the right button pans.";

pub(crate) struct Sidebars {
    pub(crate) state: SceneTab,
    toolbar: Form<SceneTab>,
    /// The part of the left sidebar that does not scroll.
    heading: Form<SceneTab>,
    page: Form<SceneTab>,
    properties: Form<SceneTab>,
    /// The workspace's revision that is on show.
    shown: Option<u64>,
}

impl Sidebars {
    /// Builds them into the editor's own scene window, round what that holds.
    pub(crate) fn new(editor: &mut Editor) -> Self {
        let stock = editor.plugins.get::<InspectorPlugin>();
        let (stock_inspector, old_home) = (stock.inspector.to_base(), stock.head.to_base());
        let window = editor.scene_viewer.window();
        let ui = editor.engine.user_interfaces.first_mut();
        let toolbar = Form::bar(ui);
        let heading = Form::bar(ui);
        let page = Form::scrolling(ui);
        let properties = Form::bar(ui);
        let (auto, stretch) = (GridDimension::auto(), GridDimension::stretch());
        let left = ui::rows(ui, &[(heading.root, auto), (page.root, stretch)]);
        let right = above_fold(ui, properties.root, stock_inspector);
        let signpost = TextBuilder::new(WidgetBuilder::new())
            .with_text("See \"Fyrox's own fields\" in the Scene tab.");
        let signpost = signpost.build(&mut ui.build_ctx());
        ui.send(signpost, WidgetMessage::LinkWith(old_home));
        let viewport = ui[window].content;
        let (holder, row) = (ui.node(viewport).parent(), ui.node(viewport).row());
        ui.node_mut(viewport).set_row(0);
        let (left_width, right_width) =
            (GridDimension::strict(LEFT_WIDTH), GridDimension::strict(RIGHT_WIDTH));
        let body =
            ui::columns(ui, &[(left, left_width), (viewport, stretch), (right, right_width)]);
        let content = ui::rows(ui, &[(toolbar.root, auto), (body, stretch)]);
        ui.node_mut(content).set_row(row);
        ui.send(content, WidgetMessage::LinkWith(holder));
        Self { state: SceneTab::default(), toolbar, heading, page, properties, shown: None }
    }

    pub(crate) fn on_ui_message(
        &mut self,
        message: &UiMessage,
        ui: &mut UserInterface,
        workspace: &mut Workspace,
    ) {
        for form in [&mut self.toolbar, &mut self.heading, &mut self.page, &mut self.properties] {
            form.on_ui_message(message, ui, &mut self.state, workspace);
        }
    }

    /// Describes the forms again if they are out of date, and says whether they were.
    pub(crate) fn refresh(&mut self, editor: &mut Editor, workspace: &Workspace) -> bool {
        let ui = editor.engine.user_interfaces.first();
        let is_visible = ui[editor.scene_viewer.window()].is_globally_visible();
        if !is_visible || self.shown == Some(workspace.revision()) {
            return false;
        }
        self.shown = Some(workspace.revision());
        let state = &self.state;
        let ([heading, page], properties) = match EditedScene::of(editor) {
            Some(scene) => (left(state, &scene, workspace), properties::lines(&scene, workspace)),
            None => Default::default(),
        };
        let ui = editor.engine.user_interfaces.first_mut();
        self.toolbar.show(ui, toolbar(state, workspace));
        self.heading.show(ui, heading);
        self.page.show(ui, page);
        self.properties.show(ui, properties);
        true
    }
}

fn toolbar(tab: &SceneTab, workspace: &Workspace) -> Lines {
    let edit = |label, help, edit: fn(&mut EditedScene)| {
        FormCell::button(label, move |tab: &mut SceneTab, _| tab.tools.edit(edit)).with_help(help)
    };
    let own = [
        tab.tool("Select", Tool::Arrange).with_help("Escape"),
        edit("Duplicate", "Ctrl+D", |scene| scene.duplicate_selection()),
        edit("Flip", "X", |scene| scene.flip_selection()),
        edit("Delete", "Delete", |scene| scene.delete_selection()),
        FormCell::switch("snap", tab.tools.snaps, |tab: &mut SceneTab, _| tab.tools.snaps ^= true)
            .with_help("Puts things on a grid of 32 pixels"),
        FormCell::button("Add a picture or model...", |_, workspace| {
            workspace.ask(EditorRequest::ChooseArt)
        }),
    ];
    parts::toolbar(workspace, None, own, HINT)
}

/// The heading and the page of the left sidebar.
fn left(tab: &SceneTab, scene: &EditedScene, workspace: &Workspace) -> [Lines; 2] {
    use SidePage::{List, Palette, Rooms, Test};
    let tabs = [("Palette", Palette), ("Rooms", Rooms), ("List", List), ("Test", Test)].map(
        |(label, page)| {
            FormCell::toggle(label, tab.page == page, move |tab: &mut SceneTab, _| tab.page = page)
        },
    );
    let [heading, page] = match tab.page {
        Palette => [palette::heading(tab, workspace), palette::tiles(tab, workspace)],
        Rooms => [Vec::new(), rooms::lines(tab, scene, workspace)],
        List => [vec![node_list::search(tab)], node_list::lines(tab, scene, workspace)],
        Test => [Vec::new(), testing::lines(tab, workspace)],
    };
    [[FormLine::of(tabs)].into_iter().chain(heading).collect(), page]
}

/// A scrolling column of `own`, with the stock inspector folded away beneath it.
fn above_fold(
    ui: &mut UserInterface,
    own: Handle<UiNode>,
    stock: Handle<UiNode>,
) -> Handle<UiNode> {
    let context = &mut ui.build_ctx();
    let title = WidgetBuilder::new().with_vertical_alignment(VerticalAlignment::Center);
    let title = TextBuilder::new(title).with_text("Fyrox's own fields").build(context);
    let folded = StackPanelBuilder::new(WidgetBuilder::new().with_child(stock)).build(context);
    let fold = ExpanderBuilder::new(WidgetBuilder::new().with_margin(Thickness::top(8.0)))
        .with_header(title)
        .with_content(folded)
        .with_expanded(false)
        .build(context);
    let column = WidgetBuilder::new().with_vertical_alignment(VerticalAlignment::Top);
    let column = StackPanelBuilder::new(column.with_child(own).with_child(fold)).build(context);
    ui::scrolling(ui, column.to_base())
}
