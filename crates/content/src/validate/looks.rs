//! Checks models, equipment and the tables behind them.

use super::{Checker, names::Names};
use crate::{
    AssetPath, Equipment, Gear, Miniatures, did_you_mean,
    files::{
        draft::{Parsed, Source},
        outline::Place,
    },
    records::item::ItemsFile,
};
use std::ops::RangeInclusive;

const SCALES: RangeInclusive<f32> = 0.05..=10.0;

impl Checker<'_> {
    pub(super) fn outfit(
        &mut self,
        miniature: &Option<AssetPath>,
        equipment: &Equipment,
        source: &Source,
        place: &Place,
    ) {
        self.model(miniature.as_ref(), source, &place.field("miniature"));
        for (slot, gear) in equipment.worn() {
            let place = place.field("equipment").field(slot.name());
            match (gear, &self.draft.items, &self.draft.miniatures) {
                (Gear::Model(model), ..) => self.model(Some(model), source, &place),
                (Gear::Item(id), Some(items), Some(miniatures)) => {
                    let items = &items.record.items;
                    let fault = miniatures.record.misfit(slot, gear, items.get(id));
                    let hint = || {
                        did_you_mean(id.as_str(), items.keys()).filter(|_| !items.contains_key(id))
                    };
                    self.problems
                        .extend(fault.map(|fault| source.problem(&place, fault).with_help(hint())));
                }
                _ => {}
            }
        }
    }

    pub(super) fn items(&mut self, Parsed { record, source }: &Parsed<ItemsFile>) {
        let types =
            self.draft.miniatures.as_ref().map_or(Names::unknowable("armour type"), |file| {
                Names::of_keys(
                    "armour type",
                    file.record.armour.keys().map(String::as_str),
                    &file.source,
                )
            });
        for (id, item) in &record.items {
            let place = Place::top(id.as_str());
            self.model(item.model.as_ref(), source, &place.field("model"));
            let armour = item
                .armour
                .iter()
                .filter_map(|name| types.find(name, source, &place.field("armour")));
            self.problems.extend(armour);
        }
    }

    pub(super) fn miniatures(&mut self, Parsed { record, source }: &Parsed<Miniatures>) {
        self.within(record.scale, SCALES, source, &Place::top("scale"));
        for (keyword, model) in &record.keywords {
            self.model(Some(model), source, &Place::top("keywords").field(keyword));
        }
        for (name, armour) in &record.armour {
            let place = Place::top("armour").field(name);
            self.model(armour.suit.as_ref(), source, &place.field("suit"));
            self.within(armour.strength, 0.0..=1.0, source, &place.field("strength"));
        }
        for (name, missile) in &record.missiles {
            let place = Place::top("missiles").field(name);
            self.model(Some(&missile.model), source, &place.field("model"));
            self.model(missile.burst.as_ref(), source, &place.field("burst"));
        }
        for (model, style) in &record.models {
            let place = Place::top("models").field(model.as_str());
            self.model(Some(model), source, &place);
            self.within(style.scale, SCALES, source, &place.field("scale"));
            for angle in style.turn.to_array() {
                self.within(angle, -360.0..=360.0, source, &place.field("turn"));
            }
            for length in style.sockets.values().flat_map(|socket| socket.to_array()) {
                self.within(length, -2.0..=2.0, source, &place.field("sockets"));
            }
        }
    }

    fn model(&mut self, model: Option<&AssetPath>, source: &Source, place: &Place) {
        self.problems.extend(model.and_then(|model| self.assets.model(model, source, place)));
    }

    pub(super) fn within(
        &mut self,
        value: f32,
        range: RangeInclusive<f32>,
        source: &Source,
        place: &Place,
    ) {
        if !range.contains(&value) {
            let message =
                format!("this must be from {} to {}, but is {value}", range.start(), range.end());
            self.problems.push(source.problem(place, message));
        }
    }
}
