//! The button of the top window that the keyboard is on.

use super::{
    Intent,
    panel::NamedButton,
    panels::Panels,
    widgets::{area_of, scrolling},
};
use fyrox_ui::UserInterface;
use glam::Vec2;

/// A step aside counts as this many steps ahead, so that an arrow keeps to its row or its column.
const ASIDE: f32 = 3.0;

/// The button's name, which outlasts the widget when its panel is built again.
#[derive(Default)]
pub(crate) struct Focus(Option<String>);

impl Focus {
    pub(crate) fn clear(&mut self) {
        self.0 = None;
    }

    /// The name of the button that Enter would press.
    pub(crate) fn name<'a>(&self, panels: &'a Panels) -> Option<&'a str> {
        self.button(panels).map(|button| button.name.as_str())
    }

    /// What Enter would ask for.
    pub(crate) fn intent(&self, panels: &Panels) -> Option<Intent> {
        self.button(panels).map(|button| button.intent.clone())
    }

    /// Moves to the nearest button that lies `toward` or, past the last, round to the furthest the other way.
    pub(crate) fn step(&mut self, panels: &Panels, ui: &UserInterface, toward: Vec2) {
        let middle = |button: &NamedButton| area_of(&ui[button.handle]).centre();
        let next = match self.button(panels).map(middle) {
            None => stops(panels).next(),
            Some(from) => {
                let ahead = |button: &NamedButton| (middle(button) - from).dot(toward);
                let cost = |button: &NamedButton| {
                    ahead(button) + ASIDE * (middle(button) - from).perp_dot(toward).abs()
                };
                let cheapest = |a: &&NamedButton, b: &&NamedButton| cost(a).total_cmp(&cost(b));
                let onward = stops(panels).filter(|button| ahead(button) > 1.0).min_by(cheapest);
                onward.or_else(|| {
                    stops(panels).filter(|button| ahead(button) < -1.0).min_by(cheapest)
                })
            }
        };
        if let Some(next) = next {
            scrolling::reveal(ui, next.handle);
            self.0 = Some(next.name.clone());
        }
    }

    pub(super) fn button<'a>(&self, panels: &'a Panels) -> Option<&'a NamedButton> {
        let named = stops(panels).find(|button| self.0.as_ref() == Some(&button.name));
        named.or_else(|| stops(panels).next().filter(|_| panels.has_usual_choice()))
    }
}

fn stops(panels: &Panels) -> impl Iterator<Item = &NamedButton> {
    panels
        .top_window()
        .into_iter()
        .flat_map(|window| &window.buttons.all)
        .filter(|button| button.is_stop)
}
