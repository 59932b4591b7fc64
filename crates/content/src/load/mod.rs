//! Reads a campaign's files, and checks what no single one can.

mod assets;
mod flow;
mod references;

use crate::{
    AssetPath, Campaign, Changes, Dialogue, FORMAT, Kind, NOT_EXPORTED_HELP, Name, Npc, Place,
    Problem, Quest, Settings, WorldFile,
    campaign::Records,
    is_exported,
    records::settings::Version,
    shelf::{Parsed, Shared, Shelf, Source},
    survey::{Role, Surveyed},
};
use indexmap::IndexMap;
use serde::de::DeserializeOwned;
use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    hash::Hash,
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
    sources: Vec<Arc<Source>>,
}

/// A place where data mentions a name.
#[derive(Clone, Debug)]
pub struct Use<'a> {
    /// The file, from the campaign's folder.
    pub file: &'a Path,
    /// Where in it. For an id that is taken from the file's name, nothing is typed there.
    pub place: &'a Place,
    /// Whether this is the record's own id.
    pub is_definition: bool,
    /// Whether it is a variable inside the text there.
    pub is_in_text: bool,
    source: &'a Source,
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

impl Loaded {
    /// Those of the assets that have this extension.
    pub fn assets_of_kind(&self, extension: &str) -> impl Iterator<Item = &AssetPath> {
        self.assets.iter().filter(move |asset| asset.has_extension(extension))
    }

    /// Every name that data mentions, each time that it does.
    pub fn uses(&self) -> impl Iterator<Item = (&Name, Use<'_>)> {
        self.sources.iter().flat_map(|source| {
            source.survey.mentions.iter().map(|mention| {
                let is_definition = mention.role == Role::Defines;
                let is_in_text = mention.role == Role::Quotes;
                (
                    &mention.name,
                    Use {
                        file: source.path(),
                        place: &mention.place,
                        is_definition,
                        is_in_text,
                        source,
                    },
                )
            })
        })
    }

    /// An error at each mention of an asset that `rushlight export` would leave out. The campaign
    /// plays in its own folder all the same, so these are not among its `problems`.
    pub fn check_exported(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        for source in &self.sources {
            for (asset, _, place) in &source.survey.assets {
                if !is_exported(asset.as_ref()) {
                    let message = format!("`{asset}` would be left out of an exported game");
                    problems.push(
                        source.problem(place, message).with_help(NOT_EXPORTED_HELP.to_owned()),
                    );
                }
            }
        }
        problems
    }

    /// The data files that could be read.
    pub(crate) fn files(&self) -> impl Iterator<Item = &Path> {
        self.sources.iter().map(|source| source.path())
    }

    /// A warning for each file that shows players characters for which `is_lacking` holds.
    pub fn check_characters(&self, is_lacking: impl Fn(char) -> bool) -> Vec<Problem> {
        let check = |source: &Arc<Source>| {
            let lacking: BTreeMap<_, _> = source
                .survey
                .characters
                .iter()
                .filter(|(character, _)| is_lacking(**character))
                .collect();
            let problem = source.problem(lacking.values().next()?, String::new());
            Some(problem.about_missing_glyphs(lacking.keys().map(|&&character| character)))
        };
        self.sources.iter().filter_map(check).collect()
    }
}

impl Campaign {
    /// Reads and checks the data of the campaign in the folder `root`.
    pub fn load(root: &Path) -> Loaded {
        load(&mut Shelf::new(root))
    }

    /// Reads and checks the campaign in `root` as it would be after `changes`.
    pub fn load_after(root: &Path, changes: &Changes) -> Loaded {
        let mut shelf = Shelf::new(root);
        shelf.planned = changes.clone();
        load(&mut shelf)
    }
}

/// Every file as parsed, before the references between them are checked.
#[derive(Default)]
struct Draft {
    records: Records,
    sources: Vec<Arc<Source>>,
    /// The file of each NPC and dialogue.
    homes: HashMap<Name, Arc<Source>>,
    /// What a file that did not parse may define, so that naming it is not a second problem. A
    /// blank id stands for all of its kind.
    excused: HashSet<Name>,
    problems: Vec<Problem>,
}

pub(crate) fn load(shelf: &mut Shelf) -> Loaded {
    // Files of a later format would otherwise be reported as a heap of unknown fields.
    if let Ok((version, source)) = shelf.read::<Version>(Path::new(Settings::PATH))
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
    let mut paths = shelf.list(&mut draft.problems);
    paths.extend([Settings::PATH, WorldFile::PATH].map(PathBuf::from));
    paths.iter().for_each(|path| draft.read(shelf, path));

    let mut problems = std::mem::take(&mut draft.problems);
    problems.extend(references::check(&draft));
    problems.extend(flow::check(&draft));
    let assets = assets::check(&shelf.root, &draft, &mut problems);
    problems.sort_by(|a, b| (&a.file, a.line, a.column).cmp(&(&b.file, b.line, b.column)));
    let campaign = Campaign::new(draft.records).filter(|_| !problems.iter().any(Problem::is_error));
    Loaded { campaign, problems, assets, sources: draft.sources }
}

impl Draft {
    fn read(&mut self, shelf: &mut Shelf, path: &Path) {
        let second = path.iter().nth(1).and_then(|step| step.to_str()).unwrap_or_default();
        match second {
            "campaign.ron" => self.records.settings = self.whole(shelf, path, Kind::Ending),
            "world.ron" => {
                let world = self.whole(shelf, path, Kind::Region);
                self.excused.extend(world.is_none().then(|| Name::new(Kind::Connection, "")));
                if let Some(world) = world {
                    self.records.set_world(world);
                }
            }
            "items.ron" => {
                self.records.items = self.whole(shelf, path, Kind::Item).unwrap_or_default()
            }
            "creatures.ron" => {
                self.records.creatures = self.whole(shelf, path, Kind::Creature).unwrap_or_default()
            }
            "spells.ron" => {
                self.records.spells = self.whole(shelf, path, Kind::Spell).unwrap_or_default()
            }
            "objects.ron" => {
                self.records.objects = self.whole(shelf, path, Kind::Object).unwrap_or_default()
            }
            "miniatures.ron" => {
                let miniatures = self.whole(shelf, path, Kind::Armour);
                self.excused.extend(miniatures.is_none().then(|| Name::new(Kind::Missile, "")));
                self.records.miniatures = miniatures.unwrap_or_default();
            }
            "renames.ron" => {
                self.records.renames = self.whole(shelf, path, Kind::Custom).unwrap_or_default()
            }
            "npcs" => self.one_of(
                shelf,
                path,
                Kind::Npc,
                |npc: &Npc| &npc.id,
                |records| &mut records.npcs,
            ),
            "dialogue" => self.one_of(
                shelf,
                path,
                Kind::Dialogue,
                |tree: &Dialogue| &tree.id,
                |records| &mut records.dialogues,
            ),
            "quests" => self.one_of(
                shelf,
                path,
                Kind::Quest,
                |quest: &Quest| &quest.id,
                |records| &mut records.quests,
            ),
            _ => {
                let help = "people go in data/npcs/, conversations in data/dialogue/ and quests in data/quests/";
                self.problems.push(
                    Problem::in_file(path, "nothing reads this file")
                        .with_help(help.to_owned())
                        .as_warning(),
                );
            }
        }
    }

    /// A file that holds all the records of a kind.
    fn whole<T: Record>(
        &mut self,
        shelf: &mut Shelf,
        path: &Path,
        kind: Kind,
    ) -> Option<Shared<T>> {
        Some(self.parse(shelf, path, Name::new(kind, ""))?.0)
    }

    /// A file that holds one record.
    fn one_of<T: Record, Id: AsRef<str> + Clone + Eq + Hash>(
        &mut self,
        shelf: &mut Shelf,
        path: &Path,
        kind: Kind,
        id_of: fn(&T) -> &Id,
        table: fn(&mut Records) -> &mut IndexMap<Id, Shared<T>>,
    ) {
        let likely = Name::new(kind, path.file_stem().unwrap_or_default().to_string_lossy());
        if let Some((record, source)) = self.parse::<T>(shelf, path, likely) {
            self.homes.insert(Name::new(kind, id_of(&record)), source);
            table(&mut self.records).insert(id_of(&record).clone(), record);
        }
    }

    fn parse<T: Record>(
        &mut self,
        shelf: &mut Shelf,
        path: &Path,
        likely: Name,
    ) -> Option<Parsed<T>> {
        match shelf.get::<T>(path) {
            Ok((record, source)) => {
                for fault in &source.survey.faults {
                    let problem =
                        source.problem(&fault.place, &fault.message).with_help(fault.help.clone());
                    self.problems.push(Problem { severity: fault.severity, ..problem });
                }
                self.sources.push(source.clone());
                Some((record, source))
            }
            Err(problem) => {
                self.problems.push(problem);
                self.excused.insert(likely);
                None
            }
        }
    }

    fn is_excused(&self, kind: Kind, id: &str) -> bool {
        !self.excused.is_empty()
            && ["", id].iter().any(|id| self.excused.contains(&Name::new(kind, id)))
    }
}

trait Record: DeserializeOwned + Surveyed + Send + Sync + 'static {}

impl<T: DeserializeOwned + Surveyed + Send + Sync + 'static> Record for T {}
