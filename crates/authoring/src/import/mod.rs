//! Adds records that were made elsewhere, as JSON, to a campaign.

mod extra;
mod people;
mod placeholders;
mod shapes;
mod talk;
mod topology;
mod world;

use extra::Extra;
use indexmap::IndexMap;
use rushlight_content::{
    Campaign, Changes, Document, Effect, Kind, MAX_FILE_BYTES, Name, Place, Problem, Settings,
    Text, WorldFile, is_device_name,
};
use shapes::JsonRecord;
use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    path::{Path, PathBuf},
};

/// An import that is known to leave the campaign without errors. Nothing has been written yet.
#[derive(Debug, Default)]
pub struct Import {
    /// The files to write.
    pub changes: Changes,
    /// How many records of each kind there are.
    pub counts: BTreeMap<Kind, usize>,
    /// What was dropped, assumed or made up.
    pub notes: Vec<String>,
}

type Fields = Vec<(&'static str, String)>;

struct Importer<'a> {
    root: &'a Path,
    overwrites: bool,
    /// The file of each record that the campaign has already.
    existing: BTreeMap<Name, PathBuf>,
    imported: BTreeSet<Name>,
    /// Records that are named, and may turn out to be missing.
    wanted: BTreeSet<Name>,
    /// The paths in use, in lower case because some file systems ignore case.
    file_names: HashSet<String>,
    campaign: &'a Campaign,
    /// The fields of each region and connection for `world.ron`, as RON.
    regions: IndexMap<String, Fields>,
    connections: IndexMap<String, Fields>,
    /// The start region for `campaign.ron`.
    start: Option<String>,
    first_effects: Vec<Effect>,
    /// How often each unsupported field was left out.
    dropped: BTreeMap<(Kind, String), usize>,
    problems: Vec<Problem>,
    import: Import,
}

/// Reads `files` for the campaign in `root`. A record that is there already is a problem, unless `overwrites`.
pub fn plan(root: &Path, files: &[PathBuf], overwrites: bool) -> Result<Import, Vec<Problem>> {
    let before = Campaign::load(root);
    let Some(campaign) = &before.campaign else { return Err(errors(before.problems)) };
    let definitions = before.uses().filter(|(_, found)| found.is_definition);
    let mut importer = Importer {
        root,
        overwrites,
        existing: definitions.map(|(name, found)| (name.clone(), found.file.to_owned())).collect(),
        imported: BTreeSet::new(),
        wanted: BTreeSet::new(),
        file_names: before
            .uses()
            .map(|(_, found)| found.file.to_string_lossy().replace('\\', "/").to_lowercase())
            .collect(),
        campaign,
        regions: IndexMap::new(),
        connections: IndexMap::new(),
        start: None,
        first_effects: Vec::new(),
        dropped: BTreeMap::new(),
        problems: Vec::new(),
        import: Import::default(),
    };
    for file in files {
        let read = Text::read(Path::new(""), file, MAX_FILE_BYTES)
            .and_then(|text| Ok((shapes::read(&text)?, text)));
        match read {
            Ok((records, text)) => {
                for record in records {
                    importer.add(record, &text);
                }
            }
            Err(problem) => importer.problems.push(problem),
        }
    }
    importer.finish()
}

impl Importer<'_> {
    fn add(&mut self, record: JsonRecord, text: &Text) {
        match record {
            JsonRecord::Npc(npc) => self.npc(&npc, text),
            JsonRecord::Tree(tree) => self.tree(&tree, text),
            JsonRecord::Zone(zone) => self.zone(&zone, text),
            JsonRecord::World(world) => self.world(&world, text),
        }
    }

    fn finish(mut self) -> Result<Import, Vec<Problem>> {
        let written = self
            .make_placeholders()
            .and_then(|()| self.write_world())
            .and_then(|()| self.write_settings());
        self.problems.extend(written.err());
        for ((kind, field), count) in &self.dropped {
            self.import.notes.push(format!("dropped the {kind} field `{field}` (×{count})"));
        }
        if self.problems.is_empty() {
            self.problems = self.check_result();
            for problem in &mut self.problems {
                problem.file.push_str(" (as it would be)");
            }
        }
        if self.problems.is_empty() { Ok(self.import) } else { Err(self.problems) }
    }

    /// The errors that the campaign would have, or else each record that ought to be in it and is not.
    fn check_result(&self) -> Vec<Problem> {
        let result = Campaign::load_after(self.root, &self.import.changes);
        let Some(campaign) = &result.campaign else { return errors(result.problems) };
        let meant = self.imported.iter().chain(self.existing.keys());
        let missing = meant.filter_map(|name| campaign.require(name).err());
        missing.map(|cause| Problem::in_file("data", cause)).collect()
    }

    /// Counts a record, and returns whether it may be written. If not, adds a problem.
    fn claim(&mut self, kind: Kind, id: &str, text: &Text) -> bool {
        let name = Name::new(kind, id);
        *self.import.counts.entry(kind).or_default() += 1;
        let (message, help) = if !self.imported.insert(name.clone()) {
            (format!("the {kind} `{id}` is imported twice"), None)
        } else if !self.overwrites
            && let Some(file) = self.existing.get(&name)
        {
            let message = format!("the {kind} `{id}` is in {} already", file.display());
            (message, Some("pass --force to replace it".to_owned()))
        } else {
            return true;
        };
        self.problems.push(shapes::problem_at(text, &[id], message).with_help(help));
        false
    }

    /// Writes a record as a file of its own. `fields` are lines of RON.
    fn put_file(&mut self, kind: Kind, id: &str, (folder, label): (&str, &str), fields: &str) {
        let stem: String = id
            .chars()
            .take(60)
            .map(|c| if c.is_alphanumeric() || c == '_' { c } else { '-' })
            .collect();
        let numbered = (1..).map(|number| {
            if number == 1 {
                format!("data/{folder}/{stem}.ron")
            } else {
                format!("data/{folder}/{stem}-{number}.ron")
            }
        });
        let mut free = numbered.filter(|path| {
            !self.root.join(path).exists()
                && !Path::new(path)
                    .file_stem()
                    .is_some_and(|stem| is_device_name(&stem.to_string_lossy()))
                && self.file_names.insert(path.to_lowercase())
        });
        let path = self
            .existing
            .get(&Name::new(kind, id))
            .cloned()
            .or_else(|| free.next().map(PathBuf::from))
            .unwrap_or_default();
        let own_id = if path.file_stem().is_some_and(|stem| stem == id) {
            String::new()
        } else {
            format!("    id: {},\n", Document::quote(id))
        };
        self.import.changes.write(path, format!("{label}(\n{own_id}{fields})\n"));
    }

    /// Adds the regions and connections, or sets these fields of those that are there.
    fn write_world(&mut self) -> Result<(), Problem> {
        let mut world = Document::open(self.root, Path::new(WorldFile::PATH))?;
        let known_regions: Vec<_> =
            self.campaign.regions().map(|region| region.id.as_str()).collect();
        let known_ways = self.campaign.connections().map(|way| way.id.as_str()).collect();
        for (list, records, known) in [
            ("regions", &self.regions, known_regions),
            ("connections", &self.connections, known_ways),
        ] {
            let place = Place::top(list);
            let mut fresh = Vec::new();
            let known: BTreeMap<_, _> = known.into_iter().zip(0..).collect();
            for (id, fields) in records {
                match known.get(id.as_str()) {
                    Some(&index) if list == "regions" => {
                        for (name, value) in fields {
                            world.set_field(&place.item(index), name, value);
                        }
                    }
                    Some(&index) => world.rewrite(&[place.item(index)], |_, _| {
                        entry(id, fields).replace('\n', "\n        ")
                    }),
                    None => fresh.push(entry(id, fields)),
                }
            }
            if !fresh.is_empty() && !world.has(&place) {
                world.set_field(&Place::default(), list, "[\n]");
            }
            world.extend(&place, &fresh);
        }
        if self.regions.len() + self.connections.len() > 0 {
            self.import.changes.write(WorldFile::PATH, world.to_bytes());
        }
        Ok(())
    }

    fn write_settings(&mut self) -> Result<(), Problem> {
        let mut settings = Document::open(self.root, Path::new(Settings::PATH))?;
        let before = settings.clone();
        let effects = Place::top("effects");
        if let Some(start) = &self.start
            && *start != self.campaign.settings().start.as_str()
        {
            let note = if self.overwrites {
                settings.set_field(&Place::default(), "start", &Document::quote(start));
                format!("the game now begins in `{start}`, as `startRegion` says")
            } else {
                let kept = &self.campaign.settings().start;
                format!("the game still begins in `{kept}`; --force takes `startRegion`, `{start}`")
            };
            self.import.notes.push(note);
        }
        self.first_effects.retain(|effect| !self.campaign.settings().effects.contains(effect));
        if !self.first_effects.is_empty() && !settings.has(&effects) {
            settings.set_field(&Place::default(), "effects", "[]");
        }
        settings.extend(&effects, &Vec::from_iter(self.first_effects.iter().map(Document::quote)));
        if settings != before {
            self.import.changes.write(Settings::PATH, settings.to_bytes());
        }
        Ok(())
    }

    fn drop_fields(&mut self, kind: Kind, extra: &Extra) {
        for field in extra.keys() {
            *self.dropped.entry((kind, field.clone())).or_default() += 1;
        }
    }
}

/// A record as RON: on one line if it is short, or else with a line for each field.
fn entry(id: &str, fields: &Fields) -> String {
    let fields: Vec<_> = [("id", Document::quote(id))]
        .iter()
        .chain(fields)
        .map(|(name, value)| format!("{name}: {value}"))
        .collect();
    let line = format!("({})", fields.join(", "));
    if line.len() <= 100 { line } else { format!("(\n    {},\n)", fields.join(",\n    ")) }
}

fn errors(mut problems: Vec<Problem>) -> Vec<Problem> {
    problems.retain(Problem::is_error);
    problems
}
