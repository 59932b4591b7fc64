//! Reads a campaign's files, and runs the checks that span several files.

mod assets;
mod draft;
mod fighters;
mod flow;
mod markers;
mod references;
mod scripts;
mod statuses;

use crate::{
    AssetPath, Campaign, Changes, Dialogue, DialogueId, FORMAT, NOT_EXPORTED_HELP, Name, Place,
    Problem, Region, Settings, WorldFile, is_exported,
    parse_cache::{ParseCache, Shared, SourceFile},
    records::settings::Version,
    survey::{PlacedText, Role},
};
use crate::{
    Text,
    yarn::{self, Host},
};
use draft::Draft;
use indexmap::IndexMap;
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
    sync::Arc,
};

/// What reading a campaign's folder found.
#[derive(Debug, Default)]
pub struct Loaded {
    /// The content, unless one of the problems is an error.
    pub campaign: Option<Campaign>,
    /// Every problem, by file and line.
    pub problems: Vec<Problem>,
    /// The files that data names and that exist, as far as it could be read.
    pub assets: BTreeSet<AssetPath>,
    sources: Vec<Arc<SourceFile>>,
    dialogues: IndexMap<DialogueId, Shared<Dialogue>>,
}

/// Reads one campaign again and again, and parses only the files that have changed.
pub struct Loader(ParseCache);

impl Loader {
    /// A loader of the campaign in the folder `root`.
    pub fn new(root: &Path) -> Self {
        Self(ParseCache::new(root))
    }

    /// Reads and checks the campaign as it would be after `changes`.
    pub fn load_after(&mut self, changes: &Changes) -> Loaded {
        let earlier = std::mem::replace(&mut self.0.planned, changes.clone());
        self.0.forget(|path| earlier.files.get(path) != changes.files.get(path));
        load(&mut self.0)
    }

    /// Has these files read again, even if their lengths and times are as they were.
    pub fn forget(&mut self, has_changed: impl Fn(&Path) -> bool) {
        self.0.forget(has_changed);
    }
}

/// A place where data mentions a name.
#[derive(Clone, Debug)]
pub struct Use<'a> {
    /// The file, from the campaign's folder.
    pub file: &'a Path,
    /// The place in the file. If an id is taken from the file's name, nothing is typed at this place.
    pub place: &'a Place,
    /// Whether this is the record's own id.
    pub is_definition: bool,
    /// Whether this gives a value to something that needs no definition, such as a flag.
    pub is_setter: bool,
    /// Whether the name is a `{variable}` inside the text at `place`.
    pub is_in_text: bool,
    /// Whether the name is a word of the formula at `place`.
    pub is_in_formula: bool,
    source: &'a SourceFile,
}

impl Use<'_> {
    /// An error at this place.
    pub fn problem(&self, message: String) -> Problem {
        self.source.problem(self.place, message)
    }

    /// An error at another place in the same file.
    pub fn problem_at(&self, place: &Place, message: String) -> Problem {
        self.source.problem(place, message)
    }
}

/// A text of a data file that a player can read.
#[derive(Clone, Copy, Debug)]
pub struct SourceText<'a> {
    text: &'a PlacedText,
    file: &'a SourceFile,
}

impl<'a> SourceText<'a> {
    /// What translations know it by.
    pub fn id(self) -> &'a str {
        &self.text.id
    }

    /// Its template.
    pub fn source(self) -> &'a str {
        &self.text.source
    }

    /// Its file, from the campaign's folder.
    pub fn file(self) -> &'a Path {
        self.file.path()
    }

    /// An error at its place, which takes a second parse of its file to find.
    pub fn problem(self, message: String) -> Problem {
        self.file.problem(&self.text.place, message)
    }
}

impl Loaded {
    /// The assets that have this extension.
    pub fn assets_of_kind(&self, extension: &str) -> impl Iterator<Item = &AssetPath> {
        self.assets.iter().filter(move |asset| asset.has_extension(extension))
    }

    /// The dialogues that could be read, even while other data has errors.
    pub fn dialogues(&self) -> impl Iterator<Item = &Dialogue> {
        self.dialogues.values().map(|dialogue| &**dialogue)
    }

    /// One of the [`dialogues`](Self::dialogues).
    pub fn dialogue(&self, id: &str) -> Option<&Dialogue> {
        self.dialogues.get(id).map(|dialogue| &**dialogue)
    }

    /// Every name that data mentions, each time that it does.
    pub fn uses(&self) -> impl Iterator<Item = (&Name, Use<'_>)> {
        self.sources.iter().flat_map(|source| {
            source.survey.mentions.iter().map(|mention| {
                let usage = Use {
                    file: source.path(),
                    place: &mention.place,
                    is_definition: mention.role == Role::Defines,
                    is_setter: mention.role == Role::Sets,
                    is_in_text: mention.role == Role::Quotes,
                    is_in_formula: mention.role == Role::Computes,
                    source,
                };
                (&mention.name, usage)
            })
        })
    }

    /// Adds to [`uses`](Self::uses) what `earlier` had of the files that cannot be read now, if they `are_there`.
    pub fn recall_unread(&mut self, earlier: &Self, are_there: impl Fn(&Path) -> bool) {
        let read = BTreeSet::from_iter(self.files());
        let unread = earlier
            .sources
            .iter()
            .filter(|source| !read.contains(source.path()) && are_there(source.path()));
        let unread = Vec::from_iter(unread.cloned());
        self.sources.extend(unread);
    }

    /// An error at each mention of an asset that `rushlight export` would leave out. The campaign
    /// plays in its own folder all the same, so these are not among its `problems`.
    pub fn check_exported(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        for (asset, problem) in self.asset_mentions() {
            if !is_exported(asset.as_ref()) {
                let message = format!("`{asset}` would be left out of an exported game");
                problems.push(problem(message).with_help(NOT_EXPORTED_HELP.to_owned()));
            }
        }
        problems
    }

    /// A warning at each mention of a marker that is not there. `markers_of` gives the names of those in a region's
    /// scene, or `None` if that cannot be read.
    pub fn check_markers(
        &self,
        campaign: &Campaign,
        markers_of: impl Fn(&Region) -> Option<BTreeSet<String>>,
    ) -> Vec<Problem> {
        markers::check(&self.sources, campaign, markers_of)
    }

    /// Each mention of an asset, with a way to report a problem there.
    pub fn asset_mentions(&self) -> impl Iterator<Item = (&AssetPath, impl Fn(String) -> Problem)> {
        self.sources.iter().flat_map(|source| {
            let assets = source.survey.assets.iter();
            assets.map(move |(asset, _, place)| (asset, move |words| source.problem(place, words)))
        })
    }

    /// The data files that could be read.
    pub(crate) fn files(&self) -> impl Iterator<Item = &Path> {
        self.sources.iter().map(|source| source.path())
    }

    /// Every text of the data files that a player can read, in the order of the files.
    pub fn texts(&self) -> impl Iterator<Item = SourceText<'_>> {
        self.sources
            .iter()
            .flat_map(|file| file.survey.texts.iter().map(|text| SourceText { text, file }))
    }

    /// A warning for each file that shows players characters for which `is_lacking` holds.
    pub fn check_characters(&self, is_lacking: impl Fn(char) -> bool) -> Vec<Problem> {
        let check = |source: &Arc<SourceFile>| {
            let mut lacking = BTreeMap::new();
            for text in source.survey.texts.iter().filter(|text| !text.source.is_ascii()) {
                for character in text.source.chars().filter(|&character| is_lacking(character)) {
                    lacking.entry(character).or_insert(&text.place);
                }
            }
            let problem = source.problem(lacking.values().next()?, String::new());
            Some(problem.about_missing_glyphs(lacking.into_keys()))
        };
        self.sources.iter().filter_map(check).collect()
    }
}

impl Campaign {
    /// Reads and checks the data of the campaign in the folder `root`.
    pub fn load(root: &Path) -> Loaded {
        load(&mut ParseCache::new(root))
    }

    /// A campaign of nothing but one script, whose dialogue is named after its file. It may use commands
    /// that the kit does not know, and ids that nothing defines.
    pub fn of_script(text: Text, host: &Host) -> Loaded {
        let mut cache = ParseCache::new(Path::new(""));
        cache
            .planned
            .write(Settings::PATH, r#"Campaign(format: 1, title: "Script", start: "here")"#);
        cache.planned.write(WorldFile::PATH, r#"World(regions: [(id: "here", name: "Here")])"#);
        let mut draft = Draft::default();
        for path in [Settings::PATH, WorldFile::PATH] {
            draft.read(&mut cache, Path::new(path));
        }
        match scripts::ParsedScript::new(text) {
            Ok(script) => scripts::add(&mut draft, &[script], Some(host)),
            Err(problem) => draft.problems.push(problem),
        }
        let has_errors = draft.problems.iter().any(Problem::is_error);
        let campaign = if has_errors { None } else { Campaign::new(draft.records) };
        Loaded { campaign, problems: draft.problems, sources: draft.sources, ..Loaded::default() }
    }

    /// Reads and checks the campaign in `root` as it would be after `changes`.
    pub fn load_after(root: &Path, changes: &Changes) -> Loaded {
        Loader::new(root).load_after(changes)
    }
}

pub(crate) fn load(cache: &mut ParseCache) -> Loaded {
    // Files of a later format would otherwise be reported as a heap of unknown fields.
    if let Ok((version, source)) = cache.read::<Version>(Path::new(Settings::PATH))
        && !(1..=FORMAT).contains(&version.format)
    {
        let message = format!(
            "format {} is unknown; this Rushlight reads formats up to {FORMAT}",
            version.format
        );
        return Loaded {
            problems: vec![source.problem(&Place::top("format"), message)],
            ..Loaded::default()
        };
    }
    let mut draft = Draft::default();
    let mut paths = cache.list(&mut draft.problems);
    paths.extend([Settings::PATH, WorldFile::PATH].map(PathBuf::from));
    let (scripts, others): (Vec<_>, Vec<_>) =
        paths.into_iter().partition(|path| yarn::is_script(path));
    for path in &others {
        draft.read(cache, path);
    }
    draft.join_tables();
    scripts::read(&mut draft, cache, &scripts);

    let mut problems = std::mem::take(&mut draft.problems);
    problems.extend(references::check(&draft));
    problems.extend(flow::check(&draft));
    problems.extend(statuses::check(&draft));
    problems.extend(fighters::check(&draft));
    let assets = assets::check(&cache.root, &draft, &mut problems);
    problems.sort_by(|a, b| (&a.file, a.line, a.column).cmp(&(&b.file, b.line, b.column)));
    let has_errors = problems.iter().any(Problem::is_error);
    let dialogues = draft.records.dialogues.clone();
    let campaign = if has_errors { None } else { Campaign::new(draft.records) };
    Loaded { campaign, problems, assets, sources: draft.sources, dialogues }
}
