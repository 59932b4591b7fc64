//! The theme's colours, as the engine takes them.

use fyrox::core::color::Color;
use rushlight_content::{Colour, ThemeColours};

/// Each is the colour of the same name in [`ThemeColours`].
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Palette {
    pub(super) text: Color,
    pub(super) faded: Color,
    pub(super) accent: Color,
    pub(super) ink: Color,
    pub(super) faded_ink: Color,
    pub(super) accent_ink: Color,
    pub(super) stress: Color,
    pub(super) alarm: Color,
    pub(super) health: Color,
    pub(super) plate: Color,
    pub(super) rim: Color,
}

impl Palette {
    pub(super) fn of(colours: &ThemeColours) -> Self {
        Self {
            text: opaque(colours.text),
            faded: opaque(colours.faded),
            accent: opaque(colours.accent),
            ink: opaque(colours.ink),
            faded_ink: opaque(colours.faded_ink),
            accent_ink: opaque(colours.accent_ink),
            stress: opaque(colours.stress),
            alarm: opaque(colours.alarm),
            health: opaque(colours.health),
            plate: opaque(colours.plate),
            rim: opaque(colours.rim),
        }
    }
}

pub(super) fn opaque(Colour([red, green, blue]): Colour) -> Color {
    Color::opaque(red, green, blue)
}
