//! The code of a language, and what follows from it.

use crate::{Selector, records::text_schema::typed_as_text};
use fixed_decimal::Decimal;
use icu_locale_core::LanguageIdentifier;
use icu_plurals::{PluralCategory, PluralRules};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// What the built-in pseudo-language is called in place of its code.
const PSEUDO_NAME: &str = "pseudo";
/// The code that is customary for accented English.
const PSEUDO_CODE: &str = "en-XA";

const RIGHT_TO_LEFT: [&str; 10] = ["ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"];

/// What some languages call themselves. A campaign names any other.
const NAMES: &str = "ar العربية,be Беларуская,bg Български,ca Català,cs Čeština,cy Cymraeg,da Dansk,de Deutsch,\
    el Ελληνικά,en English,en-XA Pseudo,eo Esperanto,es Español,et Eesti,eu Euskara,fa فارسی,fi Suomi,fr Français,\
    ga Gaeilge,he עברית,hi हिन्दी,hr Hrvatski,hu Magyar,id Bahasa Indonesia,is Íslenska,it Italiano,ja 日本語,\
    ko 한국어,lt Lietuvių,lv Latviešu,nb Norsk bokmål,nl Nederlands,pl Polski,pt Português,\
    pt-BR Português do Brasil,ro Română,ru Русский,sk Slovenčina,sl Slovenščina,sr Српски,sv Svenska,th ไทย,\
    tr Türkçe,uk Українська,vi Tiếng Việt,zh 中文,zh-CN 简体中文,zh-Hans 简体中文,zh-Hant 繁體中文,zh-TW 繁體中文";

/// A language's code, such as `fr` or `pt-BR`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Tag(LanguageIdentifier);

typed_as_text!(Tag, "x-new": "\"en\"");

impl Tag {
    /// The language of the kit's own texts.
    pub const ENGLISH: Self = Self(icu_locale_core::langid!("en"));
    /// The built-in pseudo-language.
    pub const PSEUDO: Self = Self(icu_locale_core::langid!("en-XA"));

    /// The code without its region or script.
    pub fn language(&self) -> &str {
        self.0.language.as_str()
    }

    /// Whether the language is written from right to left.
    pub fn is_right_to_left(&self) -> bool {
        match self.0.script {
            Some(script) => ["Arab", "Hebr"].contains(&script.as_str()),
            None => RIGHT_TO_LEFT.contains(&self.language()),
        }
    }

    /// Whether it is Chinese in traditional characters, whose readers may not read the simplified ones.
    pub fn is_traditional(&self) -> bool {
        let script = self.0.script.as_ref().map(|script| script.as_str());
        let region = self.0.region.as_ref().map(|region| region.as_str());
        self.language() == "zh"
            && matches!((script, region), (Some("Hant"), _) | (None, Some("TW" | "HK" | "MO")))
    }

    /// What the language calls itself or, if the kit does not know, its code.
    pub fn own_name(&self) -> String {
        let named = |code: &str| {
            NAMES.split(',').find_map(|entry| entry.strip_prefix(code)?.strip_prefix(' '))
        };
        let code = self.0.to_string();
        match (named(&code), named(self.language())) {
            (Some(name), _) => name.to_owned(),
            (None, Some(name)) => format!("{name} ({code})"),
            (None, None) => code,
        }
    }

    /// The name of the form that this language uses for `number`, which is written in digits.
    pub fn form_of(&self, selector: Selector, number: &str) -> Option<&'static str> {
        // A range such as 2–8 takes the form of its end.
        let last = number.rsplit('–').next()?.trim().trim_start_matches('+');
        let number: Decimal = last.parse().ok()?;
        Some(form_name(self.rules(selector)?.category_for(&number)))
    }

    /// The forms that everyday whole numbers take, each with the first such numbers.
    pub fn forms(&self, selector: Selector) -> Vec<(&'static str, Vec<u32>)> {
        const MOST_EXAMPLES: usize = 4;
        let Some(rules) = self.rules(selector) else { return Vec::new() };
        let examples = |category| {
            let numbers = (0..200).filter(|&number: &u32| rules.category_for(number) == category);
            (form_name(category), Vec::from_iter(numbers.take(MOST_EXAMPLES)))
        };
        rules.categories().map(examples).filter(|(_, numbers)| !numbers.is_empty()).collect()
    }

    fn rules(&self, selector: Selector) -> Option<PluralRules> {
        match selector {
            Selector::Select => None,
            Selector::Plural => PluralRules::try_new_cardinal((&self.0).into()).ok(),
            Selector::Ordinal => PluralRules::try_new_ordinal((&self.0).into()).ok(),
        }
    }
}

/// Every name that a plural's form can have.
pub(super) const FORM_NAMES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

fn form_name(category: PluralCategory) -> &'static str {
    match category {
        PluralCategory::Zero => "zero",
        PluralCategory::One => "one",
        PluralCategory::Two => "two",
        PluralCategory::Few => "few",
        PluralCategory::Many => "many",
        PluralCategory::Other => "other",
    }
}

impl Default for Tag {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl FromStr for Tag {
    type Err = String;

    /// Gettext's `pt_BR` is taken as well as `pt-BR`.
    fn from_str(typed: &str) -> Result<Self, String> {
        let code =
            if typed == PSEUDO_NAME { PSEUDO_CODE.to_owned() } else { typed.replace('_', "-") };
        let fault = |_| format!("`{typed}` is not a language's code, such as `fr` or `pt-BR`");
        code.parse().map(Self).map_err(fault)
    }
}

impl TryFrom<String> for Tag {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        typed.parse()
    }
}

impl From<Tag> for String {
    fn from(tag: Tag) -> Self {
        tag.to_string()
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::PSEUDO { PSEUDO_NAME.fmt(formatter) } else { self.0.fmt(formatter) }
    }
}
