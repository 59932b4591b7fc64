//! `rushlight check`.

use crate::{Conclusion, count, scenes};
use rushlight_authoring::{
    audit, portability,
    translation::{self, Coverage},
    voice,
};
use rushlight_content::{Campaign, Language, Languages, Loaded, Problem};
use rushlight_lettering::{FontFiles, Style};
use rushlight_miniatures::ModelCache;
use std::{
    collections::HashSet,
    error::Error,
    io::{self, IsTerminal, Write},
    path::Path,
};

pub(crate) fn run(root: &Path, as_json: bool) -> Result<Conclusion, Box<dyn Error>> {
    let loaded = Campaign::load(root);
    let languages = languages(root, &loaded);
    let problems = problems_with(root, &loaded, &languages);
    let coverage = coverage(root, &loaded, &languages);
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    let mut out = io::stdout().lock();
    if as_json {
        writeln!(out, "{}", serde_json::to_string_pretty(&problems)?)?;
        coverage.iter().for_each(|language| eprintln!("{language}"));
    } else {
        let colour = out.is_terminal() && std::env::var_os("NO_COLOR").is_none();
        for problem in &problems {
            writeln!(out, "{}\n", problem.render(colour))?;
        }
        for language in &coverage {
            writeln!(out, "{language}")?;
        }
        writeln!(out, "{}, {}", count(errors, "error"), count(problems.len() - errors, "warning"))?;
    }
    Ok(if errors == 0 { Conclusion::Success } else { Conclusion::BadContent })
}

pub(crate) fn find_problems(root: &Path, loaded: &Loaded) -> Vec<Problem> {
    problems_with(root, loaded, &languages(root, loaded))
}

fn languages(root: &Path, loaded: &Loaded) -> Languages {
    loaded.campaign.as_ref().map(|campaign| Languages::load(root, campaign)).unwrap_or_default()
}

/// How far each translation has got. There is nothing to say while the data or a scene cannot be read.
fn coverage(root: &Path, loaded: &Loaded, languages: &Languages) -> Vec<Coverage> {
    let Some(campaign) = &loaded.campaign else { return Vec::new() };
    // The interface is in English already, so a campaign that is too needs no translation of it.
    let is_translation = |language: &&Language| {
        *language.tag() != campaign.settings().language || language.tag().language() != "en"
    };
    let translations = Vec::from_iter(languages.all().iter().filter(is_translation));
    if translations.is_empty() {
        return Vec::new();
    }
    let Ok(texts) = translation::texts(loaded, campaign, &*scenes::layouts(root)) else {
        return Vec::new();
    };
    translations.into_iter().map(|language| Coverage::of(campaign, language, &texts)).collect()
}

fn problems_with(root: &Path, loaded: &Loaded, languages: &Languages) -> Vec<Problem> {
    let named_scenes: HashSet<&Path> = loaded.assets_of_kind("rgs").map(AsRef::as_ref).collect();
    let mut problems = loaded.problems.clone();
    problems.extend(loaded.check_exported());
    problems.extend(audit::assets(root, |path| named_scenes.contains(path)));
    problems.extend(portability::check(root, loaded));
    problems.extend(voice::check(root, loaded));
    problems.extend(ModelCache::new(root).check(loaded));
    problems.extend(languages.problems().cloned());
    let mut fonts = None;
    if let Some(campaign) = &loaded.campaign {
        let mut files = FontFiles::new(root);
        problems.extend(files.check(loaded, campaign, languages));
        fonts = Some(files.fonts(campaign, &campaign.settings().language, Style::Text).0);
    }
    problems.extend(scenes::problems(root, loaded, fonts.as_ref()));
    // Many scenes may use one broken picture.
    let mut seen = HashSet::new();
    problems.retain(|problem| seen.insert(problem.to_string()));
    problems
}
