//! Spoiled files, and sound ones as people save them.

use super::aside;
use crate::Scenario;
use cucumber::then;
use rushlight_tests::mutation::{FILES, Readers};

#[then(expr = "{int} spoiled files cause no panic and lose nothing")]
fn spoiled(_: &mut Scenario, count: u64) {
    let (refused, failures) = aside(|| Readers::default().try_spoiled(0..count));
    assert_eq!(failures, []);
    assert!((1..count as usize).contains(&refused), "{refused} were refused");
}

#[then("each kind of text file reads the same with CRLF, a byte-order mark, or as UTF-16")]
fn saved_forms(_: &mut Scenario) {
    aside(compare_forms);
}

fn compare_forms() {
    let forms: [fn(String) -> Vec<u8>; 4] = [
        String::into_bytes,
        |text| format!("\u{feff}{text}").into_bytes(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    let readers = Readers::default();
    for file in FILES.into_iter().filter(|file| !file.ends_with(".glb")) {
        let clean = readers.with_changed(file, |_| {});
        assert!(matches!(clean, Some(Ok(_))), "{file}: {clean:?}");
        for (index, form) in forms.into_iter().enumerate() {
            let saved = readers.with_changed(file, |bytes| {
                *bytes = form(String::from_utf8_lossy(bytes).replace('\n', "\r\n"))
            });
            assert!(
                saved == clean,
                "{file} differs in form {index}: {:?}",
                saved.and_then(Result::err)
            );
        }
    }
}
