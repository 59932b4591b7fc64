//! The cells and lines of a form. `S` is the state of the panel that shows them.

use super::picker;
use crate::workspace::Workspace;
use fyrox::core::{algebra::Vector2, pool::Handle};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, Thickness, UiNode, VerticalAlignment,
    border::BorderBuilder,
    brush::Brush,
    button::ButtonBuilder,
    check_box::CheckBoxBuilder,
    decorator::DecoratorBuilder,
    formatted_text::WrapMode,
    style::{Style, StyledProperty, resource::StyleResourceExt},
    text::TextBuilder,
    text_box::{EmptyTextPlaceholder, TextBoxBuilder, TextCommitMode},
    widget::WidgetBuilder,
};

const METER_WIDTH: f32 = 200.0;

/// A cell's callback. It gets the text that was typed or picked, and the index of a pick.
pub(super) type OnEdit<S> = Box<dyn Fn(&mut S, &mut Workspace, &str, usize)>;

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
    /// Text that can be clicked.
    Link(String, Tone),
    /// A bar that is filled to a share from 0 to 1.
    Meter(f32, Tone),
    Button(String),
    Switch(String, bool),
    Pick(Vec<String>, Option<usize>),
    Entry {
        hint: String,
        is_live: bool,
    },
}

pub(crate) struct FormCell<S> {
    pub(super) look: CellLook,
    /// An entry's text. It is kept out of `look` so that typing does not rebuild the line.
    pub(super) text: String,
    pub(super) act: OnEdit<S>,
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
    pub(super) help: &'static str,
    /// The level of indentation.
    pub(super) depth: u8,
}

impl<S> FormLine<S> {
    pub(crate) fn of(cells: impl IntoIterator<Item = FormCell<S>>) -> Self {
        Self { label: None, cells: cells.into_iter().collect() }
    }

    pub(crate) fn labelled(self, label: &str, help: &'static str, depth: u8) -> Self {
        Self { label: Some(LineLabel { text: label.to_owned(), help, depth }), ..self }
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

    pub(crate) fn switch(
        label: &str,
        is_on: bool,
        act: impl Fn(&mut S, &mut Workspace) + 'static,
    ) -> Self {
        Self::clicked(CellLook::Switch(label.to_owned(), is_on), act)
    }

    pub(crate) fn pick(
        options: Vec<String>,
        chosen: Option<usize>,
        act: impl Fn(&mut S, &mut Workspace, &str, usize) + 'static,
    ) -> Self {
        Self { look: CellLook::Pick(options, chosen), text: String::new(), act: Box::new(act) }
    }

    /// A list of names, with `current` chosen.
    pub(crate) fn pick_name(
        names: Vec<String>,
        current: &str,
        act: impl Fn(&mut S, &mut Workspace, &str) + 'static,
    ) -> Self {
        let chosen = names.iter().position(|name| name == current);
        Self::pick(names, chosen, move |state, workspace, name, _| act(state, workspace, name))
    }

    /// A text box that calls `act` on Enter, or when it loses the focus.
    pub(crate) fn entry(
        text: impl Into<String>,
        hint: &str,
        act: impl Fn(&mut S, &mut Workspace, &str) + 'static,
    ) -> Self {
        Self {
            look: CellLook::Entry { hint: hint.to_owned(), is_live: false },
            text: text.into(),
            act: Box::new(move |state, workspace, text, _| act(state, workspace, text)),
        }
    }

    /// Makes an entry call its callback on every keystroke.
    pub(crate) fn live(mut self) -> Self {
        if let CellLook::Entry { is_live, .. } = &mut self.look {
            *is_live = true;
        }
        self
    }

    fn clicked(look: CellLook, act: impl Fn(&mut S, &mut Workspace) + 'static) -> Self {
        Self {
            look,
            text: String::new(),
            act: Box::new(move |state, workspace, _, _| act(state, workspace)),
        }
    }

    pub(super) fn stretches(&self) -> bool {
        !matches!(self.look, CellLook::Button(_) | CellLook::Switch(..) | CellLook::Meter(..))
    }

    pub(super) fn build(&self, context: &mut BuildContext, column: usize) -> Handle<UiNode> {
        let widget = WidgetBuilder::new().on_column(column).with_margin(Thickness::uniform(1.0));
        let control = |widget: WidgetBuilder| {
            widget
                .with_tab_index(Some(0))
                .with_min_size(Vector2::new(22.0, 22.0))
                .with_vertical_alignment(VerticalAlignment::Center)
        };
        match &self.look {
            CellLook::Text(text, tone) => {
                words(context, widget, text, *tone).build(context).to_base()
            }
            CellLook::Link(text, tone) => {
                let padded = WidgetBuilder::new().with_margin(Thickness::uniform(2.0));
                let text = words(context, padded, text, *tone).build(context);
                let back = DecoratorBuilder::new(
                    BorderBuilder::new(WidgetBuilder::new())
                        .with_stroke_thickness(Thickness::zero().into()),
                )
                .with_normal_brush(context.style.property(Style::BRUSH_DARK))
                .build(context);
                ButtonBuilder::new(widget.with_tab_index(Some(0)))
                    .with_back(back)
                    .with_content(text)
                    .build(context)
                    .to_base()
            }
            CellLook::Meter(share, tone) => {
                let filled = WidgetBuilder::new()
                    .with_width(METER_WIDTH * share)
                    .with_horizontal_alignment(HorizontalAlignment::Left)
                    .with_background(brush(context, *tone));
                let filled = BorderBuilder::new(filled)
                    .with_stroke_thickness(Thickness::zero().into())
                    .build(context);
                let track = widget
                    .with_width(METER_WIDTH)
                    .with_height(14.0)
                    .with_vertical_alignment(VerticalAlignment::Center)
                    .with_background(context.style.property(Style::BRUSH_DARKEST))
                    .with_child(filled);
                BorderBuilder::new(track).build(context).to_base()
            }
            CellLook::Button(label) => ButtonBuilder::new(control(widget))
                .with_content(caption(context, label))
                .build(context)
                .to_base(),
            CellLook::Switch(label, is_on) => CheckBoxBuilder::new(
                control(widget).with_horizontal_alignment(HorizontalAlignment::Left),
            )
            .checked(Some(*is_on))
            .with_content(caption(context, label))
            .build(context)
            .to_base(),
            CellLook::Pick(options, chosen) => {
                picker::build(context, control(widget), chosen.map_or("", |index| &options[index]))
            }
            CellLook::Entry { hint, is_live } => TextBoxBuilder::new(control(widget))
                .with_text(&self.text)
                .with_wrap(WrapMode::Word)
                .with_empty_text_placeholder(EmptyTextPlaceholder::Text(hint))
                .with_text_commit_mode(if *is_live {
                    TextCommitMode::Immediate
                } else {
                    TextCommitMode::Changed
                })
                .with_vertical_text_alignment(VerticalAlignment::Center)
                .build(context)
                .to_base(),
        }
    }
}

pub(super) fn words(
    context: &BuildContext,
    widget: WidgetBuilder,
    text: &str,
    tone: Tone,
) -> TextBuilder {
    TextBuilder::new(
        widget
            .with_foreground(brush(context, tone))
            .with_vertical_alignment(VerticalAlignment::Center),
    )
    .with_text(text)
    .with_wrap(WrapMode::Word)
}

fn brush(context: &BuildContext, tone: Tone) -> StyledProperty<Brush> {
    match tone {
        Tone::Plain => context.style.property(Style::BRUSH_TEXT),
        Tone::Faded => context.style.property(Style::BRUSH_BRIGHT),
        Tone::Accent => context.style.property(Style::BRUSH_WARNING),
        Tone::Error => Brush::Solid(super::plot::ALARM).into(),
    }
}

fn caption(context: &mut BuildContext, label: &str) -> Handle<UiNode> {
    let widget = WidgetBuilder::new()
        .with_margin(Thickness { left: 6.0, top: 0.0, right: 6.0, bottom: 0.0 })
        .with_horizontal_alignment(HorizontalAlignment::Center);
    words(context, widget, label, Tone::Plain).with_wrap(WrapMode::NoWrap).build(context).to_base()
}
