//! The pseudo-language: the source, accented and made longer, to find text that a translation would miss or overflow.

use crate::template::{self, Piece};

const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED: &str = "áƀçďéƒğĥíĵķĺɱñóƥʠŕšţúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓṔɊŔŠŢÚṼŴẊÝŽ";

/// `words` with an accent on each letter, and each vowel doubled, which makes English about a third longer.
fn accented(words: &str) -> String {
    let mut longer = String::new();
    for letter in words.chars() {
        let accented = PLAIN.find(letter).and_then(|index| ACCENTED.chars().nth(index));
        longer.push(accented.unwrap_or(letter));
        if "aeiou".contains(letter) {
            longer.extend(accented);
        }
    }
    longer
}

/// The template that the pseudo-language shows for `source`. Its marks show where a whole text begins and ends.
pub fn pseudo_translation(source: &str) -> String {
    format!("‹{}›", accented_template(&template::pieces(source), template::escape))
}

fn accented_template(pieces: &[Piece], escape: fn(&str) -> String) -> String {
    let mut text = String::new();
    for piece in pieces {
        match piece {
            Piece::Plain(words) | Piece::Broken(words, _) => text += &escape(&accented(words)),
            Piece::Variable(name) => text += &format!("{{{name}}}"),
            Piece::Emphasis(true) => text += "[i]",
            Piece::Emphasis(false) => text += "[/i]",
            Piece::Choice(choice) => {
                text += &format!("[{} value={{{}}}", choice.selector.name(), choice.variable);
                for (name, form) in &choice.forms {
                    text += &format!(
                        " {name}=\"{}\"",
                        accented_template(form, template::escape_in_form)
                    );
                }
                text += "/]";
            }
        }
    }
    text
}
