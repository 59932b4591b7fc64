//! The cells and lines of a form. `S` is the state of the panel that shows them.

use crate::workspace::Workspace;
use fyrox::{core::color::Color, resource::texture::TextureResource};
use std::ops::RangeInclusive;

/// How many tiles fit side by side in a sidebar.
const TILES_A_LINE: usize = 3;

/// What the designer has done to a cell.
pub(super) enum CellInput {
    Click,
    Typed(String),
    /// The index of a choice.
    Picked(usize),
    Colour(Color),
}

type OnInput<S> = Box<dyn Fn(&mut S, &mut Workspace, CellInput)>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tone {
    Plain,
    Faded,
    Accent,
    Error,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum CellLook {
    Text(String, Tone),
    /// Small, faded text.
    Note(String),
    /// Text that can be clicked.
    Link(String, Tone),
    /// A bar that is filled to a share from 0 to 1.
    Meter(f32, Tone),
    Button(String),
    /// A button that is lit while what it stands for is chosen.
    Toggle(String, bool),
    Switch(String, bool),
    Pick(Vec<Choice>, Option<usize>),
    Colour(Color),
    /// A square picture, and its side.
    Picture(TextureResource, f32),
    /// A toggle with a picture.
    Tile {
        label: String,
        texture: Option<TextureResource>,
        is_chosen: bool,
    },
    Entry {
        hint: String,
        is_live: bool,
    },
}

/// One row of a list to pick from. A label that is an asset's path gets a preview.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choice {
    pub(crate) label: String,
    pub(crate) help: &'static str,
}

impl Choice {
    /// Whether its row is taller than a line of text.
    pub(super) fn has_detail(&self) -> bool {
        !self.help.is_empty() || self.label.starts_with("assets/")
    }
}

impl From<String> for Choice {
    fn from(label: String) -> Self {
        Self { label, help: "" }
    }
}

pub(crate) struct FormCell<S> {
    pub(super) look: CellLook,
    /// The tooltip, or empty for none.
    pub(super) help: String,
    /// An entry's text. It is kept out of `look` so that typing does not rebuild the line.
    pub(super) text: String,
    pub(super) act: OnInput<S>,
}

/// Cells from left to right, after a label if there is one.
pub(crate) struct FormLine<S> {
    pub(super) label: Option<LineLabel>,
    pub(super) cells: Vec<FormCell<S>>,
}

#[derive(PartialEq)]
pub(super) struct LineLabel {
    pub(super) text: String,
    /// The tooltip, or empty for none.
    pub(super) help: String,
    /// The level of indentation.
    pub(super) depth: u8,
}

impl<S> FormLine<S> {
    pub(crate) fn of(cells: impl IntoIterator<Item = FormCell<S>>) -> Self {
        Self { label: None, cells: cells.into_iter().collect() }
    }

    /// As many lines as it takes to hold `tiles`.
    pub(crate) fn of_tiles(tiles: impl IntoIterator<Item = FormCell<S>>) -> Vec<Self> {
        let mut tiles = tiles.into_iter().peekable();
        let mut lines = Vec::new();
        while tiles.peek().is_some() {
            lines.push(Self::of(tiles.by_ref().take(TILES_A_LINE)));
        }
        lines
    }

    pub(crate) fn labelled(self, label: &str, help: &str, depth: u8) -> Self {
        let label = LineLabel { text: label.to_owned(), help: help.to_owned(), depth };
        Self { label: Some(label), ..self }
    }
}

impl<S> From<FormCell<S>> for FormLine<S> {
    fn from(cell: FormCell<S>) -> Self {
        Self::of([cell])
    }
}

impl<S> FormCell<S> {
    pub(crate) fn text(words: impl Into<String>, tone: Tone) -> Self {
        Self::clicked(CellLook::Text(words.into(), tone), |_, _| {})
    }

    pub(crate) fn note(words: impl Into<String>) -> Self {
        Self::clicked(CellLook::Note(words.into()), |_, _| {})
    }

    pub(crate) fn picture(texture: TextureResource, side: f32) -> Self {
        Self::clicked(CellLook::Picture(texture, side), |_, _| {})
    }

    pub(crate) fn meter(share: f32, tone: Tone) -> Self {
        Self::clicked(CellLook::Meter(share, tone), |_, _| {})
    }

    pub(crate) fn link(
        words: impl Into<String>,
        tone: Tone,
        act: impl Fn(&mut S, &mut Workspace) + 'static,
    ) -> Self {
        Self::clicked(CellLook::Link(words.into(), tone), act)
    }

    pub(crate) fn button(
        label: impl Into<String>,
        act: impl Fn(&mut S, &mut Workspace) + 'static,
    ) -> Self {
        Self::clicked(CellLook::Button(label.into()), act)
    }

    pub(crate) fn toggle(
        label: &str,
        is_chosen: bool,
        act: impl Fn(&mut S, &mut Workspace) + 'static,
    ) -> Self {
        Self::clicked(CellLook::Toggle(label.to_owned(), is_chosen), act)
    }

    pub(crate) fn tile(
        label: &str,
        texture: Option<TextureResource>,
        is_chosen: bool,
        act: impl Fn(&mut S, &mut Workspace) + 'static,
    ) -> Self {
        Self::clicked(CellLook::Tile { label: label.to_owned(), texture, is_chosen }, act)
    }

    pub(crate) fn colour(colour: Color, act: impl Fn(&mut S, Color) + 'static) -> Self {
        Self::new(CellLook::Colour(colour), move |state, _, input| {
            if let CellInput::Colour(colour) = input {
                act(state, colour);
            }
        })
    }

    pub(crate) fn switch(
        label: &str,
        is_on: bool,
        act: impl Fn(&mut S, &mut Workspace) + 'static,
    ) -> Self {
        Self::clicked(CellLook::Switch(label.to_owned(), is_on), act)
    }

    /// A list to pick from. `act` gets the index of the pick.
    pub(crate) fn pick(
        choices: Vec<Choice>,
        chosen: Option<usize>,
        act: impl Fn(&mut S, &mut Workspace, usize) + 'static,
    ) -> Self {
        Self::new(CellLook::Pick(choices, chosen), move |state, workspace, input| {
            if let CellInput::Picked(index) = input {
                act(state, workspace, index);
            }
        })
    }

    /// A list of names, with `current` chosen.
    pub(crate) fn pick_name(
        names: Vec<String>,
        current: &str,
        act: impl Fn(&mut S, &mut Workspace, &str) + 'static,
    ) -> Self {
        let chosen = names.iter().position(|name| name == current);
        let choices = names.iter().cloned().map(Choice::from).collect();
        Self::pick(choices, chosen, move |state, workspace, index| {
            act(state, workspace, &names[index])
        })
    }

    /// A list of names after one, shown as `blank`, that stands for the empty name. `current` is always in it.
    pub(crate) fn pick_optional(
        mut names: Vec<String>,
        blank: &str,
        current: &str,
        act: impl Fn(&mut S, &mut Workspace, &str) + 'static,
    ) -> Self {
        names.insert(0, String::new());
        if !names.iter().any(|name| name == current) {
            names.push(current.to_owned());
        }
        let mut cell = Self::pick_name(names, current, act);
        if let CellLook::Pick(choices, _) = &mut cell.look {
            blank.clone_into(&mut choices[0].label);
        }
        cell
    }

    /// A text box that calls `act` on Enter, or when it loses the focus.
    pub(crate) fn entry(
        text: impl Into<String>,
        hint: &str,
        act: impl Fn(&mut S, &mut Workspace, &str) + 'static,
    ) -> Self {
        let look = CellLook::Entry { hint: hint.to_owned(), is_live: false };
        let cell = Self::new(look, move |state, workspace, input| {
            if let CellInput::Typed(text) = input {
                act(state, workspace, &text);
            }
        });
        Self { text: text.into(), ..cell }
    }

    /// An entry that takes a number within `range`, and says so of anything else.
    pub(crate) fn number(
        value: f32,
        range: RangeInclusive<f32>,
        act: impl Fn(&mut S, f32) + 'static,
    ) -> Self {
        // Three decimals hide the error that the engine's units add.
        let shown = (f64::from(value) * 1000.0).round() / 1000.0 + 0.0;
        Self::entry(shown.to_string(), "", move |state, workspace, typed| {
            match typed.trim().parse() {
                Ok(number) if range.contains(&number) => act(state, number),
                _ => workspace.show_error(format!(
                    "Type a number from {} to {}.",
                    range.start(),
                    range.end()
                )),
            }
        })
    }

    /// Makes an entry call its callback on every keystroke.
    pub(crate) fn live(mut self) -> Self {
        if let CellLook::Entry { is_live, .. } = &mut self.look {
            *is_live = true;
        }
        self
    }

    pub(crate) fn with_help(self, help: &str) -> Self {
        Self { help: help.to_owned(), ..self }
    }

    fn new(look: CellLook, act: impl Fn(&mut S, &mut Workspace, CellInput) + 'static) -> Self {
        Self { look, help: String::new(), text: String::new(), act: Box::new(act) }
    }

    fn clicked(look: CellLook, act: impl Fn(&mut S, &mut Workspace) + 'static) -> Self {
        Self::new(look, move |state, workspace, _| act(state, workspace))
    }

    pub(super) fn stretches(&self) -> bool {
        match self.look {
            CellLook::Text(..)
            | CellLook::Note(_)
            | CellLook::Link(..)
            | CellLook::Pick(..)
            | CellLook::Colour(_)
            | CellLook::Entry { .. } => true,
            CellLook::Meter(..)
            | CellLook::Button(_)
            | CellLook::Toggle(..)
            | CellLook::Switch(..)
            | CellLook::Picture(..)
            | CellLook::Tile { .. } => false,
        }
    }
}
