//! Lists what a file defines.

use crate::{navigation, project::Project};
use lsp_types::{SymbolInformation, SymbolKind};
use rushlight_content::{Kind, yarn};
use std::{ops::Range, path::Path};

pub(crate) fn outline(project: &Project, file: &Path) -> Vec<SymbolInformation> {
    let lines = project.lines(file);
    let mut symbols = Vec::<(String, Kind, Range<usize>)>::new();
    if yarn::is_script(file) {
        for (start, line) in lines.each() {
            if let Some(title) =
                line.strip_prefix("title:").map(str::trim).filter(|title| !title.is_empty())
            {
                symbols.push((title.to_owned(), Kind::Node, start..start + line.len()));
            }
        }
    } else {
        for (name, found) in
            project.loaded.uses().filter(|(_, found)| found.file == file && !found.is_setter)
        {
            if navigation::defines(&lines, name, &found) && !name.id.trim().is_empty() {
                symbols.push((
                    name.id.clone(),
                    name.kind,
                    lines.span_of(&found.problem(String::new())),
                ));
            }
        }
        symbols.sort_by_key(|(.., span)| span.start);
    }
    // The protocol's own type still has the field that it deprecates.
    #[expect(deprecated)]
    let symbol = |(name, kind, span): (String, Kind, Range<usize>)| SymbolInformation {
        name,
        kind: if kind.owner().is_some() { SymbolKind::FUNCTION } else { SymbolKind::STRUCT },
        tags: None,
        deprecated: None,
        location: project.location(file, &lines, &span),
        container_name: Some(kind.to_string()),
    };
    symbols.into_iter().map(symbol).collect()
}
