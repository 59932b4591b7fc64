//! Finds where a value is written, so that records themselves can be plain data.

use ron2::ast::{Expr, StructBody, StructField, TupleElement};
use std::{
    collections::{BTreeMap, HashMap},
    ops::Range,
};

/// The way from the top of a file to one value in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place(Vec<Step>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// A struct's field or a map's entry.
    Field(String),
    Item(usize),
    /// The key of a map's entry.
    Key(String),
}

impl Place {
    /// A field of the file's outermost value.
    pub fn top(field: &str) -> Self {
        Self::default().field(field)
    }

    /// A field of this struct, or an entry of this map.
    pub fn field(&self, name: impl AsRef<str>) -> Self {
        self.then(Step::Field(name.as_ref().to_owned()))
    }

    /// An item of this list or tuple, counted from 0.
    pub fn item(&self, index: usize) -> Self {
        self.then(Step::Item(index))
    }

    /// The key of an entry of this map.
    pub fn key(&self, name: impl AsRef<str>) -> Self {
        self.then(Step::Key(name.as_ref().to_owned()))
    }

    /// What holds it and, unless it is an item of a list, its name there.
    pub(crate) fn split(&self) -> Option<(Self, Option<&str>)> {
        let (last, outer) = self.0.split_last()?;
        let name = match last {
            Step::Field(name) | Step::Key(name) => Some(name.as_str()),
            Step::Item(_) => None,
        };
        Some((Self(outer.to_vec()), name))
    }

    fn then(&self, step: Step) -> Self {
        Self(self.0.iter().cloned().chain([step]).collect())
    }
}

/// The bytes of every value in one file.
#[derive(Debug)]
pub(crate) struct Outline(HashMap<Place, Range<usize>>);

impl Outline {
    pub(crate) fn new(source: &str) -> Self {
        let mut outline = Self(HashMap::new());
        if let Some(value) = &ron2::ast::parse_document_lossy(source).0.value {
            outline.add(Place::default(), value);
        }
        outline
    }

    /// A value that was left out is blamed on whatever should have held it.
    pub(crate) fn span(&self, place: &Place) -> Range<usize> {
        let mut place = place.clone();
        while !self.0.contains_key(&place) && place.0.pop().is_some() {}
        self.0.get(&place).cloned().unwrap_or_default()
    }

    pub(crate) fn find(&self, place: &Place) -> Option<Range<usize>> {
        self.0.get(place).cloned()
    }

    /// The names of the fields or entries at `place`, as they are ordered in the file.
    pub(crate) fn keys(&self, place: &Place) -> Vec<&str> {
        let keys = self.0.iter().filter_map(|(inner, span)| match inner.0.split_last()? {
            (Step::Key(name), outer) if outer == place.0 => Some((span.start, name.as_str())),
            _ => None,
        });
        BTreeMap::from_iter(keys).into_values().collect()
    }

    /// The last of the values that are directly inside `place`.
    pub(crate) fn last_in(&self, place: &Place) -> Option<Range<usize>> {
        let is_inside =
            |inner: &Place| inner.0.split_last().is_some_and(|(_, outer)| outer == place.0);
        self.0
            .iter()
            .filter(|(inner, _)| is_inside(inner))
            .map(|(_, span)| span.clone())
            .max_by_key(|span| span.end)
    }

    fn add(&mut self, place: Place, value: &Expr) {
        match value {
            Expr::Option(option) => {
                if let Some(some) = &option.value {
                    return self.add(place, &some.expr);
                }
            }
            Expr::Seq(list) => {
                for (index, item) in list.items.iter().enumerate() {
                    self.add(place.item(index), &item.expr);
                }
            }
            Expr::Map(map) => {
                for entry in &map.entries {
                    if let Expr::String(key) = &entry.key {
                        self.add(place.key(&key.value), &entry.key);
                        self.add(place.field(&key.value), &entry.value);
                    }
                }
            }
            Expr::Tuple(tuple) => self.add_elements(&place, &tuple.elements),
            Expr::AnonStruct(record) => self.add_fields(&place, &record.fields),
            Expr::Struct(record) => match &record.body {
                Some(StructBody::Fields(body)) => self.add_fields(&place, &body.fields),
                Some(StructBody::Tuple(body)) => self.add_elements(&place, &body.elements),
                None => {}
            },
            _ => {}
        }
        self.0.insert(place, value.span().start_offset..value.span().end_offset);
    }

    fn add_fields(&mut self, place: &Place, fields: &[StructField]) {
        for field in fields {
            self.0.insert(
                place.key(&field.name.name),
                field.name.span.start_offset..field.name.span.end_offset,
            );
            self.add(place.field(&field.name.name), &field.value);
        }
    }

    fn add_elements(&mut self, place: &Place, elements: &[TupleElement]) {
        for (index, element) in elements.iter().enumerate() {
            self.add(place.item(index), &element.expr);
        }
    }
}
