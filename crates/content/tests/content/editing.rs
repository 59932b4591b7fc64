//! Edits that keep the rest of a file as it was.

use crate::folder::Folder;
use rushlight_content::{Document, Place};
use std::path::Path;

fn edited(before: impl AsRef<[u8]>, edit: impl Fn(&mut Document)) -> Vec<u8> {
    let folder = Folder::new();
    let file = "data/any.ron";
    folder.write(file, before);
    let mut document = Document::open(&folder.path(""), Path::new(file)).expect("a readable file");
    edit(&mut document);
    document.to_bytes()
}

#[test]
fn an_entry_is_laid_out_as_its_neighbours_are() {
    for (before, after) in [
        ("(list: [])", "(list: [2])"),
        ("(list: [1,]) // é", "(list: [1, 2,]) // é"),
        ("(list: [1 /* one */])", "(list: [1 /* one */, 2])"),
        ("(list: [Some(1) /* , */,])", "(list: [Some(1) /* , */, 2,])"),
        ("(list: [\n  Some(1)\n])", "(list: [\n  Some(1),\n  2,\n])"),
        ("(list: [\n])", "(list: [\n    2,\n])"),
        ("(list: [\r\n\t1 // one, two\r\n])", "(list: [\r\n\t1, // one, two\r\n\t2,\r\n])"),
    ] {
        let result = edited(before, |document| document.push(&Place::top("list"), "2"));
        assert_eq!(String::from_utf8(result).unwrap(), after);
    }
}

#[test]
fn a_field_is_replaced_or_added_and_the_encoding_stays() {
    let utf16 = |text: &str| {
        Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes))
    };
    let result = edited(utf16("/* 灯 */ (a: 1)"), |document| {
        document.set_field(&Place::default(), "a", &Document::quote("\")"));
        document.set_field(&Place::default(), "b", "2");
    });
    assert_eq!(result, utf16(r#"/* 灯 */ (a: "\")", b: 2)"#));
}

#[test]
fn a_field_goes_with_its_comma_and_its_wrapper_but_not_with_a_comment() {
    for (before, after) in [
        ("(a: 1, b: 2)", "(b: 2)"),
        ("(b: 2, a: Some( 1 ))", "(b: 2)"),
        ("(r#a: .5 /* half */ , b: 2)", "(/* half */  b: 2)"),
        ("(\r\n  a: 1,\r\n  b: 2,\r\n)", "(\r\n  b: 2,\r\n)"),
        ("(\n  a: 1 // one\n  , b: 2)", "(\n  // one\n   b: 2)"),
    ] {
        let result = edited(before, |document| document.remove(&Place::top("a")));
        assert_eq!(String::from_utf8(result).unwrap(), after);
    }
}
