//! The default window layout, used at first start and after Reset Layout.

use crate::{
    panels::{BalancePanel, DialoguePanel, ProblemsPanel, ProofPanel, RecordsPanel, WorldPanel},
    viewport::SceneViewport,
};
use fyrox_ui::{
    Orientation::{self, Horizontal, Vertical},
    dock::{
        DockingManagerMessage,
        config::{
            MultiWindowDescriptor, SplitTilesDescriptor, TileContentDescriptor, TileDescriptor,
        },
    },
};
use fyroxed_base::Editor;

/// Sets the default layout, and applies it unless the saved one has the kit's panels.
pub(crate) fn arrange(editor: &mut Editor) {
    let middle = tabs(&[
        "SceneViewer",
        WorldPanel::TITLE,
        DialoguePanel::TITLE,
        RecordsPanel::TITLE,
        BalancePanel::TITLE,
    ]);
    let reports = tabs(&[
        ProblemsPanel::TITLE,
        ProofPanel::TITLE,
        "LogPanel",
        "CommandStackPanel",
        "AudioPanel",
    ]);
    let bottom = split(
        Horizontal,
        0.46,
        window("AssetBrowser"),
        split(Horizontal, 0.42, window(SceneViewport::TOOLS_TITLE), reports),
    );
    let left = split(Vertical, 0.36, window("WorldOutliner"), window("Inspector"));
    editor.default_layout.root_tile_descriptor =
        Some(split(Horizontal, 0.23, left, split(Vertical, 0.74, middle, bottom)));
    let layout = match &editor.settings.windows.layout {
        Some(saved) if saved.has_window(BalancePanel::TITLE) => saved.clone(),
        _ => editor.default_layout.clone(),
    };
    let ui = editor.engine.user_interfaces.first();
    ui.send(editor.docking_manager, DockingManagerMessage::Layout(layout));
}

fn window(name: &str) -> TileDescriptor {
    TileDescriptor { content: TileContentDescriptor::Window(name.into()) }
}

fn tabs(names: &[&str]) -> TileDescriptor {
    let names = names.iter().map(|&name| name.into()).collect();
    TileDescriptor {
        content: TileContentDescriptor::MultiWindow(MultiWindowDescriptor { index: 0, names }),
    }
}

fn split(
    orientation: Orientation,
    splitter: f32,
    first: TileDescriptor,
    second: TileDescriptor,
) -> TileDescriptor {
    let children = [first, second].map(Box::new);
    TileDescriptor {
        content: TileContentDescriptor::SplitTiles(SplitTilesDescriptor {
            splitter,
            orientation,
            children,
        }),
    }
}
