//! Finds the id at the cursor, where it is defined, and all that names it.

use crate::{
    lines::Lines,
    project::{Cursor, Project},
    ron_spot,
    spot::{Spot, Wanted},
    yarn_spot,
};
use lsp_types::Location;
use rushlight_content::{Kind, Name, Place, Use, yarn};
use std::{
    collections::BTreeMap,
    ops::Range,
    path::{Path, PathBuf},
};

/// One place where an id is typed.
pub(crate) struct Mention {
    pub(crate) file: PathBuf,
    pub(crate) location: Location,
    /// Whether it defines the id or, for a flag and the like, sets it.
    pub(crate) is_definition: bool,
}

pub(crate) fn spot(Cursor { file, lines, offset, .. }: &Cursor) -> Option<Spot> {
    if !yarn::is_script(file) {
        return ron_spot::find(file, lines.text(), *offset);
    }
    let (start, line) = lines.line_at(*offset);
    yarn_spot::find(line, start, *offset)
}

/// The id at the cursor, and its bytes. The loader knows best, but it has only the files that parse.
pub(crate) fn name_at(cursor: &Cursor) -> Option<(Name, Range<usize>)> {
    let Cursor { project, file, lines, offset } = cursor;
    let mut uses = project.loaded.uses().filter(|(_, found)| found.file == file);
    let loaded = uses.find_map(|(name, found)| {
        let span = typed_span(lines, name, &found)?;
        if (span.start..=span.end).contains(offset) { Some((name.clone(), span)) } else { None }
    });
    loaded.or_else(|| {
        let Spot { wanted: Wanted::Id(kind), word, owner, .. } = spot(cursor)? else { return None };
        let id = &lines.text()[word.clone()];
        Some((ids(project, kind, &owner).find(|name| name.id == id)?.clone(), word))
    })
}

/// The names of a kind that can be used. `owner` narrows nodes and stages, unless it is blank.
pub(crate) fn ids<'a>(
    project: &'a Project,
    kind: Kind,
    owner: &'a str,
) -> impl Iterator<Item = &'a Name> {
    let has_owner = kind.owner().is_some();
    let uses = project.loaded.uses().filter(move |(name, found)| {
        let is_known = found.is_definition || has_owner || !kind.needs_record();
        name.kind == kind && is_known && (!has_owner || owner.is_empty() || name.owner == owner)
    });
    uses.map(|(name, _)| name)
}

/// Where an id is typed within what a use marks, which may be a whole text or formula.
///
/// There is no such place if the id is its file's name, or if the file has changed since it last parsed.
pub(crate) fn typed_span(lines: &Lines, name: &Name, found: &Use) -> Option<Range<usize>> {
    let marked = lines.span_of(&found.problem(String::new()));
    let text = &lines.text()[marked.clone()];
    let start = match (found.is_in_text, found.is_in_formula) {
        (true, _) => text.find(&format!("{{{}}}", name.id))? + 1,
        (_, true) => text.find(&name.id)?,
        // A script's speaker is the id with a capital.
        _ if text.trim_matches('"').to_lowercase() == name.id.to_lowercase() => {
            let inside = text.trim_matches('"');
            let start = marked.start + text.find(inside)?;
            return Some(start..start + inside.len());
        }
        _ => return None,
    };
    Some(marked.start + start..marked.start + start + name.id.len())
}

pub(crate) fn defines(lines: &Lines, name: &Name, found: &Use) -> bool {
    let is_key_of = |table| *found.place == Place::top(table).key(&name.id);
    match name.kind {
        Kind::Node => {
            let is_title =
                |span: Range<usize>| lines.line_at(span.start).1.trim_start().starts_with("title");
            is_key_of("nodes")
                || found.place.span().is_some()
                    && typed_span(lines, name, found).is_some_and(is_title)
        }
        Kind::Stage => is_key_of("stages"),
        _ => found.is_definition || found.is_setter,
    }
}

/// Each mention of an id in the data, in the order of the files.
pub(crate) fn mentions(project: &Project, name: &Name) -> Vec<Mention> {
    let mut by_file = BTreeMap::<&Path, Vec<Use>>::new();
    for (_, found) in project.loaded.uses().filter(|(other, _)| *other == name) {
        by_file.entry(found.file).or_default().push(found);
    }
    let mut mentions = Vec::new();
    for (file, uses) in by_file {
        let lines = project.lines(file);
        for found in uses {
            let span = typed_span(&lines, name, &found);
            let span = span.unwrap_or_else(|| lines.span_of(&found.problem(String::new())));
            let location = project.location(file, &lines, &span);
            mentions.push(Mention {
                file: file.to_owned(),
                location,
                is_definition: defines(&lines, name, &found),
            });
        }
    }
    mentions.dedup_by(|later, earlier| later.location == earlier.location);
    mentions
}

/// Where the id at the cursor is defined, or the file that a path there names.
pub(crate) fn definitions(cursor: &Cursor) -> Vec<Location> {
    let project = cursor.project;
    if let Some(Spot { wanted: Wanted::Asset(_), word, .. }) = spot(cursor) {
        let file = Path::new(&cursor.lines.text()[word]);
        let is_there = project.root.join(file).is_file();
        return Vec::from_iter(
            [Location::new(project.uri(file), Default::default())].into_iter().filter(|_| is_there),
        );
    }
    let Some((name, _)) = name_at(cursor) else { return Vec::new() };
    let defining = mentions(project, &name).into_iter().filter(|mention| mention.is_definition);
    defining.map(|mention| mention.location).collect()
}

/// Every place in data and in scenes that names the id at the cursor.
pub(crate) fn references(cursor: &Cursor, with_definition: bool) -> Vec<Location> {
    let project = cursor.project;
    let Some((name, _)) = name_at(cursor) else { return Vec::new() };
    // Setting a flag uses it as much as reading it does.
    let is_listed =
        |mention: &Mention| with_definition || !mention.is_definition || !name.kind.needs_record();
    let in_data = mentions(project, &name).into_iter().filter(is_listed);
    let mut locations = Vec::from_iter(in_data.map(|mention| mention.location));
    let Some(campaign) = project.campaign.as_ref().filter(|_| name.kind.is_in_scenes()) else {
        return locations;
    };
    for scene in (project.tools.scenes_naming)(&project.root, campaign, &name) {
        let lines = project.lines(&scene);
        for (quote, _) in lines.text().match_indices(&format!("\"{}\"", name.id)) {
            locations.push(project.location(
                &scene,
                &lines,
                &(quote + 1..quote + 1 + name.id.len()),
            ));
        }
    }
    locations
}
