//! Which language the game is played in, and the campaign's translations and fonts.

use crate::text::Typesetter;
use rushlight_content::{
    Campaign, LOCALE, Language, Languages, LiveCampaign, Message, Problem, Settings, Tag,
};
use rushlight_lettering::{FontFiles, Style};
use std::{path::Path, sync::Arc};

pub(crate) struct Locale {
    /// The language that `--language` names, until the player picks another.
    pub(crate) asked_for: Option<Tag>,
    /// The system's languages, the most wanted first.
    of_system: Vec<Tag>,
    languages: Languages,
    font_files: FontFiles,
    /// The campaign that the languages were last read for.
    campaign: Option<Arc<Campaign>>,
    /// What `typesetter` was made for: the language that was picked, if any. It is `None` once it is stale.
    made_for: Option<Option<Tag>>,
    typesetter: Typesetter,
    headings: Typesetter,
    problems: Vec<Problem>,
}

impl Locale {
    pub(crate) fn new(root: &Path, asked_for: Option<Tag>) -> Self {
        Self {
            asked_for,
            of_system: sys_locale::get_locales().filter_map(|code| code.parse().ok()).collect(),
            languages: Languages::default(),
            font_files: FontFiles::new(root),
            campaign: None,
            made_for: None,
            typesetter: Typesetter::default(),
            headings: Typesetter::default(),
            problems: Vec::new(),
        }
    }

    /// Reads the translations and the fonts that have changed.
    pub(crate) fn reload(&mut self, live: &LiveCampaign) {
        let Some(campaign) = live.campaign() else { return };
        let has_changed = |path: &Path| live.has_changed(path);
        self.languages.reload(live.root(), campaign, has_changed);
        let has_new_fonts = self.font_files.forget(has_changed);
        let has_new_files = live.changed().iter().any(|path| path.starts_with(LOCALE))
            || has_changed(LOCALE.as_ref());
        let earlier = self.campaign.replace(campaign.clone());
        let has_same_settings = earlier.is_some_and(|earlier| {
            earlier.settings() == campaign.settings()
                && earlier.renames() == campaign.renames()
                && earlier.theme().fonts == campaign.theme().fonts
        });
        if has_new_fonts || has_new_files || !has_same_settings {
            self.made_for = None;
        }
        self.problems = self.languages.problems().cloned().collect();
        self.problems.extend(self.font_files.check(live.latest(), campaign, &self.languages));
    }

    /// Changes to the language in the player's options or, with none, to the system's. Says whether anything changed.
    pub(crate) fn follow(&mut self, option: Option<&Tag>) -> bool {
        let Some(campaign) = &self.campaign else { return false };
        let picked = self.asked_for.as_ref().or(option);
        if self.made_for.as_ref().is_some_and(|earlier| earlier.as_ref() == picked) {
            return false;
        }
        // The options are shared by every campaign, so theirs may be a language that this one lacks.
        let asked_for = self.asked_for.as_ref().and_then(|tag| self.languages.find(tag).ok());
        let usual = || self.languages.best_for(option.into_iter().chain(&self.of_system)).clone();
        let language = asked_for.unwrap_or_else(usual);
        [self.typesetter, self.headings] = [Style::Text, Style::Heading].map(|style| {
            Typesetter::new(
                language.clone(),
                self.font_files.fonts(campaign, language.tag(), style).0,
            )
        });
        self.made_for = Some(picked.cloned());
        true
    }

    pub(crate) fn typesetter(&self) -> &Typesetter {
        &self.typesetter
    }

    pub(crate) fn headings(&self) -> &Typesetter {
        &self.headings
    }

    pub(crate) fn language(&self) -> &Language {
        self.typesetter.language()
    }

    /// What the present language calls itself, and the next that the options offer, if there is another.
    pub(crate) fn choice(&self, settings: &Settings) -> (Message, Option<Tag>) {
        let present = self.language().tag();
        let name = settings.of_language(present).and_then(|language| language.name.clone());
        let tags = || self.languages.all().iter().map(Language::tag);
        let next =
            tags().skip_while(|tag| *tag != present).chain(tags()).find(|tag| *tag != present);
        (Message::Plain(name.unwrap_or_else(|| present.own_name())), next.cloned())
    }

    /// What is wrong with the translations and the fonts.
    pub(crate) fn problems(&self) -> &[Problem] {
        &self.problems
    }
}
