//! Edits that keep the rest of a file as it was.

use crate::folder::Folder;
use rushlight_content::{Changes, Document, Place};
use std::{fs, path::Path};

fn edited(before: impl AsRef<[u8]>, edit: impl Fn(&mut Document)) -> Vec<u8> {
    let (folder, file) = (Folder::new(), "data/any.ron");
    folder.write(file, before);
    let mut document = Document::open(&folder.path(""), Path::new(file)).expect("a readable file");
    edit(&mut document);
    document.save(&folder.path("")).expect("a writable file");
    fs::read(folder.path(file)).expect("a readable file")
}

#[test]
fn an_entry_is_laid_out_as_its_neighbours_are() {
    for (before, after) in [
        ("(list: [])", "(list: [2])"),
        ("(list: [1,]) // é", "(list: [1, 2,]) // é"),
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
fn changes_that_fail_midway_leave_no_file_or_folder_behind() {
    let folder = Folder::new();
    folder.write("wall", "a file where a folder is needed");
    let mut changes = Changes::default();
    for path in ["data/world.ron", "new/deep/file.ron", "wall/file.ron"] {
        changes.write(path, "new");
    }
    assert_eq!(changes.commit(&folder.path("")).unwrap_err().file, "wall/file.ron");
    assert!(!folder.path("new").exists());
    assert_eq!(folder.problems(), [""; 0]);
}
