//! Adds records that were made elsewhere, as JSON, to a campaign.

mod people;
mod shapes;
mod talk;

use rushlight_content::{
    Campaign, Changes, Document, Kind, MAX_FILE_BYTES, Name, Place, Problem, Text, WorldFile,
};
use shapes::{Extra, Record};
use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    path::{Path, PathBuf},
};

/// An import that is known to leave the campaign without errors. Nothing has been written yet.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Import {
    /// The files to write.
    pub changes: Changes,
    /// How many records of each kind there are.
    pub counts: BTreeMap<Kind, usize>,
    /// What was dropped, assumed or made up.
    pub notes: Vec<String>,
}

struct Importer<'a> {
    root: &'a Path,
    overwrites: bool,
    /// The file of each record that the campaign has already.
    existing: BTreeMap<Name, PathBuf>,
    imported: BTreeSet<Name>,
    /// Regions that are named, and may turn out to be missing.
    wanted: BTreeSet<Name>,
    /// In lower case, since some systems take two names that differ only in case for one.
    file_names: HashSet<String>,
    world: Document,
    regions: Vec<String>,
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
        file_names: HashSet::new(),
        world: Document::open(root, Path::new(WorldFile::PATH)).map_err(|problem| vec![problem])?,
        regions: campaign.regions().map(|region| region.id.to_string()).collect(),
        dropped: BTreeMap::new(),
        problems: Vec::new(),
        import: Import::default(),
    };
    for file in files {
        let read = Text::read(Path::new(""), file, MAX_FILE_BYTES)
            .and_then(|text| Ok((shapes::read(&text)?, text)));
        match read {
            Ok((records, text)) => {
                records.into_iter().for_each(|record| importer.add(record, &text))
            }
            Err(problem) => importer.problems.push(problem),
        }
    }
    importer.finish()
}

impl Importer<'_> {
    fn add(&mut self, record: Record, text: &Text) {
        match record {
            Record::Npc(npc) => self.npc(&npc, text),
            Record::Tree(tree) => self.tree(&tree, text),
            Record::Zone(zone) => self.zone(&zone, text),
        }
    }

    fn finish(mut self) -> Result<Import, Vec<Problem>> {
        let missing = self
            .wanted
            .iter()
            .filter(|name| !self.existing.contains_key(name) && !self.imported.contains(name));
        for Name { kind, id, .. } in missing.cloned().collect::<Vec<_>>() {
            self.import.notes.push(format!(
                "made a placeholder for the {kind} `{id}`, which is named but missing"
            ));
            self.put_region(&id, &[("name", Document::quote(&id))]);
        }
        for ((kind, field), count) in &self.dropped {
            self.import.notes.push(format!("dropped the {kind} field `{field}` (×{count})"));
        }
        if self.imported.iter().chain(&self.wanted).any(|name| name.kind == Kind::Region) {
            self.import.changes.write(WorldFile::PATH, self.world.to_bytes());
        }
        if self.problems.is_empty() {
            self.problems = errors(Campaign::load_after(self.root, &self.import.changes).problems);
            self.problems.iter_mut().for_each(|problem| problem.file.push_str(" (as it would be)"));
        }
        if self.problems.is_empty() { Ok(self.import) } else { Err(self.problems) }
    }

    /// Whether the record may be written. If not, there is a problem.
    fn claim(&mut self, kind: Kind, id: &str, text: &Text) -> bool {
        let name = Name::new(kind, id);
        let fault = match self.existing.get(&name) {
            _ if !self.imported.insert(name.clone()) => {
                Some((format!("the {kind} `{id}` is imported twice"), None))
            }
            Some(file) if !self.overwrites => Some((
                format!("the {kind} `{id}` is in {} already", file.display()),
                Some("pass --force to replace it".to_owned()),
            )),
            _ => None,
        };
        *self.import.counts.entry(kind).or_default() += 1;
        let is_free = fault.is_none();
        self.problems.extend(
            fault.map(|(message, help)| shapes::problem_at(text, &[id], message).with_help(help)),
        );
        is_free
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
            !self.root.join(path).exists() && self.file_names.insert(path.to_lowercase())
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

    /// Adds a region, or sets these fields of one that is there.
    fn put_region(&mut self, id: &str, fields: &[(&str, String)]) {
        let place = Place::top("regions");
        match self.regions.iter().position(|known| known == id) {
            Some(index) => fields
                .iter()
                .for_each(|(name, value)| self.world.set_field(&place.item(index), name, value)),
            None => {
                let fields: String =
                    fields.iter().map(|(name, value)| format!(", {name}: {value}")).collect();
                self.world.push(&place, &format!("(id: {}{fields})", Document::quote(id)));
                self.regions.push(id.to_owned());
            }
        }
    }

    fn drop_fields(&mut self, kind: Kind, extra: &Extra) {
        extra.keys().for_each(|field| *self.dropped.entry((kind, field.clone())).or_default() += 1);
    }
}

fn errors(mut problems: Vec<Problem>) -> Vec<Problem> {
    problems.retain(Problem::is_error);
    problems
}
