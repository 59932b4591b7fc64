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
mod records;
mod rules;
mod world;

pub use name::{Kind, Name};

use crate::{
    AbilityId, AssetPath, Gear, Place, Severity, Slot,
    template::{self, Piece},
};
use std::{collections::BTreeMap, ops::RangeInclusive};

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

#[derive(Debug, Default)]
pub(crate) struct Survey {
    pub(crate) faults: Vec<Fault>,
    pub(crate) mentions: Vec<Mention>,
    /// The assets that the file names, each with the extensions that it may have.
    pub(crate) assets: Vec<(AssetPath, &'static [&'static str], Place)>,
    /// The equipment that the file names, to be checked against items and miniatures.
    pub(crate) gear: Vec<(Slot, Gear, Place)>,
    /// Where each character beyond ASCII is first shown to a player.
    pub(crate) characters: BTreeMap<char, Place>,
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
        let Self { faults, mentions, assets, gear: _, characters, flow: _ } = other;
        self.faults
            .extend(faults.into_iter().map(|fault| Fault { place: locate(&fault.place), ..fault }));
        self.mentions.extend(
            mentions
                .into_iter()
                .map(|mention| Mention { place: locate(&mention.place), ..mention }),
        );
        self.assets
            .extend(assets.into_iter().map(|(path, kinds, place)| (path, kinds, locate(&place))));
        self.characters
            .extend(characters.into_iter().map(|(character, place)| (character, locate(&place))));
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

    /// Records the characters of text that a player sees, so that fonts can be checked for them.
    pub(crate) fn words(&mut self, words: &str, place: &Place) {
        for character in words.chars().filter(|character| !character.is_ascii()) {
            self.characters.entry(character).or_insert_with(|| place.clone());
        }
    }

    /// Checks text in which `{variables}` are filled in, and records its characters.
    fn text(&mut self, text: &str, place: &Place) {
        self.words(text, place);
        for piece in template::pieces(text) {
            match piece {
                Piece::Variable(name) if !template::BUILT_IN.contains(&name) => {
                    self.mention(Role::Quotes, Name::new(Kind::Counter, name), place.clone());
                }
                Piece::Stray(brace) => {
                    let fault =
                        self.error(place.clone(), format!("this text has a lone `{brace}`"));
                    fault.help = Some(format!("write `{brace}{brace}` to show one"));
                    break;
                }
                _ => {}
            }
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
