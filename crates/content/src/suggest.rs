//! Guesses what a mistyped name was meant to be.

/// A hint that names the closest of `known` to `typed`, if one is close enough to be a typo.
pub fn did_you_mean<T: AsRef<str>>(
    typed: &str,
    known: impl IntoIterator<Item = T>,
) -> Option<String> {
    let typed = typed.to_lowercase();
    let length = typed.chars().count();
    let max_edits = (length / 3).clamp(1, 4);
    let (_, closest) = (known.into_iter())
        .filter(|name| name.as_ref().chars().count().abs_diff(length) <= max_edits)
        .map(|name| (strsim::osa_distance(&typed, &name.as_ref().to_lowercase()), name))
        .filter(|(distance, _)| *distance <= max_edits)
        .min_by_key(|(distance, _)| *distance)?;
    Some(format!("did you mean `{}`?", closest.as_ref()))
}
