//! Reads a campaign's Yarn scripts, and compiles those that need it.

use super::Draft;
use crate::{
    Dialogue, DialogueId, Kind, Name, Problem, Text, ValueKind,
    parse_cache::{ParseCache, Parsed, Shared, SourceFile},
    survey::Role,
    yarn::{self, Host, Project, Script},
};
use std::{
    path::PathBuf,
    sync::{Arc, Mutex},
};

/// A script that has been parsed, and is kept until its file changes.
pub(super) struct ParsedScript {
    id: DialogueId,
    text: Text,
    syntax: Script,
    /// The last result, and the project that it was compiled against.
    compiled: Mutex<Option<(Arc<Project>, Parsed<Dialogue>)>>,
}

impl ParsedScript {
    pub(super) fn new(text: Text) -> Result<Arc<Self>, Problem> {
        let syntax = yarn::parse(text.as_str()).map_err(|fault| fault.locate(&text))?;
        let id = text.path().file_stem().unwrap_or_default().to_string_lossy().as_ref().into();
        Ok(Arc::new(Self { id, text, syntax, compiled: Mutex::default() }))
    }

    /// The project that it was last compiled against.
    fn project(&self) -> Option<Arc<Project>> {
        Some(self.compiled.lock().ok()?.as_ref()?.0.clone())
    }

    fn compile(&self, project: &Arc<Project>) -> Parsed<Dialogue> {
        let mut compiled = self.compiled.lock().expect("compiling does not panic");
        if let Some((earlier, result)) = &*compiled
            && Arc::ptr_eq(earlier, project)
        {
            return result.clone();
        }
        let (dialogue, survey) = yarn::compile(&self.id, &self.text, &self.syntax, project);
        let result = (Shared::new(dialogue), Arc::new(SourceFile::new(self.text.clone(), survey)));
        *compiled = Some((project.clone(), result.clone()));
        result
    }
}

/// Adds the scripts at `paths` to `draft`, which has every RON file already.
pub(super) fn read(draft: &mut Draft, cache: &mut ParseCache, paths: &[PathBuf]) {
    let mut scripts = Vec::new();
    let mut have_all_parsed = true;
    for path in paths {
        if !path.starts_with("data/dialogue") {
            let problem = Problem::in_file(path, "nothing reads this file");
            draft
                .problems
                .push(problem.with_help("scripts go in data/dialogue/".to_owned()).as_warning());
            continue;
        }
        let id = path.file_stem().unwrap_or_default().to_string_lossy();
        if let Some(other) = draft.homes.get(&Name::new(Kind::Dialogue, id)) {
            let message = format!(
                "{} is a dialogue of the same name, which hides this script",
                other.path().display()
            );
            draft.problems.push(Problem::in_file(path, message).as_warning());
            continue;
        }
        match cache.keep(path, |cache| ParsedScript::new(cache.text(path)?)) {
            Ok(script) => scripts.push(script),
            Err(problem) => {
                draft.problems.push(problem);
                draft.excused.insert(Name::new(Kind::Dialogue, ""));
                have_all_parsed = false;
            }
        }
    }
    // A script that did not parse may declare what the others use.
    if have_all_parsed {
        add(draft, &scripts, None);
    }
}

pub(super) fn add(draft: &mut Draft, scripts: &[Arc<ParsedScript>], host: Option<&Host>) {
    if scripts.is_empty() {
        return;
    }
    let members = Vec::from_iter(
        scripts.iter().map(|script| (script.id.clone(), &script.text, &script.syntax)),
    );
    let mentions = draft.sources.iter().flat_map(|source| &source.survey.mentions);
    let given = mentions.filter(|mention| mention.role == Role::Sets).filter_map(|mention| {
        match mention.name.kind {
            Kind::Flag => Some((mention.name.id.as_str(), ValueKind::Bool)),
            Kind::Counter => Some((mention.name.id.as_str(), ValueKind::Number)),
            _ => None,
        }
    });
    let (project, faults) = Project::new(&members, given, host);
    if !faults.is_empty() {
        draft
            .problems
            .extend(faults.into_iter().map(|(index, fault)| fault.locate(&scripts[index].text)));
        draft.excused.insert(Name::new(Kind::Dialogue, ""));
        return;
    }
    let earlier = scripts.iter().find_map(|script| script.project());
    let project =
        earlier.filter(|earlier| **earlier == project).unwrap_or_else(|| Arc::new(project));
    for script in scripts {
        let (dialogue, source) = script.compile(&project);
        draft.add_source(&source);
        draft.homes.insert(Name::new(Kind::Dialogue, &script.id), source);
        draft.records.dialogues.insert(script.id.clone(), dialogue);
    }
}
