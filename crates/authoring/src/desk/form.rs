//! A record as rows of controls, each of which knows the edit that it makes.

use super::{
    Desk, Edit, Record,
    schema::{self, Field, Input},
};
use rushlight_content::{Document, Kind, Place, Values};
use std::path::Path;
use walkdir::WalkDir;

/// One line of a form.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Row {
    /// How many values it is inside.
    pub depth: u8,
    /// The field's name.
    pub label: String,
    /// What it means.
    pub help: &'static str,
    /// The value's place.
    pub place: Place,
    /// From left to right.
    pub controls: Vec<Control>,
}

/// A way to see and change a value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Control {
    /// Something to type. [`Control::typed`] makes the edit.
    Entry {
        /// What it holds now.
        text: String,
        /// Where that goes.
        place: Place,
        /// Whether it is words, and not a number or other RON.
        is_words: bool,
        /// Whether leaving it blank takes the value out.
        is_optional: bool,
    },
    /// A list to pick from.
    Pick {
        /// Each one's label and edit.
        options: Vec<(String, Edit)>,
        /// The one that is so now.
        chosen: Option<usize>,
    },
    /// Whether it is on, and the edit that turns it the other way.
    Switch(bool, Edit),
    /// A label and its edit.
    Button(&'static str, Edit),
}

impl Control {
    /// The edit that typing `text` into an entry makes.
    pub fn typed(&self, text: &str) -> Option<Edit> {
        let Self::Entry { place, is_words, is_optional, .. } = self.clone() else { return None };
        Some(match text.trim() {
            "" if is_optional => Edit::Remove(place),
            _ if is_words => Edit::Set(place, Document::quote(text)),
            value => Edit::Set(place, value.to_owned()),
        })
    }
}

struct Writer<'a> {
    desk: &'a Desk,
    values: Values<'a>,
    /// The dialogue or the quest that a node or a stage is taken to be in.
    owner: String,
    rows: Vec<Row>,
}

impl Desk {
    /// Every field of a record.
    pub fn form(&self, record: &Record) -> Vec<Row> {
        let Some(document) = self.document(&record.file) else { return Vec::new() };
        let owner =
            if record.name.kind == Kind::Node { &record.name.owner } else { &record.name.id };
        let mut writer = Writer {
            desk: self,
            values: document.values(),
            owner: owner.clone(),
            rows: Vec::new(),
        };
        writer.fields(schema::fields_of(record.name.kind), &record.place, 0);
        writer.rows
    }
}

impl Writer<'_> {
    fn fields(&mut self, fields: &[Field], place: &Place, depth: u8) {
        // A reply that jumps names a node of the other tree.
        let (own, jump) = (self.owner.clone(), self.words(&place.field("jump")));
        self.owner = jump.unwrap_or(own.clone());
        for field in fields {
            let place = place.field(field.name);
            self.rows.push(Row {
                depth,
                label: field.name.replace('_', " "),
                help: field.help,
                place: place.clone(),
                controls: Vec::new(),
            });
            self.value(&field.input, &place, !field.is_required, depth);
        }
        self.owner = own;
    }

    /// Adds the controls of a value to the last row, and rows for whatever it holds.
    fn value(&mut self, input: &Input, place: &Place, is_optional: bool, depth: u8) {
        let typed = self
            .values
            .get(place)
            .filter(|typed| *typed != "None" || !is_optional)
            .map(str::to_owned);
        let (set, absent) = (
            |value: String| Edit::Set(place.clone(), value),
            is_optional.then(|| (String::new(), Edit::Remove(place.clone()))),
        );
        match input {
            Input::Words | Input::Raw(_) => {
                let is_words = matches!(input, Input::Words);
                let text = if is_words { self.words(place) } else { typed };
                self.add(Control::Entry {
                    text: text.unwrap_or_default(),
                    place: place.clone(),
                    is_words,
                    is_optional,
                });
            }
            Input::Switch => {
                let is_on = typed.as_deref() == Some("true");
                self.add(Control::Switch(
                    is_on,
                    if is_on { Edit::Remove(place.clone()) } else { set("true".to_owned()) },
                ));
            }
            Input::Id(_) | Input::Asset(_) => {
                let (mut names, current) = (self.names(input), self.words(place));
                names.extend(current.clone().filter(|current| !names.contains(current)));
                self.pick(
                    absent
                        .into_iter()
                        .chain(
                            names
                                .into_iter()
                                .map(|name| (name.clone(), set(Document::quote(&name)))),
                        )
                        .collect(),
                    &current.unwrap_or_default(),
                );
            }
            Input::OneOf(variants) => {
                let name = typed
                    .as_deref()
                    .and_then(|typed| typed.split('(').next())
                    .unwrap_or_default()
                    .trim()
                    .to_owned();
                self.pick(
                    absent
                        .into_iter()
                        .chain(variants.iter().map(|(name, inputs)| {
                            (name.to_string(), set(self.variant(name, inputs)))
                        }))
                        .collect(),
                    &name,
                );
                self.arguments(
                    variants
                        .iter()
                        .find(|(other, _)| *other == name)
                        .map_or(&[], |(_, inputs)| inputs),
                    place,
                    depth,
                );
            }
            Input::List(item) if typed.as_ref().is_some_and(|typed| typed.starts_with('"')) => {
                // A dialogue's start may be just a node's id.
                self.value(&Input::Id(Kind::Node), place, false, depth);
                self.add(Control::Button(
                    "+",
                    set(format!("[(node: {}), {}]", typed.unwrap_or_default(), self.blank(item))),
                ));
            }
            Input::List(item) => {
                self.add(Control::Button("+", Edit::Push(place.clone(), self.blank(item))));
                self.values.items(place).into_iter().zip(1..).for_each(|(place, number)| {
                    self.entry(number.to_string(), item, place, depth + 1, None)
                });
            }
            Input::Table(key, item) => self.table(key, item, place, depth),
            Input::Group(_) if typed.is_none() => {
                self.add(Control::Button("+", set("()".to_owned())))
            }
            Input::Group(fields) => {
                if is_optional {
                    self.add(Control::Button("x", Edit::Remove(place.clone())));
                }
                self.fields(fields, place, depth + 1);
            }
        }
    }

    fn arguments(&mut self, inputs: &[Input], place: &Place, depth: u8) {
        let own = self.owner.clone();
        for (index, input) in inputs.iter().enumerate() {
            let place = place.item(index);
            if matches!(input, Input::OneOf(_)) {
                self.rows.push(Row {
                    depth: depth + 1,
                    label: String::new(),
                    help: "",
                    place: place.clone(),
                    controls: Vec::new(),
                });
            }
            self.value(input, &place, false, depth + u8::from(matches!(input, Input::OneOf(_))));
            self.owner = self.words(&place).unwrap_or_default();
        }
        self.owner = own;
    }

    fn table(&mut self, key: &Input, item: &Input, place: &Place, depth: u8) {
        let keys = Vec::from_iter(self.values.keys(place).into_iter().map(str::to_owned));
        let fresh = self
            .names(key)
            .into_iter()
            .chain((1..).map(|number| format!("new-{number}")))
            .find(|name| !keys.contains(name))
            .unwrap_or_default();
        let edit = match self.values.get(place) {
            Some(_) => Edit::Set(place.field(&fresh), self.blank(item)),
            None => Edit::Set(
                place.clone(),
                format!("{{{}: {}}}", Document::quote(&fresh), self.blank(item)),
            ),
        };
        self.add(Control::Button("+", edit));
        keys.iter().for_each(|name| {
            self.entry(
                String::new(),
                item,
                place.field(name),
                depth + 1,
                Some((key, place.key(name))),
            )
        });
    }

    /// One item of a list, or with its key one entry of a table.
    fn entry(
        &mut self,
        label: String,
        item: &Input,
        place: Place,
        depth: u8,
        key: Option<(&Input, Place)>,
    ) {
        let row = self.rows.len();
        self.rows.push(Row { depth, label, help: "", place: place.clone(), controls: Vec::new() });
        if let Some((input, place)) = key {
            self.value(input, &place, false, depth);
        }
        self.value(item, &place, false, depth);
        self.rows[row].controls.push(Control::Button("x", Edit::Remove(place)));
    }

    fn add(&mut self, control: Control) {
        if let Some(row) = self.rows.last_mut() {
            row.controls.push(control.clone());
        }
    }

    fn pick(&mut self, options: Vec<(String, Edit)>, current: &str) {
        self.add(Control::Pick {
            chosen: options.iter().position(|(label, _)| label == current),
            options,
        });
    }

    fn words(&self, place: &Place) -> Option<String> {
        Document::new(Path::new(""), self.values.get(place)?).read().ok()
    }

    fn names(&self, input: &Input) -> Vec<String> {
        match input {
            Input::Id(kind) => self.desk.ids(*kind, &self.owner),
            Input::Asset(extensions) => {
                let files = WalkDir::new(self.desk.root().join("assets"))
                    .sort_by_file_name()
                    .into_iter()
                    .flatten()
                    .map(walkdir::DirEntry::into_path);
                let files = files.filter(|file| {
                    file.extension()
                        .is_some_and(|found| extensions.iter().any(|wanted| found == *wanted))
                });
                let names = files.filter_map(|file| {
                    Some(file.strip_prefix(self.desk.root()).ok()?.to_str()?.replace('\\', "/"))
                });
                names
                    .filter(|name| {
                        !name.starts_with("assets/prefabs/") && !name.ends_with("-shadow.png")
                    })
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    /// RON for a new value.
    fn blank(&self, input: &Input) -> String {
        match input {
            Input::Words | Input::Id(_) | Input::Asset(_) => {
                Document::quote(self.names(input).first().map_or("", String::as_str))
            }
            Input::Raw(example) => example.to_string(),
            Input::Switch => "false".to_owned(),
            Input::OneOf(variants) => self.variant(variants[0].0, variants[0].1),
            Input::List(_) => "[]".to_owned(),
            Input::Table(..) => "{}".to_owned(),
            Input::Group(fields) => {
                let required = fields
                    .iter()
                    .filter(|field| field.is_required)
                    .map(|field| format!("{}: {}", field.name, self.blank(&field.input)));
                format!("({})", Vec::from_iter(required).join(", "))
            }
        }
    }

    fn variant(&self, name: &str, inputs: &[Input]) -> String {
        let arguments = match inputs {
            [] => return name.to_owned(),
            [owner @ Input::Id(_), Input::Id(kind)] => {
                let owner = self.names(owner).into_iter().next().unwrap_or_default();
                vec![
                    Document::quote(&owner),
                    Document::quote(
                        self.desk.ids(*kind, &owner).first().map_or("", String::as_str),
                    ),
                ]
            }
            _ => inputs.iter().map(|input| self.blank(input)).collect(),
        };
        format!("{name}({})", arguments.join(", "))
    }
}
