//! The default window layout, used at first start and after Reset Layout.

use crate::panels::{
    BalancePanel, DialoguePanel, ProblemsPanel, ProofPanel, RecordsPanel, WorldPanel,
};
use fyrox::core::algebra::Vector2;
use fyrox_ui::{
    Orientation::{self, Vertical},
    dock::{
        DockingManagerMessage,
        config::{
            FloatingWindowDescriptor, MultiWindowDescriptor, SplitTilesDescriptor,
            TileContentDescriptor, TileDescriptor,
        },
    },
};
use fyroxed_base::Editor;

/// Sets the default layout, and applies it unless the saved one has just the panels that the kit has.
pub(crate) fn arrange(editor: &mut Editor) {
    let middle = tabs(&[
        "SceneViewer",
        WorldPanel::TITLE,
        DialoguePanel::TITLE,
        RecordsPanel::TITLE,
        BalancePanel::TITLE,
    ]);
    let reports = tabs(&[ProblemsPanel::TITLE, ProofPanel::TITLE, "AssetBrowser", "LogPanel"]);
    editor.default_layout.root_tile_descriptor = Some(split(Vertical, 0.84, middle, reports));
    let closed = ["WorldOutliner", "Inspector", "CommandStackPanel", "AudioPanel"];
    let floating = &mut editor.default_layout.floating_windows;
    floating.retain(|window| !closed.contains(&window.name.as_str()));
    floating.extend(closed.map(|name| FloatingWindowDescriptor {
        name: name.into(),
        position: Vector2::new(280.0, 190.0),
        size: Vector2::new(340.0, 520.0),
        is_open: false,
    }));
    let layout = match &editor.settings.windows.layout {
        Some(saved)
            if saved.has_window(BalancePanel::TITLE) && !saved.has_window("Scene tools") =>
        {
            saved.clone()
        }
        _ => editor.default_layout.clone(),
    };
    let ui = editor.engine.user_interfaces.first();
    ui.send(editor.docking_manager, DockingManagerMessage::Layout(layout));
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
