//! The files that a theme names.

use super::{Survey, Surveyed};
use crate::{AssetPath, Cursors, Frame, Frames, Place, Theme, ThemeFonts, did_you_mean};

impl Surveyed for Theme {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self {
            colours: _,
            frames,
            fonts: ThemeFonts { text, headings },
            cursors,
            pictures,
            title,
            icon,
        } = self;
        frames.survey(&place.field("frames"), survey);
        cursors.survey(&place.field("cursors"), survey);
        for (field, fonts) in [("text", text), ("headings", headings)] {
            for (index, font) in fonts.iter().enumerate() {
                survey.asset(font, AssetPath::FONTS, place.field("fonts").field(field).item(index));
            }
        }
        for (name, picture) in pictures {
            let place = place.field("pictures").key(name);
            if !Self::PICTURES.contains(&name.as_str()) {
                survey.error(place.clone(), format!("the kit has no picture `{name}`")).help =
                    did_you_mean(name, Self::PICTURES);
            }
            survey.asset(picture, AssetPath::PICTURES, place);
        }
        survey.asset(title, AssetPath::PICTURES, place.field("title"));
        survey.asset(icon, AssetPath::PICTURES, place.field("icon"));
    }
}

impl Surveyed for Frames {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { panel, sheet, button, button_lit, slot, slot_lit, portrait, portrait_lit } =
            self;
        panel.survey(&place.field("panel"), survey);
        sheet.survey(&place.field("sheet"), survey);
        button.survey(&place.field("button"), survey);
        button_lit.survey(&place.field("button_lit"), survey);
        slot.survey(&place.field("slot"), survey);
        slot_lit.survey(&place.field("slot_lit"), survey);
        portrait.survey(&place.field("portrait"), survey);
        portrait_lit.survey(&place.field("portrait_lit"), survey);
    }
}

impl Surveyed for Frame {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { picture, border } = self;
        survey.asset(picture, AssetPath::PICTURES, place.field("picture"));
        survey.within(*border as f32, 0.0..=256.0, place.field("border"));
    }
}

impl Surveyed for Cursors {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { arrow, talk, attack, handle, travel, aim } = self;
        let all = [
            ("arrow", arrow),
            ("talk", talk),
            ("attack", attack),
            ("handle", handle),
            ("travel", travel),
            ("aim", aim),
        ];
        for (field, picture) in all {
            survey.asset(picture, AssetPath::PICTURES, place.field(field));
        }
    }
}
