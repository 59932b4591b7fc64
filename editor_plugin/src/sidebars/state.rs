//! What the forms of the Scene tab act on.

use super::shelves::KIT_SHELVES;
use crate::{
    ui::{FormCell, FormLine},
    viewport::{Tool, Tools},
};
use std::collections::HashSet;

pub(super) type Lines = Vec<FormLine<SceneTab>>;

pub(crate) struct SceneTab {
    pub(crate) tools: Tools,
    pub(super) page: SidePage,
    pub(super) shelf: String,
    /// While it is not blank, all of the palette's shelves are searched.
    pub(super) palette_search: String,
    pub(super) node_search: String,
    /// The ids of the nodes whose children are listed.
    pub(super) unfolded: HashSet<u128>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum SidePage {
    Palette,
    Rooms,
    List,
    Test,
}

impl Default for SceneTab {
    fn default() -> Self {
        Self {
            tools: Tools::default(),
            page: SidePage::Palette,
            shelf: KIT_SHELVES[0].0.to_owned(),
            palette_search: String::new(),
            node_search: String::new(),
            unfolded: HashSet::new(),
        }
    }
}

impl SceneTab {
    /// A button that takes up a tool, and is lit while that is in hand.
    pub(super) fn tool(&self, label: &str, tool: Tool) -> FormCell<Self> {
        FormCell::toggle(label, self.tools.tool == tool, move |tab: &mut Self, _| {
            tab.tools.choose(tool.clone())
        })
    }
}
