//! What all of a campaign's scripts share: node titles, line ids, enums and variables.

use super::{
    fault::{ScriptFault, fault},
    functions::Signature,
    syntax::{
        Declaration, Destination, EnumDeclaration, Expr, ExprKind, Part, Script, StepKind, Word,
    },
    types::{BOOL, TEXT, Type, Types},
};
use crate::{DialogueId, Pick, Text, Value, ValueKind, did_you_mean};
use std::collections::{BTreeMap, HashMap};

/// Each round of inference settles at least one more link of a chain of undeclared variables.
const MOST_ROUNDS: usize = 16;
/// Each hint compares against every name, so a flood of faults would take quadratic time.
const MOST_FAULTS: usize = 50;

/// What a program that plays a script by itself, with no campaign, gives it.
#[derive(Clone, Debug, Default)]
pub struct Host {
    /// The functions that the program defines.
    pub functions: BTreeMap<String, Signature>,
    /// How a line or a node is picked from a group, if not as usual.
    pub pick: Option<Pick>,
}

/// A script is compiled again only when this, or its own text, has changed.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Project {
    pub(super) types: Types,
    pub(super) smart_variables: BTreeMap<String, Expr>,
    /// The scripts that have a node of each title.
    pub(super) titles: BTreeMap<String, Vec<DialogueId>>,
    pub(super) pick: Option<Pick>,
}

/// A script's id, its text and its syntax.
pub(crate) type Member<'a> = (DialogueId, &'a Text, &'a Script);

/// What a script asks of an expression's type.
enum Demand<'a> {
    Is(&'a Expr, Option<Type>),
    Assigns(&'a Word, &'a Expr),
    /// Its result is dropped, so it needs no type.
    Calls(&'a Expr),
}

impl Project {
    /// `given` has the flags and counters that RON files set. There is a `host` only for a loose script.
    /// Each fault comes with the index of its script.
    pub(crate) fn new<'a>(
        scripts: &[Member],
        given: impl Iterator<Item = (&'a str, ValueKind)>,
        host: Option<&Host>,
    ) -> (Self, Vec<(usize, ScriptFault)>) {
        let mut project = Self { pick: host.and_then(|host| host.pick), ..Self::default() };
        project.types.is_loose = host.is_some();
        project.types.host_functions = host.map(|host| host.functions.clone()).unwrap_or_default();
        let mut faults = check_line_ids(scripts);
        for (index, (id, _, script)) in scripts.iter().enumerate() {
            faults.extend(project.add_titles(id, script).err().map(|fault| (index, fault)));
            for declaration in &script.enums {
                faults.extend(project.add_enum(declaration).err().map(|fault| (index, fault)));
            }
        }
        let mut declared = HashMap::new();
        let mut demands = Vec::new();
        for (index, (_, text, script)) in scripts.iter().enumerate() {
            for declaration in &script.declarations {
                let name = &declaration.name;
                if let Some(other) = declared.insert(&name.text, text.path()) {
                    let twice = fault(&name.span, format!("`${}` is declared twice", name.text));
                    faults.push((
                        index,
                        twice.with_help(format!("the other is in {}", other.display())),
                    ));
                }
                faults.extend(project.declare(declaration).err().map(|fault| (index, fault)));
                demands.push((index, Demand::Assigns(name, &declaration.value)));
            }
        }
        for (index, (_, _, script)) in scripts.iter().enumerate() {
            demands.extend(demands_of(script).into_iter().map(|demand| (index, demand)));
        }
        for (name, kind) in given {
            if !declared.contains_key(&name.to_owned()) {
                project.types.variables.insert(name.to_owned(), Type::Plain(kind));
            }
        }
        if faults.is_empty() {
            faults = project.infer(&demands);
        }
        (project, faults)
    }

    fn infer(&mut self, demands: &[(usize, Demand)]) -> Vec<(usize, ScriptFault)> {
        let mut faults = Vec::new();
        for round in 1..=MOST_ROUNDS {
            let was_settled = self.types.is_settled;
            self.types.learnt = 0;
            for (index, demand) in demands {
                let checked = match demand {
                    Demand::Is(expr, expected) => {
                        self.types.check(expr, expected.as_ref()).map(drop)
                    }
                    Demand::Assigns(name, value) => self.types.check_assignment(name, value),
                    Demand::Calls(call) if self.gives_nothing_known(call) => {
                        self.types.check(call, Some(&BOOL)).map(drop)
                    }
                    Demand::Calls(call) => self.types.check(call, None).map(drop),
                };
                faults.extend(checked.err().map(|fault| (*index, fault)));
                if faults.len() == MOST_FAULTS {
                    return faults;
                }
            }
            if was_settled || !faults.is_empty() {
                break;
            }
            self.types.is_settled = self.types.learnt == 0 || round == MOST_ROUNDS - 1;
        }
        faults
    }

    /// Whether a function's result is still unknown when nothing more can be inferred.
    fn gives_nothing_known(&self, call: &Expr) -> bool {
        let ExprKind::Call(name, arguments) = &call.kind else { return false };
        self.types.is_settled && self.types.result_of(name, arguments.len()).is_none()
    }

    fn add_titles(&mut self, id: &DialogueId, script: &Script) -> Result<(), ScriptFault> {
        let mut is_group = HashMap::new();
        for passage in &script.passages {
            let title = &passage.title;
            match is_group.insert(&title.text, !passage.when.is_empty()) {
                None => self.titles.entry(title.text.clone()).or_default().push(id.clone()),
                Some(true) if !passage.when.is_empty() => {}
                Some(_) => {
                    let help = "nodes share a title only if each has a `when` header".to_owned();
                    return Err(fault(
                        &title.span,
                        format!("two nodes are called `{}`", title.text),
                    )
                    .with_help(help));
                }
            }
            if let Some(subtitle) = &passage.subtitle {
                let owners =
                    self.titles.entry(format!("{}.{}", title.text, subtitle.text)).or_default();
                if owners.last() == Some(id) {
                    return Err(fault(
                        &subtitle.span,
                        format!("two nodes have the subtitle `{}`", subtitle.text),
                    ));
                }
                owners.push(id.clone());
            }
        }
        Ok(())
    }

    fn add_enum(
        &mut self,
        EnumDeclaration { name, cases }: &EnumDeclaration,
    ) -> Result<(), ScriptFault> {
        if self.types.named(&name.text).is_some() {
            return Err(fault(
                &name.span,
                format!("there is a type called `{}` already", name.text),
            ));
        }
        let Some((_, first)) = cases.first() else {
            return Err(fault(&name.span, "an enum needs at least one `<<case>>`"));
        };
        let mut values: Vec<(String, Value)> = Vec::new();
        for (case, given) in cases {
            let value = match given.as_ref().map(|given| &given.kind) {
                _ if given.is_some() != first.is_some() => {
                    return Err(fault(&case.span, "either every case has a value, or none has"));
                }
                None => Value::Number(values.len() as f32),
                Some(ExprKind::Value(value)) if value.kind() != ValueKind::Bool => value.clone(),
                Some(_) => {
                    return Err(fault(&case.span, "a case's value must be a plain number or text"));
                }
            };
            if values.first().is_some_and(|(_, first)| first.kind() != value.kind()) {
                return Err(fault(
                    &case.span,
                    "the cases' values must be all numbers, or all text",
                ));
            }
            if let Some((other, _)) =
                values.iter().find(|(other, same)| *other == case.text || *same == value)
            {
                return Err(fault(
                    &case.span,
                    format!("this has the same name or value as `{other}`"),
                ));
            }
            values.push((case.text.clone(), value));
        }
        self.types.enums.insert(name.text.clone(), values);
        Ok(())
    }

    fn declare(
        &mut self,
        Declaration { name, value, type_name }: &Declaration,
    ) -> Result<(), ScriptFault> {
        if !matches!(value.kind, ExprKind::Value(_) | ExprKind::Case(..)) {
            self.smart_variables.insert(name.text.clone(), value.clone());
        }
        let found = match (type_name, &value.kind) {
            (Some(Word { text, span }), _) => self.types.named(text).ok_or_else(|| {
                let names =
                    self.types.enums.keys().map(String::as_str).chain(["number", "string", "bool"]);
                fault(span, format!("unknown type `{text}`")).with_help(did_you_mean(text, names))
            })?,
            (None, ExprKind::Value(value)) => Type::Plain(value.kind()),
            (None, _) => return Ok(()),
        };
        self.types.variables.insert(name.text.clone(), found);
        Ok(())
    }
}

fn demands_of(script: &Script) -> Vec<Demand<'_>> {
    let mut demands = Vec::new();
    let headers = script.passages.iter().flat_map(|passage| &passage.when);
    demands
        .extend(headers.flat_map(|gate| &gate.condition).map(|when| Demand::Is(when, Some(BOOL))));
    script.each_step(|step| {
        match &step.kind {
            StepKind::Clauses(clauses) => {
                let conditions = clauses.iter().flat_map(|(gate, _)| &gate.condition);
                demands.extend(conditions.map(|when| Demand::Is(when, Some(BOOL))));
            }
            StepKind::Set(name, value) => demands.push(Demand::Assigns(name, value)),
            StepKind::Jump(Destination::Computed(title))
            | StepKind::Detour(Destination::Computed(title)) => {
                demands.push(Demand::Is(title, Some(TEXT)));
            }
            StepKind::Call(call) => demands.push(Demand::Calls(call)),
            StepKind::Command(parts) => add_shown_values(parts, &mut demands),
            _ => {}
        }
        for line in step.lines() {
            demands.extend(line.gate.condition.iter().map(|when| Demand::Is(when, Some(BOOL))));
            add_shown_values(line.speaker.as_deref().unwrap_or_default(), &mut demands);
            add_shown_values(&line.parts, &mut demands);
        }
    });
    demands
}

fn add_shown_values<'a>(parts: &'a [Part], demands: &mut Vec<Demand<'a>>) {
    for part in parts {
        match part {
            Part::Value(value) => demands.push(Demand::Is(value, None)),
            Part::Select(_, value, forms) => {
                demands.push(Demand::Is(value, None));
                for (_, form) in forms {
                    add_shown_values(form, demands);
                }
            }
            Part::Text(_) | Part::Emphasis(_) => {}
        }
    }
}

/// Checks that no two lines have one id, and that each shadow line repeats its source.
fn check_line_ids(scripts: &[Member]) -> Vec<(usize, ScriptFault)> {
    let mut faults = Vec::new();
    let mut sources = HashMap::new();
    let mut shadows = Vec::new();
    for (index, (_, text, script)) in scripts.iter().enumerate() {
        script.each_step(|step| {
            for line in step.lines() {
                let words = &text.as_str()[line.span.clone()];
                let ids = line
                    .tags
                    .iter()
                    .filter(|tag| tag.text.starts_with("line:") || tag.text.starts_with("shadow:"));
                if ids.count() > 1 {
                    faults.push((index, fault(&line.span, "a line can have only one id")));
                } else if let Some(id) = line.tag("shadow") {
                    shadows.push((index, line, id, words));
                } else if let Some(id) = line.tag("line")
                    && sources.insert(id, words).is_some()
                {
                    faults.push((
                        index,
                        fault(&line.span, format!("another line has the id `{id}`")),
                    ));
                }
            }
        });
    }
    for (index, line, id, words) in shadows {
        let message = match sources.get(id) {
            None => format!("no line has the id `{id}`"),
            Some(source) if *source != words => {
                format!("a shadow must have the same text as `#line:{id}`")
            }
            Some(_) if line.parts.iter().any(|part| matches!(part, Part::Value(_))) => {
                "a shadow line cannot show values".to_owned()
            }
            Some(_) => continue,
        };
        faults.push((index, fault(&line.span, message)));
    }
    faults.truncate(MOST_FAULTS);
    faults
}
