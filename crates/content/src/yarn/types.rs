//! Checks the types of expressions, and infers those that a script does not declare.
//!
//! `check` passes the type that an expression must have down, and the type that it has up. A variable
//! or a function that has no type yet takes the one that is expected of it. That may settle an
//! expression which was checked earlier, so a project is checked again until nothing new is learnt.

use super::{
    fault::{ScriptFault, fault},
    functions::{self, Signature},
    syntax::{Expr, ExprKind, Word},
};
use crate::{Operator, Value, ValueKind, did_you_mean};
use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    fmt,
};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Type {
    Plain(ValueKind),
    /// An enum by its name, and the kind of its cases' values.
    Enum(String, ValueKind),
}

pub(super) const BOOL: Type = Type::Plain(ValueKind::Bool);
pub(super) const NUMBER: Type = Type::Plain(ValueKind::Number);
pub(super) const TEXT: Type = Type::Plain(ValueKind::Text);

/// What is known of a function that nothing defines.
#[derive(Clone, Debug, PartialEq)]
struct InferredFunction {
    parameters: Vec<Option<Type>>,
    result: Option<Type>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Types {
    pub(super) variables: HashMap<String, Type>,
    /// The cases of each enum, with their values.
    pub(super) enums: BTreeMap<String, Vec<(String, Value)>>,
    pub(super) host_functions: BTreeMap<String, Signature>,
    /// Whether a function that nothing defines may be called.
    pub(super) is_loose: bool,
    /// Whether an expression whose type is still unknown is a fault.
    pub(super) is_settled: bool,
    inferred_functions: BTreeMap<String, InferredFunction>,
    /// Counts what has been inferred.
    pub(super) learnt: usize,
}

impl Type {
    pub(super) fn kind(&self) -> ValueKind {
        match self {
            Self::Plain(kind) | Self::Enum(_, kind) => *kind,
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(ValueKind::Bool) => formatter.write_str("true or false"),
            Self::Plain(ValueKind::Number) => formatter.write_str("a number"),
            Self::Plain(ValueKind::Text) => formatter.write_str("text"),
            Self::Enum(name, _) => write!(formatter, "a case of `{name}`"),
        }
    }
}

impl Types {
    pub(super) fn named(&self, name: &str) -> Option<Type> {
        match name.to_lowercase().as_str() {
            "bool" | "boolean" => Some(BOOL),
            "number" => Some(NUMBER),
            "string" => Some(TEXT),
            _ => Some(Type::Enum(name.to_owned(), self.enums.get(name)?.first()?.1.kind())),
        }
    }

    /// The signature of a function that the host, Yarn or the kit defines.
    pub(super) fn signature(&self, name: &str, arguments: usize) -> Option<Signature> {
        self.host_functions.get(name).cloned().or_else(|| functions::signature(name, arguments))
    }

    /// The kind of value that a function gives, if it is known.
    pub(super) fn result_of(&self, name: &str, arguments: usize) -> Option<ValueKind> {
        let inferred = || Some(self.inferred_functions.get(name)?.result.as_ref()?.kind());
        self.signature(name, arguments).map(|signature| signature.result).or_else(inferred)
    }

    pub(super) fn check_assignment(
        &mut self,
        name: &Word,
        value: &Expr,
    ) -> Result<(), ScriptFault> {
        let known = self.variables.get(&name.text).cloned();
        if let Some(found) = self.check(value, known.as_ref())?
            && known.is_none()
        {
            self.learn_variable(name, found);
        }
        Ok(())
    }

    /// The type of `expr`, if it can be told yet.
    pub(super) fn check(
        &mut self,
        expr: &Expr,
        expected: Option<&Type>,
    ) -> Result<Option<Type>, ScriptFault> {
        let found = match &expr.kind {
            ExprKind::Value(value) => Some(Type::Plain(value.kind())),
            ExprKind::Variable(name) => self.variable(name, expected)?,
            ExprKind::Case(of, case) => self.case(expr, of.as_deref(), case, expected)?,
            ExprKind::Not(inner) => self.check(inner, Some(&BOOL))?,
            ExprKind::Binary(operator, operands) => self.binary(*operator, operands, expected)?,
            ExprKind::Call(name, arguments) => self.call(expr, name, arguments, expected)?,
        };
        match (&found, expected) {
            (Some(found), Some(expected)) if found != expected => {
                let help =
                    (*expected == TEXT).then(|| "`string(...)` makes text of any value".to_owned());
                Err(fault(&expr.span, format!("this is {found}, but must be {expected}"))
                    .with_help(help))
            }
            _ => Ok(found),
        }
    }

    fn learn_variable(&mut self, name: &Word, found: Type) {
        self.variables.insert(name.text.clone(), found);
        self.learnt += 1;
    }

    fn variable(
        &mut self,
        name: &Word,
        expected: Option<&Type>,
    ) -> Result<Option<Type>, ScriptFault> {
        match (self.variables.get(&name.text), expected) {
            (Some(known), _) => Ok(Some(known.clone())),
            (None, Some(expected)) => {
                self.learn_variable(name, expected.clone());
                Ok(Some(expected.clone()))
            }
            (None, None) if self.is_settled => {
                let help = did_you_mean(&name.text, BTreeSet::from_iter(self.variables.keys()))
                    .unwrap_or(format!("declare it, as in `<<declare ${} = 0>>`", name.text));
                Err(fault(&name.span, format!("nothing says what `${}` holds", name.text))
                    .with_help(help))
            }
            (None, None) => Ok(None),
        }
    }

    fn case(
        &self,
        expr: &Expr,
        of: Option<&str>,
        case: &str,
        expected: Option<&Type>,
    ) -> Result<Option<Type>, ScriptFault> {
        let of = match (of, expected) {
            (Some(of), _) if !self.enums.contains_key(of) => {
                return Err(fault(&expr.span, format!("unknown enum `{of}`"))
                    .with_help(did_you_mean(of, self.enums.keys())));
            }
            (None, Some(Type::Enum(of, _))) => Some(of.as_str()),
            _ => of,
        };
        let candidates = self.enums.iter().filter(|(name, _)| of.is_none_or(|of| of == *name));
        let mut owners =
            candidates.clone().filter(|(_, cases)| cases.iter().any(|(name, _)| name == case));
        match (owners.next(), owners.next()) {
            (Some((name, _)), None) => Ok(self.named(name)),
            (Some((first, _)), Some((second, _))) if self.is_settled => Err(fault(
                &expr.span,
                format!("this could be `{first}.{case}` or `{second}.{case}`"),
            )),
            (Some(_), Some(_)) => Ok(None),
            (None, _) => {
                let hint = did_you_mean(
                    case,
                    candidates.flat_map(|(_, cases)| cases).map(|(name, _)| name),
                );
                Err(fault(&expr.span, format!("unknown case `{case}`")).with_help(hint))
            }
        }
    }

    fn binary(
        &mut self,
        operator: Operator,
        [left, right]: &[Expr; 2],
        expected: Option<&Type>,
    ) -> Result<Option<Type>, ScriptFault> {
        let (operand, result) = match operator {
            Operator::And | Operator::Or | Operator::Xor => (BOOL, BOOL),
            Operator::Less | Operator::AtMost | Operator::Greater | Operator::AtLeast => {
                (NUMBER, BOOL)
            }
            Operator::Subtract | Operator::Multiply | Operator::Divide | Operator::Remainder => {
                (NUMBER, NUMBER)
            }
            Operator::Equal | Operator::Unequal => {
                self.alike(left, right, None)?;
                return Ok(Some(BOOL));
            }
            Operator::Add => {
                return match self.alike(left, right, expected)? {
                    Some(found) if found != NUMBER && found != TEXT => {
                        Err(fault(&left.span, format!("this is {found}, which cannot be added to")))
                    }
                    found => Ok(found),
                };
            }
        };
        self.check(left, Some(&operand))?;
        self.check(right, Some(&operand))?;
        Ok(Some(result))
    }

    /// The type that two operands share. The one that cannot say its own type takes the other's.
    fn alike(
        &mut self,
        left: &Expr,
        right: &Expr,
        expected: Option<&Type>,
    ) -> Result<Option<Type>, ScriptFault> {
        let is_open = match &left.kind {
            ExprKind::Variable(name) => !self.variables.contains_key(&name.text),
            ExprKind::Call(name, arguments) => self.result_of(name, arguments.len()).is_none(),
            kind => matches!(kind, ExprKind::Case(None, _)),
        };
        let [first, second] = if is_open { [right, left] } else { [left, right] };
        let found = self.check(first, expected)?;
        Ok(self.check(second, found.as_ref())?.or(found))
    }

    fn call(
        &mut self,
        expr: &Expr,
        name: &str,
        arguments: &[Expr],
        expected: Option<&Type>,
    ) -> Result<Option<Type>, ScriptFault> {
        let wrong_count = |count: usize| {
            fault(
                &expr.span,
                format!("`{name}` takes {count} arguments, but is given {}", arguments.len()),
            )
        };
        if let Some(Signature { parameters, result }) = self.signature(name, arguments.len()) {
            if parameters.len() != arguments.len() {
                return Err(wrong_count(parameters.len()));
            }
            for (kind, argument) in parameters.into_iter().zip(arguments) {
                // An enum's case can stand for its value.
                let stands_for_it = match &argument.kind {
                    ExprKind::Case(..) => {
                        self.check(argument, None)?.map(|found| found.kind()) == kind
                    }
                    ExprKind::Variable(name) => {
                        self.variables.get(&name.text).map(Type::kind) == kind && kind.is_some()
                    }
                    _ => false,
                };
                if !stands_for_it {
                    self.check(argument, kind.map(Type::Plain).as_ref())?;
                }
            }
            return Ok(Some(Type::Plain(result)));
        }
        if !self.is_loose {
            return Err(fault(&expr.span, format!("unknown function `{name}`"))
                .with_help(did_you_mean(name, functions::names())));
        }
        let blank = InferredFunction { parameters: vec![None; arguments.len()], result: None };
        let before = self.inferred_functions.entry(name.to_owned()).or_insert(blank).clone();
        if before.parameters.len() != arguments.len() {
            return Err(wrong_count(before.parameters.len()));
        }
        let mut after = InferredFunction {
            parameters: Vec::new(),
            result: before.result.clone().or(expected.cloned()),
        };
        for (known, argument) in before.parameters.iter().zip(arguments) {
            after.parameters.push(self.check(argument, known.as_ref())?);
        }
        let result = after.result.clone();
        if after != before {
            self.inferred_functions.insert(name.to_owned(), after);
            self.learnt += 1;
        }
        if result.is_none() && self.is_settled {
            return Err(fault(&expr.span, format!("nothing says what `{name}` gives")));
        }
        Ok(result)
    }
}
