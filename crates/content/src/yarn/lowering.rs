//! Turns checked expressions and commands into the kit's conditions, effects and formulas.

use super::{
    fault::{ScriptFault, Span, fault},
    project::Project,
    syntax::{Expr, ExprKind, Part, Word},
    types::Type,
    vocabulary::{self, DIRECTIONS, FUNCTIONS, KitCommand},
};
use crate::{
    Condition, DialogueId, Effect, Expression, Kind, Name, NodeId, Operator, Place, Statement,
    Value, ValueKind, did_you_mean,
    survey::{Role, Survey, Surveyed},
};

/// Smart variables are written out wherever they are used, so their size and depth are bounded.
const MOST_TERMS: usize = 5000;
const MOST_DEPTH: usize = 300;

pub(super) struct Lowering<'a> {
    pub(super) project: &'a Project,
    pub(super) dialogue: &'a DialogueId,
    /// The names that the script mentions, and its faults.
    pub(super) survey: Survey,
    /// How many random numbers the script has asked for so far.
    pub(super) random_count: u32,
    /// The smart variables that are being written out. Their text may be in another file.
    expanding: Vec<&'a str>,
    /// How many terms and how many checks the present expression has so far.
    terms: usize,
    checks: usize,
    depth: usize,
}

impl<'a> Lowering<'a> {
    pub(super) fn new(project: &'a Project, dialogue: &'a DialogueId) -> Self {
        Self {
            project,
            dialogue,
            survey: Survey::default(),
            random_count: 0,
            expanding: Vec::new(),
            terms: 0,
            checks: 0,
            depth: 0,
        }
    }

    pub(super) fn condition(&mut self, expr: &Expr) -> Result<Condition, ScriptFault> {
        let condition = as_condition(self.term(expr, None)?);
        self.require_rolls(condition.checks().len(), expr)?;
        Ok(condition)
    }

    /// `expected` tells which enum a bare case is of.
    pub(super) fn formula(
        &mut self,
        expr: &Expr,
        expected: Option<&Type>,
    ) -> Result<Expression, ScriptFault> {
        let formula = self.term(expr, expected)?;
        self.require_rolls(0, expr)?;
        Ok(formula)
    }

    /// Fails if the expression that has just been lowered has more checks than will be rolled.
    fn require_rolls(&self, rolled: usize, expr: &Expr) -> Result<(), ScriptFault> {
        if self.checks <= rolled {
            return Ok(());
        }
        let help = "write it out as a condition, as in `<<if check(\"lore\", 12)>>`";
        Err(fault(&expr.span, "a check cannot be rolled here").with_help(help.to_owned()))
    }

    /// A whole expression, or a part of one.
    fn term(&mut self, expr: &Expr, expected: Option<&Type>) -> Result<Expression, ScriptFault> {
        if self.depth == 0 {
            self.terms = 0;
            self.checks = 0;
        }
        self.terms += 1;
        if self.terms > MOST_TERMS || self.depth > MOST_DEPTH {
            return Err(fault(
                &expr.span,
                "with its smart variables written out, this expression is too large",
            ));
        }
        self.depth += 1;
        let formula = match &expr.kind {
            ExprKind::Value(value) => Ok(Expression::Value(value.clone())),
            ExprKind::Variable(name) => self.variable(name),
            ExprKind::Case(of, case) => {
                Ok(Expression::Value(self.case(of.as_deref(), case, expected)))
            }
            ExprKind::Not(inner) => {
                self.term(inner, None).map(|inner| holds(not(as_condition(inner))))
            }
            ExprKind::Binary(operator, operands) => self.binary(*operator, operands),
            ExprKind::Call(name, arguments) => self.call(name, arguments, &expr.span),
        };
        self.depth -= 1;
        formula
    }

    pub(super) fn assignment(&mut self, name: &Word, value: &Expr) -> Result<Effect, ScriptFault> {
        if self.project.smart_variables.contains_key(&name.text) {
            return Err(fault(
                &name.span,
                format!("`${}` is a smart variable, so it cannot be set", name.text),
            ));
        }
        self.mention_variable(Role::Sets, name);
        let formula = self.formula(value, self.project.types.variables.get(&name.text))?;
        let name = name.text.clone();
        Ok(match formula {
            Expression::Value(Value::Bool(true)) => Effect::Set(name),
            Expression::Value(Value::Bool(false)) => Effect::Clear(name),
            _ if let Some(number) = whole_number(&formula) => Effect::SetCounter(name, number),
            Expression::Binary(operator @ (Operator::Add | Operator::Subtract), operands)
                if operands[0] == Expression::Variable(name.clone(), ValueKind::Number)
                    && let Some(amount) = whole_number(&operands[1]) =>
            {
                Effect::Add(name, if operator == Operator::Add { amount } else { -amount })
            }
            _ => Effect::Script(Statement::Assign(name, formula)),
        })
    }

    /// `start` is where the command's text begins in the file.
    pub(super) fn command(
        &mut self,
        parts: &[Part],
        start: usize,
        whole: &Span,
    ) -> Result<KitCommand, ScriptFault> {
        if !self.project.types.is_loose {
            let opening =
                if let Some(Part::Text(text)) = parts.first() { text.as_str() } else { "" };
            let words = vocabulary::split(opening);
            let spans =
                Vec::from_iter(words.iter().map(|(_, span)| start + span.start..start + span.end));
            let name = words.first().map_or("", |(name, _)| name);
            vocabulary::find_command(name).map_err(|hint| {
                fault(spans.first().unwrap_or(whole), format!("unknown command `{name}`"))
                    .with_help(hint)
            })?;
            if parts.len() == 1 {
                let command = vocabulary::command(opening).map_err(|cause| fault(whole, cause))?;
                match &command {
                    KitCommand::Effect(effect) => self.survey_at(effect, &spans[1..], whole),
                    KitCommand::Direction(direction) => {
                        self.survey_at(direction, &spans[1..], whole)
                    }
                }
                return Ok(command);
            }
            if DIRECTIONS.contains_key(name) {
                return Err(fault(
                    whole,
                    format!("`{name}` takes plain words, and no values in braces"),
                ));
            }
        }
        Ok(KitCommand::Effect(Effect::Script(Statement::Command(self.pieces(parts)?))))
    }

    /// The script and the node that a title means here, if there is one.
    pub(super) fn find_title(
        &mut self,
        title: &str,
        span: &Span,
    ) -> Result<(DialogueId, NodeId), ScriptFault> {
        let owner = match self.project.titles.get(title).map(Vec::as_slice) {
            Some(owners) if owners.contains(self.dialogue) => self.dialogue,
            Some([only]) => only,
            Some([first, second, ..]) => {
                return Err(fault(
                    span,
                    format!("both `{first}` and `{second}` have a node called `{title}`"),
                ));
            }
            // Yarn itself finds this out only when it gets there.
            _ if self.project.types.is_loose => self.dialogue,
            _ => {
                let hint = did_you_mean(title, self.project.titles.keys());
                return Err(fault(span, format!("unknown node `{title}`")).with_help(hint));
            }
        };
        self.mention(Role::Repeats, Name::within(Kind::Node, owner, title), span);
        Ok((owner.clone(), title.into()))
    }

    pub(super) fn mention_variable(&mut self, role: Role, name: &Word) {
        let kind = if self.kind_of(name) == ValueKind::Bool { Kind::Flag } else { Kind::Counter };
        self.mention(role, Name::new(kind, &name.text), &name.span);
    }

    pub(super) fn mention(&mut self, role: Role, name: Name, span: &Span) {
        if self.expanding.is_empty() {
            self.survey.mention(role, name, Place::of_span(span));
        }
    }

    fn pieces(&mut self, parts: &[Part]) -> Result<Vec<Expression>, ScriptFault> {
        let mut pieces = Vec::new();
        for part in parts {
            match part {
                Part::Text(text) => pieces.push(Expression::Value(Value::Text(text.clone()))),
                Part::Value(value) => pieces.push(self.formula(value, None)?),
                // A command has no markup.
                Part::Select(..) | Part::Emphasis(_) => {}
            }
        }
        Ok(pieces)
    }

    /// Surveys one of the kit's own values, and points what that finds at the script's `arguments`.
    fn survey_at(&mut self, value: &impl Surveyed, arguments: &[Span], whole: &Span) {
        if !self.expanding.is_empty() {
            return;
        }
        let locate = |place: &Place| {
            let index = (0..arguments.len()).find(|&index| *place == Place::default().item(index));
            Place::of_span(index.map_or(whole, |index| &arguments[index]))
        };
        self.survey.absorb(Survey::of(value), locate);
    }

    fn kind_of(&self, name: &Word) -> ValueKind {
        self.project.types.variables.get(&name.text).map_or(ValueKind::Number, Type::kind)
    }

    fn variable(&mut self, name: &Word) -> Result<Expression, ScriptFault> {
        self.mention_variable(Role::Reads, name);
        let Some((key, definition)) = self.project.smart_variables.get_key_value(&name.text) else {
            return Ok(Expression::Variable(name.text.clone(), self.kind_of(name)));
        };
        if self.expanding.contains(&key.as_str()) {
            return Err(fault(
                &name.span,
                format!("the smart variable `${key}` depends on itself"),
            ));
        }
        self.expanding.push(key);
        let formula = self.term(definition, None);
        self.expanding.pop();
        formula.map_err(|fault| ScriptFault { span: name.span.clone(), ..fault })
    }

    fn case(&self, of: Option<&str>, case: &str, expected: Option<&Type>) -> Value {
        let of = if let (None, Some(Type::Enum(name, _))) = (of, expected) {
            Some(name.as_str())
        } else {
            of
        };
        let enums =
            self.project.types.enums.iter().filter(|(name, _)| of.is_none_or(|of| of == *name));
        let found = enums.flat_map(|(_, cases)| cases).find(|(name, _)| name == case);
        found.map_or(Value::Number(0.0), |(_, value)| value.clone())
    }

    fn binary(
        &mut self,
        operator: Operator,
        operands: &[Expr; 2],
    ) -> Result<Expression, ScriptFault> {
        let types = &self.project.types;
        let shared = operands.iter().find_map(|operand| match &operand.kind {
            ExprKind::Variable(name) => types.variables.get(&name.text).cloned(),
            ExprKind::Case(Some(of), _) => types.named(of),
            _ => None,
        });
        let left = self.term(&operands[0], shared.as_ref())?;
        let right = self.term(&operands[1], shared.as_ref())?;
        Ok(match (operator, &right) {
            (Operator::And, _) => {
                holds(Condition::All(vec![as_condition(left), as_condition(right)]))
            }
            (Operator::Or, _) => {
                holds(Condition::Any(vec![as_condition(left), as_condition(right)]))
            }
            (Operator::Equal | Operator::Unequal, Expression::Value(Value::Bool(wanted))) => {
                let is_same = *wanted == (operator == Operator::Equal);
                holds(if is_same { as_condition(left) } else { not(as_condition(left)) })
            }
            _ => match comparison(operator, &left, &right) {
                Some(condition) => holds(condition),
                None => Expression::Binary(operator, Box::new([left, right])),
            },
        })
    }

    fn call(
        &mut self,
        name: &str,
        arguments: &[Expr],
        whole: &Span,
    ) -> Result<Expression, ScriptFault> {
        let types = &self.project.types;
        let result = types.result_of(name, arguments.len()).unwrap_or(ValueKind::Bool);
        let mut values = Vec::new();
        for argument in arguments {
            values.push(self.term(argument, None)?);
        }
        if types.host_functions.contains_key(name) {
            return Ok(Expression::Call(name.to_owned(), values, result));
        }
        self.checks += usize::from(matches!(name, "check" | "try"));
        if types.signature(name, arguments.len()).is_none() && self.expanding.is_empty() {
            let message =
                format!("nothing defines the function `{name}`, so it gives `{}`", result.blank());
            self.survey.warning(Place::of_span(whole), message);
        }
        let constant = |value: &Expression| {
            if let Expression::Value(value) = value { Some(value.to_string()) } else { None }
        };
        let words: Option<Vec<_>> = values.iter().map(constant).collect();
        let spans = Vec::from_iter(arguments.iter().map(|argument| argument.span.clone()));
        match (name, words.as_deref()) {
            ("random" | "random_range" | "random_range_float" | "dice", _) => {
                self.random_count += 1;
                values.push(Expression::Random(self.random_count));
            }
            ("visited" | "visited_count", Some([title])) => {
                let (dialogue, node) = self.find_title(title, &spans[0])?;
                let visits = Expression::Visits(dialogue, node);
                let zero = Expression::Value(Value::Number(0.0));
                return Ok(if name == "visited" {
                    Expression::Binary(Operator::Greater, Box::new([visits, zero]))
                } else {
                    visits
                });
            }
            ("has_any_content", Some([title])) => {
                let (dialogue, _) = self.find_title(title, &spans[0])?;
                values.push(Expression::Value(Value::Text(dialogue.to_string())));
            }
            ("visited" | "visited_count" | "has_any_content", _) => {
                values.push(Expression::Value(Value::Text(self.dialogue.to_string())));
            }
            ("items", Some([item])) => {
                self.mention(Role::Reads, Name::new(Kind::Item, item), &spans[0])
            }
            ("counter", Some([counter])) => {
                self.mention(Role::Reads, Name::new(Kind::Counter, counter), &spans[0])
            }
            ("reputation", Some([faction])) => {
                self.mention(Role::Reads, Name::new(Kind::Faction, faction), &spans[0])
            }
            ("approval", Some([npc])) => {
                self.mention(Role::Reads, Name::new(Kind::Npc, npc), &spans[0])
            }
            ("attribute", Some([attribute])) => {
                self.mention(Role::Reads, Name::new(Kind::Attribute, attribute), &spans[0])
            }
            (_, Some(words))
                if result == ValueKind::Bool
                    && let Some(variant) = FUNCTIONS.get(name) =>
            {
                let built = vocabulary::build::<Condition>(variant, words);
                let condition = built.map_err(|cause| {
                    fault(whole, format!("`{name}` cannot be used so: {cause}"))
                })?;
                self.survey_at(&condition, &spans, whole);
                return Ok(holds(condition));
            }
            _ => {}
        }
        Ok(Expression::Call(name.to_owned(), values, result))
    }
}

fn holds(condition: Condition) -> Expression {
    Expression::Holds(Box::new(condition))
}

fn not(condition: Condition) -> Condition {
    Condition::Not(Box::new(condition))
}

fn as_condition(formula: Expression) -> Condition {
    match formula {
        Expression::Holds(condition) => *condition,
        Expression::Variable(flag, ValueKind::Bool) => Condition::Flag(flag),
        Expression::Value(Value::Bool(true)) => Condition::All(Vec::new()),
        Expression::Value(Value::Bool(false)) => Condition::Any(Vec::new()),
        other => Condition::Script(other),
    }
}

fn whole_number(formula: &Expression) -> Option<i32> {
    match formula {
        Expression::Value(Value::Number(number)) if number.fract() == 0.0 && number.abs() < 1e9 => {
            Some(*number as i32)
        }
        _ => None,
    }
}

/// The kit's own condition for comparing an amount with a whole number, if that is what this does.
fn comparison(operator: Operator, amount: &Expression, number: &Expression) -> Option<Condition> {
    let number = whole_number(number)?;
    let at_least = match amount {
        Expression::Variable(counter, ValueKind::Number) => {
            Condition::Counter(counter.clone(), number)
        }
        Expression::Call(name, arguments, _) => match (name.as_str(), &arguments[..]) {
            ("gold", []) => Condition::Gold(number.try_into().ok()?),
            ("level", []) => Condition::Level(number.try_into().ok()?),
            ("items", [Expression::Value(item)]) => {
                Condition::Items(item.to_string().as_str().into(), number.try_into().ok()?)
            }
            ("counter", [Expression::Value(counter)]) => {
                Condition::Counter(counter.to_string(), number)
            }
            ("reputation", [Expression::Value(faction)]) => {
                Condition::Reputation(faction.to_string(), number)
            }
            ("approval", [Expression::Value(npc)]) => {
                Condition::Approval(npc.to_string().as_str().into(), number)
            }
            _ => return None,
        },
        _ => return None,
    };
    let exactly = Condition::Exactly(Box::new(at_least.clone()));
    Some(match operator {
        Operator::AtLeast => at_least,
        Operator::Less => not(at_least),
        Operator::Equal => exactly,
        Operator::Unequal => not(exactly),
        Operator::Greater => Condition::All(vec![at_least, not(exactly)]),
        Operator::AtMost => Condition::Any(vec![not(at_least), exactly]),
        _ => return None,
    })
}
