//! Reads `Debug` text, which shows the parts of a game that are private to the simulation.

/// The value of the first field of this name, however deep it is.
pub(super) fn field<'a>(text: &'a str, name: &str) -> &'a str {
    let label = format!(" {name}: ");
    let (_, rest) = text.split_once(&label).unwrap_or_else(|| panic!("no field `{name}`"));
    up_to(rest, b',')
}

/// The names and values of a struct, or the keys and values of a map.
pub(super) fn entries(text: &str) -> Vec<(&str, &str)> {
    let mut entries = Vec::new();
    let (_, mut rest) = text.split_once('{').expect("a struct or a map");
    while !rest.trim_start().starts_with('}') {
        let entry = up_to(rest, b',');
        let name = up_to(entry, b':');
        entries.push((name.trim(), entry[name.len() + 1..].trim()));
        rest = rest[entry.len()..].trim_start_matches(',');
    }
    entries
}

/// The text before the first `stop` or closing bracket that is outside all brackets and quotes.
fn up_to(text: &str, stop: u8) -> &str {
    let mut depth = 0;
    let mut is_quoted = false;
    let mut bytes = text.bytes().enumerate();
    while let Some((index, byte)) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' if depth == 0 => return &text[..index],
            b')' | b']' | b'}' => depth -= 1,
            _ if byte == stop && depth == 0 => return &text[..index],
            _ => {}
        }
    }
    text
}
