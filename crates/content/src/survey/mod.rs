//! Checks one file alone, and lists the names and assets that it mentions for the checks across files.
//!
//! A survey is kept with its file, so a reload looks only at files that changed and at the
//! references between files.
//!
//! Each record is destructured in full, so that a new field does not compile until it is surveyed.

mod dialogue;
mod farming;
mod flow;
mod life;
mod logic;
mod name;
mod people;
mod records;
mod rules;
mod settings;
mod theme;
mod world;

pub use name::{Kind, Name};

use crate::{
    AbilityId, AssetPath, Condition, Gear, Message, Place, RegionId, Severity, Slot,
    language::text_id,
    template::{self, Piece},
};
use std::ops::RangeInclusive;

/// A value in a data file that can be checked.
pub(crate) trait Surveyed {
    /// Adds the faults and mentions of this value, which is at `place`, to `survey`.
    fn survey(&self, place: &Place, survey: &mut Survey);

    /// Takes the file's name as its id, if it is a record that has none.
    fn name_after(&mut self, _stem: &str) {}
}

/// What a mention does with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Defines,
    /// Gives a value to something that needs no definition, such as a flag.
    Sets,
    Reads,
    /// Reads its record, though its kind need not have one.
    Requires,
    /// Reads it as a variable inside a text.
    Quotes,
    /// Reads it as a word of a formula.
    Computes,
    /// Needs no check across files, and is listed only so that a rename finds it.
    Repeats,
}

#[derive(Debug)]
pub(crate) struct Mention {
    pub(crate) name: Name,
    pub(crate) role: Role,
    pub(crate) place: Place,
}

/// A problem that has a place in its file, but no line and column yet.
#[derive(Debug)]
pub(crate) struct Fault {
    pub(crate) severity: Severity,
    pub(crate) place: Place,
    pub(crate) message: String,
    pub(crate) help: Option<String>,
}

/// A template that a player can read, with the id that translations know it by.
#[derive(Debug)]
pub(crate) struct PlacedText {
    pub(crate) id: String,
    pub(crate) source: String,
    pub(crate) place: Place,
}

/// What a marker is named for, which says where to look for it.
#[derive(Debug)]
pub(crate) enum MarkerUse {
    /// Someone stands at it, in this region's scene.
    Post(RegionId),
    /// A creature appears at it, in whichever scene the party is in.
    Spawn,
    /// A cutscene's direction has it as a target, unless that is an actor.
    Target,
}

#[derive(Debug, Default)]
pub(crate) struct Survey {
    pub(crate) faults: Vec<Fault>,
    pub(crate) mentions: Vec<Mention>,
    /// The assets that the file names, each with the extensions that it may have.
    pub(crate) assets: Vec<(AssetPath, &'static [&'static str], Place)>,
    /// The equipment that the file names, to be checked against items and miniatures.
    pub(crate) gear: Vec<(Slot, Gear, Place)>,
    /// The markers that the file names, to be looked for in scenes.
    pub(crate) markers: Vec<(String, MarkerUse, Place)>,
    /// The texts that a player can read.
    pub(crate) texts: Vec<PlacedText>,
    pub(crate) flow: flow::Flow,
}

impl<T: Surveyed> Surveyed for Vec<T> {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        for (index, item) in self.iter().enumerate() {
            item.survey(&place.item(index), survey);
        }
    }
}

impl<T: Surveyed> Surveyed for Option<T> {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        if let Some(value) = self {
            value.survey(place, survey);
        }
    }
}

impl Survey {
    pub(crate) fn of(record: &impl Surveyed) -> Self {
        let mut survey = Self::default();
        record.survey(&Place::default(), &mut survey);
        survey
    }

    /// Adds all that `other` found, with each place passed through `locate`.
    pub(crate) fn absorb(&mut self, other: Self, locate: impl Fn(&Place) -> Place) {
        let Self { faults, mentions, assets, gear: _, markers, texts, flow: _ } = other;
        self.markers
            .extend(markers.into_iter().map(|(name, usage, place)| (name, usage, locate(&place))));
        self.faults
            .extend(faults.into_iter().map(|fault| Fault { place: locate(&fault.place), ..fault }));
        self.mentions.extend(
            mentions
                .into_iter()
                .map(|mention| Mention { place: locate(&mention.place), ..mention }),
        );
        self.assets
            .extend(assets.into_iter().map(|(path, kinds, place)| (path, kinds, locate(&place))));
        self.texts.extend(
            texts.into_iter().map(|text| PlacedText { place: locate(&text.place), ..text }),
        );
    }

    pub(crate) fn mention(&mut self, role: Role, name: Name, place: Place) {
        if name.id.trim().is_empty() && !name.kind.needs_record() {
            self.warning(place.clone(), format!("this {} has a blank name", name.kind));
        }
        self.mentions.push(Mention { name, role, place });
    }

    fn defines(&mut self, kind: Kind, id: impl AsRef<str>, place: Place) {
        if id.as_ref().trim().is_empty() {
            self.error(place.clone(), "an id cannot be blank");
        }
        self.mention(Role::Defines, Name::new(kind, id), place);
    }

    fn reads(&mut self, kind: Kind, id: impl AsRef<str>, place: Place) {
        self.mention(Role::Reads, Name::new(kind, id), place);
    }

    /// For a list of ids at `place`.
    fn reads_each(&mut self, kind: Kind, ids: &[impl AsRef<str>], place: &Place) {
        for (index, id) in ids.iter().enumerate() {
            self.reads(kind, id, place.item(index));
        }
    }

    fn requires_ability(&mut self, id: &AbilityId, place: Place) {
        self.mention(Role::Requires, Name::new(Kind::Ability, id), place);
    }

    fn sets(&mut self, kind: Kind, id: impl AsRef<str>, place: Place) {
        self.mention(Role::Sets, Name::new(kind, id), place);
    }

    fn asset<'a>(
        &mut self,
        path: impl Into<Option<&'a AssetPath>>,
        extensions: &'static [&'static str],
        place: Place,
    ) {
        if let Some(path) = path.into() {
            self.assets.push((path.clone(), extensions, place));
        }
    }

    /// Lists a template that a player can read.
    pub(crate) fn shows(&mut self, id: String, source: &str, place: Place) {
        if !source.is_empty() {
            self.texts.push(PlacedText { id, source: source.to_owned(), place });
        }
    }

    /// Lists text that has no variables and no markup.
    fn label(&mut self, id: String, words: &str, place: Place) {
        self.shows(id, &template::escape(words), place);
    }

    /// Lists the `name` of the record at `place`.
    fn name(&mut self, kind: Kind, id: impl AsRef<str>, name: &str, place: &Place) {
        self.label(text_id::name(kind, id), name, place.field("name"));
    }

    /// Lists the `description` of the record at `place`, for those that have no variables in it.
    fn description(&mut self, kind: Kind, id: impl AsRef<str>, words: &str, place: &Place) {
        self.label(text_id::part(kind, id, "description"), words, place.field("description"));
    }

    /// Checks and lists text in which `{variables}` are filled in.
    fn text(&mut self, id: String, text: &str, place: &Place) {
        self.shows(id, text, place.clone());
        for name in template::variables(text) {
            if !template::BUILT_IN.contains(&name) {
                self.mention(Role::Quotes, Name::new(Kind::Counter, name), place.clone());
            }
        }
        let mut flaw = None;
        template::each_piece(&template::pieces(text), &mut |piece| {
            if let Piece::Broken(at, broken) = piece {
                flaw.get_or_insert_with(|| broken.explain(at));
            }
        });
        if let Some((message, help)) = flaw {
            self.error(place.clone(), message).help = Some(help);
        }
    }

    /// Lists an id that is shown as words.
    fn shows_id(&mut self, id: &str, place: &Place) {
        self.label(text_id::word(id), &Message::of_id(id).to_string(), place.clone());
    }

    /// Lists the ids that are shown when the player is told what `condition` lacks.
    pub(crate) fn shows_lack(&mut self, condition: Option<&Condition>, place: &Place) {
        match condition {
            Some(Condition::Flag(id) | Condition::Custom(id) | Condition::Counter(id, _)) => {
                self.shows_id(id, place)
            }
            Some(Condition::Open(object)) => self.shows_id(object.as_str(), place),
            Some(Condition::Not(inner) | Condition::Exactly(inner)) => {
                self.shows_lack(Some(inner), place)
            }
            Some(Condition::All(parts) | Condition::Any(parts)) => {
                parts.iter().for_each(|part| self.shows_lack(Some(part), place));
            }
            _ => {}
        }
    }

    fn within(&mut self, value: f32, range: RangeInclusive<f32>, place: Place) {
        if !range.contains(&value) {
            self.error(
                place,
                format!("this must be from {} to {}, but is {value}", range.start(), range.end()),
            );
        }
    }

    pub(crate) fn error(&mut self, place: Place, message: impl Into<String>) -> &mut Fault {
        self.faults.push_mut(Fault {
            severity: Severity::Error,
            place,
            message: message.into(),
            help: None,
        })
    }

    pub(crate) fn warning(&mut self, place: Place, message: impl Into<String>) {
        self.error(place, message).severity = Severity::Warning;
    }
}
