//! Something to say to the player, in no language yet.

use super::text_id;
use crate::template;
use std::borrow::Cow;

/// Something to say to the player. It displays as its source text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// Text that is the same in every language, such as a name that the player typed.
    Plain(String),
    /// An amount.
    Number(i64),
    /// Text that can be translated.
    Template {
        /// What a translation knows it by.
        id: Cow<'static, str>,
        /// The [`template`] that its author wrote.
        source: Cow<'static, str>,
        /// The value of each of its variables. A value is never read as markup.
        values: Vec<(Cow<'static, str>, Message)>,
    },
    /// Whole sentences or labels, one after another.
    Joined(Vec<Message>),
    /// A message with a capital first letter.
    Capitalised(Box<Message>),
}

/// One text of the kit's own.
#[derive(Debug, PartialEq, Eq)]
pub struct Wording {
    /// What saves and translations know it by.
    pub id: &'static str,
    /// The names of its variables.
    pub parameters: &'static [&'static str],
    /// Its template.
    pub english: &'static str,
    /// Where it is shown, for a translator.
    pub note: &'static str,
}

impl Message {
    /// Text that is never translated.
    pub fn plain(text: impl ToString) -> Self {
        Self::Plain(text.to_string())
    }

    /// An author's text that has no variables and no markup, such as a name.
    pub fn label(id: String, text: &str) -> Self {
        Self::Template { id: id.into(), source: template::escape(text).into(), values: Vec::new() }
    }

    /// An author's template, with the value that `value_of` gives each of its variables.
    pub fn filled(id: String, source: &str, value_of: impl Fn(&str) -> Self) -> Self {
        let value = |name: &str| (name.to_owned().into(), value_of(name));
        let values = template::variables(source).into_iter().map(value).collect();
        Self::Template { id: id.into(), source: source.to_owned().into(), values }
    }

    /// An id that has no record to name it, as words.
    pub fn of_id(id: &str) -> Self {
        Self::label(text_id::word(id), &id.replace(['-', '_'], " "))
    }

    /// Those of `parts` that are not empty, with `separator` between them.
    pub fn join(parts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut joined = Vec::new();
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            if !joined.is_empty() {
                joined.push(Self::plain(separator));
            }
            joined.push(part);
        }
        Self::Joined(joined)
    }

    /// The same, with a capital first letter.
    pub fn capitalised(self) -> Self {
        Self::Capitalised(Box::new(self))
    }

    /// Whether it has no text at all.
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Plain(text) => text.is_empty(),
            Self::Number(_) => false,
            Self::Template { source, .. } => source.is_empty(),
            Self::Joined(parts) => parts.iter().all(Self::is_empty),
            Self::Capitalised(inner) => inner.is_empty(),
        }
    }

    /// What a translation knows it by, if it can be translated.
    pub fn id(&self) -> Option<&str> {
        match self {
            Self::Template { id, .. } => Some(id),
            Self::Capitalised(inner) => inner.id(),
            Self::Plain(_) | Self::Number(_) | Self::Joined(_) => None,
        }
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

impl From<u32> for Message {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<i32> for Message {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl Wording {
    /// The message with these values, one for each parameter.
    pub fn with(&self, values: impl IntoIterator<Item = Message>) -> Message {
        let names = self.parameters.iter().map(|&name| name.into());
        Message::Template {
            id: self.id.into(),
            source: self.english.into(),
            values: names.zip(values).collect(),
        }
    }
}

/// Makes a table of the kit's texts, and a function for each so that the compiler checks its values.
/// A bare string is not a value, since it would be shown untranslated without anyone having chosen that.
///
/// Each group begins with the note that translators are given for all its rows.
#[macro_export]
macro_rules! wordings {
    ($($note:literal { $($id:ident($($gap:ident),*) = $english:literal;)* })*) => {
        /// Every text of this table.
        pub static WORDINGS: &[&$crate::language::Wording] =
            &[$($(&$crate::wordings!(@row $note $id($($gap),*) $english),)*)*];
        $($(
            #[doc = concat!("`", $english, "`")]
            pub fn $id($($gap: impl Into<$crate::Message>),*) -> $crate::Message {
                $crate::wordings!(@row $note $id($($gap),*) $english).with([$($gap.into()),*])
            }
        )*)*
    };
    (@row $note:literal $id:ident($($gap:ident),*) $english:literal) => {
        $crate::language::Wording {
            id: concat!("game:", stringify!($id)),
            parameters: &[$(stringify!($gap)),*],
            english: $english,
            note: $note,
        }
    };
}
