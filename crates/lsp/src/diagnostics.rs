//! Problems as the protocol has them, and the fixes that their hints suggest.

use crate::{lines::Lines, project::Project};
use lsp_types::{
    CodeAction, CodeActionKind, Diagnostic, DiagnosticSeverity, Range, TextEdit, WorkspaceEdit,
};
use rushlight_content::Problem;
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

/// The problems of each file that has any.
pub(crate) fn by_file(project: &Project) -> BTreeMap<PathBuf, Vec<Problem>> {
    let mut files = BTreeMap::<PathBuf, Vec<Problem>>::new();
    for problem in project.problems() {
        files.entry(problem.file.as_str().into()).or_default().push(problem.clone());
    }
    files
}

pub(crate) fn diagnostic(lines: &Lines, problem: &Problem) -> Diagnostic {
    let severity =
        if problem.is_error() { DiagnosticSeverity::ERROR } else { DiagnosticSeverity::WARNING };
    let help = problem.help.as_ref().map(|help| format!("; {help}")).unwrap_or_default();
    Diagnostic {
        range: lines.range(&lines.span_of(problem)),
        severity: Some(severity),
        source: Some("rushlight".to_owned()),
        message: format!("{}{help}", problem.message),
        ..Diagnostic::default()
    }
}

/// A fix for each problem on the lines of `range` that asks "did you mean".
pub(crate) fn quick_fixes(project: &Project, file: &Path, range: Range) -> Vec<CodeAction> {
    let lines = project.lines(file);
    let is_in_range = |problem: &&Problem| {
        *file == *problem.file
            && (range.start.line..=range.end.line).contains(&(problem.line as u32 - 1))
    };
    let fix = |problem: &Problem| {
        let meant = problem.help.as_ref()?.strip_prefix("did you mean `")?.strip_suffix("`?")?;
        let typed = problem.message.split('`').nth(1)?;
        let marked = lines.span_of(problem);
        let start = marked.start + lines.text()[marked].find(typed)?;
        let edit = TextEdit::new(lines.range(&(start..start + typed.len())), meant.to_owned());
        Some(CodeAction {
            title: format!("Change to {meant}"),
            kind: Some(CodeActionKind::QUICKFIX),
            diagnostics: Some(vec![diagnostic(&lines, problem)]),
            edit: Some(WorkspaceEdit::new([(project.uri(file), vec![edit])].into())),
            is_preferred: Some(true),
            ..CodeAction::default()
        })
    };
    project.problems().filter(is_in_range).filter_map(fix).collect()
}
