//! The derived schema, and the manual's agreement with it.

use rushlight_content::{
    Kind,
    schema::{SCHEMA, Shape},
};
use std::{collections::BTreeSet, fs, path::Path};

/// Every word that the manual sets as code.
fn words_in_the_manual() -> BTreeSet<String> {
    let mut words = BTreeSet::new();
    for page in
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs")).expect("docs")
    {
        let text = fs::read_to_string(page.expect("a page").path()).unwrap_or_default();
        // Examples are left out, since they explain nothing.
        for code in
            text.split("```").step_by(2).flat_map(|prose| prose.split('`').skip(1).step_by(2))
        {
            words.extend(code.split(|c: char| !c.is_alphanumeric() && c != '_').map(str::to_owned));
        }
    }
    words
}

#[test]
fn the_manual_explains_every_field_and_every_name_of_a_choice() {
    let documented = words_in_the_manual();
    let mut missing = Vec::new();
    for (owner, shape) in &SCHEMA.0 {
        let names = match shape {
            Shape::Record(fields) => Vec::from_iter(fields.iter().map(|field| &field.name)),
            Shape::Choice(variants) => variants.iter().map(|variant| &variant.name).collect(),
            other => panic!("{owner} is {other:?}"),
        };
        let lacking = names.into_iter().filter(|name| !documented.contains(*name));
        missing.extend(lacking.map(|name| format!("{owner}: {name}")));
    }
    assert_eq!(missing, [""; 0]);
}

#[test]
fn every_field_has_help() {
    for (owner, shape) in &SCHEMA.0 {
        let Shape::Record(fields) = shape else { continue };
        for field in fields {
            assert!(field.help.ends_with('.'), "{owner}: {field:?}");
        }
    }
}

#[test]
fn a_field_knows_what_it_names_and_its_default() {
    let field = |kind, name| SCHEMA.record(kind).iter().find(|field| field.name == name).unwrap();
    assert_eq!(field(Kind::Npc, "dialogue").shape, Shape::Id(Kind::Dialogue));
    assert_eq!(field(Kind::Region, "scene").shape, Shape::Asset(vec!["rgs".to_owned()]));
    let stock = Shape::Table(Shape::Id(Kind::Item).into(), Shape::Numbers.into());
    assert_eq!(field(Kind::Npc, "stock").shape, stock);
    assert!(field(Kind::Connection, "radius").help.ends_with("It is 90 by default."));
    let end = SCHEMA.variants("Effect").iter().find(|effect| effect.name == "End").unwrap();
    assert_eq!(end.arguments, [Shape::Id(Kind::Ending)]);
}
