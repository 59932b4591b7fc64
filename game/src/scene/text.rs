//! A scene as the text of its file.
//!
//! The engine's text writer does not escape a backslash, so a string that ends in one, or holds `\n`,
//! is read back as something else. But its reader also takes a string as a child node of raw bytes.
//! Each string that would not survive is therefore moved into such a node.

use fyrox::{
    core::visitor::{BinaryBlob, Visit, Visitor, error::VisitError},
    scene::Scene,
};
use std::io;

const STRING_OPENER: &str = "<str:\"";
const STRING_CLOSER: &str = "\">";
/// What marks a string in the engine's binary form.
const STRING_TAG: u8 = 50;

/// The file that holds `scene`. It has been read back, and is known to open.
pub fn scene_text(scene: &mut Scene) -> io::Result<String> {
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).map_err(io::Error::other)?;
    safe_text(&visitor).map_err(io::Error::other)
}

fn safe_text(visitor: &Visitor) -> Result<String, VisitError> {
    let fault = |cause: &str| VisitError::User(cause.to_owned());
    // The text alone cannot say what a string was, or where it ends. The binary form can.
    let written = visitor.save_ascii_to_string();
    // It lists each node's children backward, so writing it twice gives the order of the text.
    let binary = Visitor::load_from_memory(&visitor.save_binary_to_vec()?)?.save_binary_to_vec()?;
    let mut rest = written.as_str();
    let mut binary = binary.as_slice();
    let mut text = String::with_capacity(written.len());
    let mut children = String::new();
    while let Some((before, body)) = rest.split_once(STRING_OPENER) {
        let (earlier, name) = before.split_at(before.rfind(['[', '>']).map_or(0, |at| at + 1));
        copy(earlier, &mut children, &mut text);
        let (value, length) = next_string(&mut binary, name, body)
            .ok_or_else(|| fault("a string could not be found"))?;
        if survives(value) {
            text.extend([name, STRING_OPENER, &body[..length]]);
        } else {
            children += &as_node(name, value)?;
        }
        rest = &body[length..];
    }
    copy(rest, &mut children, &mut text);
    Visitor::load_from_memory(text.as_bytes())?;
    Ok(text)
}

/// Adds `stretch`, which has no string in it, to `text`. Waiting `children` go after its first brace.
fn copy(stretch: &str, children: &mut String, text: &mut String) {
    match stretch.split_once('{') {
        Some((before, after)) if !children.is_empty() => {
            text.extend([before, "{", &std::mem::take(children), after]);
        }
        _ => text.push_str(stretch),
    }
}

/// Skips `binary` past the string field `name` that is written at the start of `body`. Returns its
/// value, and its length as written.
fn next_string<'a>(binary: &mut &'a [u8], name: &str, body: &str) -> Option<(&'a str, usize)> {
    let header = [&(name.len() as u32).to_le_bytes(), name.as_bytes(), &[STRING_TAG]].concat();
    loop {
        let start = binary.windows(header.len()).position(|window| window == header)?;
        *binary = &binary[start + header.len()..];
        // The same bytes may turn up by chance in a picture or a mesh.
        if let Some((length, after)) = binary.split_first_chunk()
            && let Some((value, after)) =
                after.split_at_checked(u32::from_le_bytes(*length) as usize)
            && let Ok(value) = str::from_utf8(value)
            && let written = value.replace('"', "\\\"").replace('\n', "\\n") + STRING_CLOSER
            && body.starts_with(&written)
        {
            *binary = after;
            return Some((value, written.len()));
        }
    }
}

/// Whether `value` reads back unchanged from the engine's text form. A raw control character would
/// be refused as not being text, or changed along with the line ends.
fn survives(value: &str) -> bool {
    let is_unsafe =
        |character: char| character.is_control() && character != '\n' && character != '\t';
    !value.ends_with('\\') && !value.contains("\\n") && !value.contains(is_unsafe)
}

fn as_node(name: &str, value: &str) -> Result<String, VisitError> {
    let mut visitor = Visitor::new();
    {
        let mut node = visitor.enter_region(name)?;
        (value.len() as u32).visit("Length", &mut node)?;
        BinaryBlob { vec: &mut value.as_bytes().to_vec() }.visit("Data", &mut node)?;
    }
    let text = visitor.save_ascii_to_string();
    Ok(text.lines().filter(|line| line.contains("<data:")).map(str::trim).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every string of up to four of the pieces that the format treats specially.
    fn awkward_strings() -> Vec<String> {
        let pieces = ["", "\\", "n", "\"", "\n", "\r", "\0", ">", "]{", "<str:\"", "é"];
        (0..4).fold(vec![String::new()], |strings, _| {
            strings.iter().flat_map(|start| pieces.map(|piece| format!("{start}{piece}"))).collect()
        })
    }

    #[test]
    fn any_string_survives_in_a_node_with_children_or_without() {
        for original in awkward_strings() {
            let mut value =
                ((original.clone(), vec![original.clone(), "b".to_owned()]), (7u8, original));
            let mut visitor = Visitor::new();
            let visit =
                |((first, list), (number, last)): &mut ((String, Vec<String>), (u8, String)),
                 visitor: &mut Visitor| {
                    first.visit("First", visitor).unwrap();
                    list.visit("List", visitor).unwrap();
                    number.visit("Number", visitor).unwrap();
                    last.visit("Last", visitor).unwrap();
                };
            visit(&mut value, &mut visitor);
            let text = safe_text(&visitor).unwrap();
            let text = rushlight_content::Text::decode("a.rgs".as_ref(), text.as_bytes()).unwrap();
            let mut read = Default::default();
            visit(&mut read, &mut Visitor::load_from_memory(text.as_str().as_bytes()).unwrap());
            assert_eq!(read, value);
        }
    }
}
