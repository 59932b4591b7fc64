//! A record as rows of controls, each of which knows the edit that it makes.

use super::{Edit, EditSession, Page, Record};
use rushlight_content::{
    Document, Kind, Place, Values,
    schema::{Field, SCHEMA, Shape, Variant},
};
use std::path::Path;

/// One line of a form.
#[derive(Clone, Debug, PartialEq)]
pub struct FormRow {
    /// How deeply the value is nested.
    pub depth: u8,
    /// The field's name.
    pub label: String,
    /// The field's help text.
    pub help: &'static str,
    /// The value's place.
    pub place: Place,
    /// The row's controls, from left to right.
    pub controls: Vec<FormControl>,
}

/// A way to see and change a value.
#[derive(Clone, Debug, PartialEq)]
pub enum FormControl {
    /// A text box. [`FormControl::typed`] makes the edit.
    Entry {
        /// The current text.
        text: String,
        /// The place of the value that it edits.
        place: Place,
        /// Whether the text is a string to be quoted, and not a number or other RON.
        is_words: bool,
        /// Whether leaving it blank takes the value out.
        is_optional: bool,
        /// What stands for the value while it is left out, or else blank.
        default: &'static str,
    },
    /// A list to pick from.
    Pick {
        /// What can be picked.
        options: Vec<FormOption>,
        /// The index of the current option.
        chosen: Option<usize>,
    },
    /// A check box: whether it is on, and the edit that toggles it.
    Switch(bool, Edit),
    /// A button: its label and its edit.
    Button(&'static str, Edit),
}

/// One row of a list to pick from.
#[derive(Clone, Debug, PartialEq)]
pub struct FormOption {
    /// An id, a file's path or a variant's name. The one that leaves the value out is in brackets.
    pub label: String,
    /// What it means, if its label does not say.
    pub help: &'static str,
    /// The edit that picking it makes.
    pub edit: Edit,
}

impl FormControl {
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

/// Whether a value may be left out, and what a new one starts as.
#[derive(Clone, Copy, Default)]
struct ValueDefaults {
    is_optional: bool,
    is_nullable: bool,
    /// The RON that a new value begins as, where its shape alone cannot say.
    new: Option<&'static str>,
    /// What stands for it while it is left out.
    usual: Option<&'static str>,
}

struct FormWriter<'a> {
    session: &'a EditSession,
    values: Values<'a>,
    /// The dialogue or quest in which node and stage ids are looked up.
    owner: String,
    rows: Vec<FormRow>,
}

/// Every field of a record.
pub fn of_record(session: &EditSession, record: &Record) -> Vec<FormRow> {
    let Some(document) = session.document(&record.file) else { return Vec::new() };
    let Record { name, place, .. } = record;
    let owner = if name.kind.owner().is_some() { &name.owner } else { &name.id };
    let mut writer =
        FormWriter { session, values: document.values(), owner: owner.clone(), rows: Vec::new() };
    // An id is changed by a rename, except a connection's, and a dialogue's nodes have forms of their own.
    let is_shown = |field: &&Field| match field.name.as_str() {
        "id" => name.kind == Kind::Connection,
        other => other != "nodes",
    };
    let is_spell = record.file == Path::new("data/spells.ron");
    let fields = if is_spell { SCHEMA.fields("Spell") } else { SCHEMA.record(name.kind) };
    writer.fields(fields.iter().filter(is_shown), place, 0);
    writer.rows
}

/// Every field of a page.
pub fn of_page(session: &EditSession, page: Page) -> Vec<FormRow> {
    let document = session.document(page.file()).or_else(|| Page::blank_file(page.file()));
    let Some(document) = document else { return Vec::new() };
    let values = document.values();
    let mut writer = FormWriter { session, values, owner: String::new(), rows: Vec::new() };
    writer.fields(page.fields(), &page.place(), 0);
    writer.rows
}

impl FormWriter<'_> {
    fn fields(&mut self, fields: impl Iterator<Item = &'static Field>, place: &Place, depth: u8) {
        let outer_owner = self.owner.clone();
        // A reply that jumps names a node of the other dialogue.
        self.owner = self.string_at(&place.field("jump")).unwrap_or(outer_owner.clone());
        for field in fields {
            let place = place.field(&field.name);
            self.begin_row(depth, field.name.replace('_', " "), &field.help, &place);
            let defaults = ValueDefaults {
                is_optional: !field.is_required,
                is_nullable: field.is_nullable,
                new: field.new.as_deref(),
                usual: field.default.as_deref(),
            };
            // A record's own id is typed in, and not picked from the existing ids.
            let shape = if field.name == "id" { &Shape::Text } else { &field.shape };
            self.value(shape, &place, defaults, depth);
        }
        self.owner = outer_owner;
    }

    /// Adds the controls of a value to the last row, and rows for whatever it holds.
    fn value(&mut self, shape: &'static Shape, place: &Place, defaults: ValueDefaults, depth: u8) {
        let is_optional = defaults.is_optional;
        let default = defaults.usual.unwrap_or_default();
        let typed = self
            .values
            .get(place)
            .filter(|typed| *typed != "None" || !is_optional)
            .map(str::to_owned);
        let set = |value: String| Edit::Set(place.clone(), value);
        match SCHEMA.resolve(shape) {
            Shape::Text => {
                let text = self.string_at(place).unwrap_or_default();
                self.add(FormControl::Entry {
                    text,
                    place: place.clone(),
                    is_words: true,
                    is_optional,
                    default,
                });
            }
            Shape::Numbers | Shape::Named(_) => {
                let text = typed.unwrap_or_default();
                self.add(FormControl::Entry {
                    text,
                    place: place.clone(),
                    is_words: false,
                    is_optional,
                    default,
                });
            }
            Shape::Switch if defaults.is_nullable => {
                let options =
                    ["true", "false"].map(|value| (value.to_owned(), "", value.to_owned()));
                self.pick(place, defaults, options.into(), &typed.unwrap_or_default());
            }
            Shape::Switch => {
                let is_usually_on = default == "true";
                let is_on = typed.map_or(is_usually_on, |typed| typed == "true");
                let toggle = if is_optional && is_on != is_usually_on {
                    Edit::Remove(place.clone())
                } else {
                    set((!is_on).to_string())
                };
                self.add(FormControl::Switch(is_on, toggle));
            }
            Shape::Id(_) | Shape::Asset(_) => {
                let mut names = self.names(shape);
                let current = self.string_at(place);
                if let Some(current) = &current
                    && !names.contains(current)
                {
                    names.push(current.clone());
                }
                let options =
                    names.into_iter().map(|name| (name.clone(), "", Document::quote(&name)));
                self.pick(place, defaults, options.collect(), &current.unwrap_or_default());
            }
            Shape::Choice(variants) => {
                let typed = typed.unwrap_or_default();
                let name = typed.split('(').next().unwrap_or_default().trim();
                let options = variants.iter().map(|variant| {
                    (variant.name.clone(), variant.help.as_str(), self.new_variant(variant))
                });
                self.pick(place, defaults, options.collect(), name);
                if let Some(variant) = variants.iter().find(|variant| variant.name == name) {
                    self.arguments(&variant.arguments, place, depth);
                }
            }
            // A dialogue's start may be just a node's id.
            Shape::List(item) if typed.as_ref().is_some_and(|typed| typed.starts_with('"')) => {
                self.value(&Shape::Id(Kind::Node), place, ValueDefaults::default(), depth);
                let list =
                    format!("[(node: {}), {}]", typed.unwrap_or_default(), self.new_value(item));
                self.add(FormControl::Button("+", set(list)));
            }
            Shape::List(item) => {
                let new = defaults.new.map_or_else(|| self.new_value(item), str::to_owned);
                if self.has_files_for(item) {
                    self.add(FormControl::Button("+", Edit::Push(place.clone(), new)));
                }
                for (number, place) in (1..).zip(self.values.items(place)) {
                    self.entry(number.to_string(), item, place, depth + 1, None);
                }
            }
            // A table that begins as more than `{}` has fixed keys, which are not quoted.
            Shape::Table(_, item) if defaults.new.is_some_and(|new| new.starts_with('{')) => {
                let whole = defaults.new.unwrap_or_default().to_owned();
                self.add(match typed {
                    Some(_) => FormControl::Button("x", Edit::Remove(place.clone())),
                    None => FormControl::Button("+", set(whole)),
                });
                for key in Vec::from_iter(self.values.keys(place).into_iter().map(str::to_owned)) {
                    self.entry(key.clone(), item, place.field(key), depth + 1, None);
                }
            }
            Shape::Table(key, item) => self.table(key, item, defaults.new, place, depth),
            record @ Shape::Record(_) if typed.is_none() => {
                if self.has_files_for(record) {
                    self.add(FormControl::Button("+", set(self.new_value(record))));
                }
            }
            Shape::Record(fields) => {
                if is_optional {
                    self.add(FormControl::Button("x", Edit::Remove(place.clone())));
                }
                self.fields(fields.iter(), place, depth + 1);
            }
        }
    }

    fn arguments(&mut self, shapes: &'static [Shape], place: &Place, depth: u8) {
        let outer_owner = self.owner.clone();
        for (index, shape) in shapes.iter().enumerate() {
            let place = place.item(index);
            let mut depth = depth;
            if matches!(SCHEMA.resolve(shape), Shape::Choice(_)) {
                depth += 1;
                self.begin_row(depth, String::new(), "", &place);
            }
            self.value(shape, &place, ValueDefaults::default(), depth);
            // A stage or a node comes after the quest or the dialogue that it is in.
            self.owner = self.string_at(&place).unwrap_or_default();
        }
        self.owner = outer_owner;
    }

    /// `new` is the RON that a new entry's value begins as, if the schema says.
    fn table(
        &mut self,
        key: &'static Shape,
        item: &'static Shape,
        new: Option<&str>,
        place: &Place,
        depth: u8,
    ) {
        let keys = Vec::from_iter(self.values.keys(place).into_iter().map(str::to_owned));
        let mut candidates =
            self.names(key).into_iter().chain((1..).map(|number| format!("new-{number}")));
        let fresh = candidates.find(|name| !keys.contains(name)).unwrap_or_default();
        let value = new.map_or_else(|| self.new_value(item), str::to_owned);
        let edit = match self.values.get(place) {
            Some(_) => Edit::Set(place.field(&fresh), value),
            None => Edit::Set(place.clone(), format!("{{{}: {value}}}", Document::quote(&fresh))),
        };
        if self.has_files_for(key) && self.has_files_for(item) {
            self.add(FormControl::Button("+", edit));
        }
        for name in &keys {
            let key_cell = Some((key, place.key(name)));
            self.entry(String::new(), item, place.field(name), depth + 1, key_cell);
        }
    }

    /// One item of a list or, with its key, one entry of a table.
    fn entry(
        &mut self,
        label: String,
        item: &'static Shape,
        place: Place,
        depth: u8,
        key: Option<(&'static Shape, Place)>,
    ) {
        let row = self.rows.len();
        self.begin_row(depth, label, "", &place);
        if let Some((shape, place)) = key {
            self.value(shape, &place, ValueDefaults::default(), depth);
        }
        self.value(item, &place, ValueDefaults::default(), depth);
        self.rows[row].controls.push(FormControl::Button("x", Edit::Remove(place)));
    }

    fn begin_row(&mut self, depth: u8, label: String, help: &'static str, place: &Place) {
        self.rows.push(FormRow { depth, label, help, place: place.clone(), controls: Vec::new() });
    }

    fn add(&mut self, control: FormControl) {
        if let Some(row) = self.rows.last_mut() {
            row.controls.push(control);
        }
    }

    /// Adds a list of `choices`, each a label, its help and its RON. If the value is optional, the first leaves it out.
    fn pick(
        &mut self,
        place: &Place,
        defaults: ValueDefaults,
        choices: Vec<(String, &'static str, String)>,
        current: &str,
    ) {
        let mut options = Vec::new();
        if defaults.is_optional {
            let label = format!("({})", defaults.usual.unwrap_or("none"));
            let edit = Edit::Remove(place.clone());
            options.push(FormOption {
                label,
                help: "Leaves it out, so that it has its default.",
                edit,
            });
        }
        for (label, help, ron) in choices {
            options.push(FormOption { label, help, edit: Edit::Set(place.clone(), ron) });
        }
        let left_out = if defaults.is_optional && current.is_empty() { Some(0) } else { None };
        let chosen = options.iter().position(|option| option.label == current).or(left_out);
        self.add(FormControl::Pick { options, chosen });
    }

    /// The value at `place`, if it is a string.
    fn string_at(&self, place: &Place) -> Option<String> {
        Document::new(Path::new(""), self.values.get(place)?).read().ok()
    }

    /// The ids or the files that a value of this shape can name.
    fn names(&self, shape: &Shape) -> Vec<String> {
        match shape {
            Shape::Id(kind) => self.session.records().ids(*kind, &self.owner),
            Shape::Asset(extensions) => self.session.assets(extensions),
            _ => Vec::new(),
        }
    }

    /// Whether the campaign has a file for each path that a new value of this shape must hold.
    fn has_files_for(&self, shape: &Shape) -> bool {
        match SCHEMA.resolve(shape) {
            asset @ Shape::Asset(_) => !self.names(asset).is_empty(),
            Shape::Record(fields) => {
                fields.iter().all(|field| !field.is_required || self.has_files_for(&field.shape))
            }
            _ => true,
        }
    }

    /// RON for a new value.
    fn new_value(&self, shape: &Shape) -> String {
        match SCHEMA.resolve(shape) {
            Shape::Text | Shape::Id(_) | Shape::Asset(_) | Shape::Named(_) => {
                first_quoted(self.names(shape))
            }
            Shape::Numbers => "1".to_owned(),
            Shape::Switch => "false".to_owned(),
            Shape::Choice(variants) => self.new_variant(&variants[0]),
            Shape::List(_) => "[]".to_owned(),
            Shape::Table(..) => "{}".to_owned(),
            Shape::Record(fields) => {
                let typed = |field: &Field| {
                    let value = field.new.clone().unwrap_or_else(|| self.new_value(&field.shape));
                    format!("{}: {value}", field.name)
                };
                let required = fields.iter().filter(|field| field.is_required);
                format!("({})", Vec::from_iter(required.map(typed)).join(", "))
            }
        }
    }

    fn new_variant(&self, Variant { name, arguments, new, .. }: &Variant) -> String {
        if let Some(new) = new {
            return new.clone();
        }
        let arguments = match &arguments[..] {
            [] => return name.clone(),
            [owner @ Shape::Id(_), Shape::Id(kind)] if kind.owner().is_some() => {
                let owner = self.names(owner).into_iter().next().unwrap_or_default();
                vec![
                    Document::quote(&owner),
                    first_quoted(self.session.records().ids(*kind, &owner)),
                ]
            }
            _ => arguments.iter().map(|shape| self.new_value(shape)).collect(),
        };
        format!("{name}({})", arguments.join(", "))
    }
}

fn first_quoted(names: Vec<String>) -> String {
    Document::quote(names.first().map_or("", String::as_str))
}
