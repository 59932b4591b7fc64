//! Small changes to text that several pages make.

/// `words` with a capital first letter.
pub(super) fn capitalised(words: &str) -> String {
    words.chars().take(1).flat_map(char::to_uppercase).chain(words.chars().skip(1)).collect()
}

/// Each of `phrases` that is not blank as a sentence, one after another.
pub(super) fn sentences<Phrase: ToString>(phrases: impl IntoIterator<Item = Phrase>) -> String {
    let sentence = |phrase: String| {
        let stop = if phrase.ends_with(char::is_alphanumeric) || phrase.ends_with([')', '%']) {
            "."
        } else {
            ""
        };
        capitalised(&phrase) + stop
    };
    let phrases =
        phrases.into_iter().map(|phrase| phrase.to_string()).filter(|phrase| !phrase.is_empty());
    Vec::from_iter(phrases.map(sentence)).join(" ")
}
