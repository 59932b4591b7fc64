//! Names a key by what is printed on it. The engine names it by its place on an American keyboard.

use fyrox_ui::message::KeyCode;

/// The code of the key labelled `text`, which the physical key at `place` has typed.
///
/// A key that types no Latin letter keeps its place's name, so that a Russian or Greek keyboard has
/// the usual shortcuts.
pub fn key_by_letter(place: KeyCode, text: &str) -> KeyCode {
    match text.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            format!("Key{}", char::from(letter.to_ascii_uppercase())).parse().unwrap_or(place)
        }
        // Punctuation on a letter's key. That letter is elsewhere, and two keys must not share it.
        [mark] if place.as_ref().starts_with("Key") => match mark {
            b',' | b'?' | b'<' => KeyCode::Comma,
            b'.' | b'>' => KeyCode::Period,
            b';' | b':' => KeyCode::Semicolon,
            b'\'' | b'"' => KeyCode::Quote,
            _ => place,
        },
        _ => place,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_goes_by_its_letter_on_any_layout() {
        for (layout, place, text, key) in [
            ("QWERTY", KeyCode::KeyZ, "z", KeyCode::KeyZ),
            ("QWERTZ", KeyCode::KeyY, "z", KeyCode::KeyZ),
            ("AZERTY", KeyCode::KeyW, "Z", KeyCode::KeyZ),
            ("AZERTY", KeyCode::Semicolon, "m", KeyCode::KeyM),
            ("AZERTY", KeyCode::KeyM, ",", KeyCode::Comma),
            ("AZERTY", KeyCode::Digit1, "&", KeyCode::Digit1),
            ("Russian", KeyCode::KeyZ, "я", KeyCode::KeyZ),
            ("any", KeyCode::Enter, "\r", KeyCode::Enter),
        ] {
            assert_eq!(key_by_letter(place, text), key, "{layout}");
        }
    }
}
