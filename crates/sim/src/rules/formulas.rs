//! Works out a script's calculations.

use super::{characters, rulebook::Rulebook, variables};
use crate::{actor::ActorId, state::Story};
use rushlight_content::{
    Condition, DialogueId, Expression, NodeId, Operator, Value,
    yarn::vocabulary::{self, FUNCTIONS},
};

/// A text that doubles at each step of a loop would otherwise fill the memory.
const LONGEST_TEXT_BYTES: usize = 16 << 10;

pub(super) struct Calculator<'a> {
    pub(super) rules: Rulebook<'a>,
    pub(super) story: &'a Story,
    pub(super) holds: &'a dyn Fn(&Condition) -> bool,
    /// Judges the conditions of a node group. It asks about no further groups, which could ask back.
    pub(super) holds_for_group: Option<&'a dyn Fn(&Condition) -> bool>,
}

impl Calculator<'_> {
    pub(super) fn value(&self, formula: &Expression) -> Value {
        match formula {
            Expression::Value(value) => value.clone(),
            Expression::Variable(name, kind) => variables::get(self.story, name, *kind),
            Expression::Holds(condition) => Value::Bool((self.holds)(condition)),
            Expression::Binary(operator, operands) => {
                operate(*operator, self.value(&operands[0]), self.value(&operands[1]))
            }
            Expression::Call(name, arguments, kind) => {
                let arguments =
                    Vec::from_iter(arguments.iter().map(|argument| self.value(argument)));
                let given = self.rules.customs.call(name, &arguments);
                given.or_else(|| self.call(name, &arguments)).unwrap_or(kind.blank())
            }
            Expression::Random(purpose) => Value::Number(variables::random(self.story, *purpose)),
            Expression::Visits(dialogue, node) => {
                Value::Number(self.story.times_through(dialogue, node) as f32)
            }
        }
    }

    /// Calls one of Yarn's functions or the kit's. The compiler adds a last argument to those that need a
    /// random number, or the script that they are in.
    fn call(&self, name: &str, arguments: &[Value]) -> Option<Value> {
        let Self { rules, story, .. } = self;
        let numbers = Vec::from_iter(arguments.iter().map(Value::number));
        let words = Vec::from_iter(arguments.iter().map(Value::to_string));
        let number = match (name, &numbers[..], &words[..]) {
            ("string" | "format_invariant", _, [text]) => return Some(Value::Text(text.clone())),
            ("format", _, [pattern, value]) => {
                return Some(text(pattern.replacen("{0}", value, 8)));
            }
            ("hero", [], _) => {
                return Some(Value::Text(
                    story.name_of(rules.campaign, &ActorId::Hero).to_string(),
                ));
            }
            ("bool", [_], _) => return Some(Value::Bool(arguments[0].is_true())),
            ("visited", _, [title, script]) => {
                return Some(Value::Bool(self.visits(title, script) > 0));
            }
            ("has_any_content", _, [title, script]) => {
                return Some(Value::Bool(self.has_content(title, script)));
            }
            ("visited_count", _, [title, script]) => self.visits(title, script) as f32,
            ("number" | "random", &[number], _) => number,
            ("random_range", &[least, most, roll], _) => {
                (least + (most - least + 1.0) * roll).floor()
            }
            ("random_range_float", &[least, most, roll], _) => least + (most - least) * roll,
            ("dice", &[sides, roll], _) => (sides * roll).floor() + 1.0,
            ("min", &[first, second], _) => first.min(second),
            ("max", &[first, second], _) => first.max(second),
            ("round", &[number], _) => number.round_ties_even(),
            ("round_places", &[number, places], _) => {
                let scale = 10f64.powi(places as i32);
                ((f64::from(number) * scale).round_ties_even() / scale) as f32
            }
            ("floor", &[number], _) => number.floor(),
            ("ceil", &[number], _) => number.ceil(),
            ("inc", &[number], _) => number.floor() + 1.0,
            ("dec", &[number], _) => number.ceil() - 1.0,
            ("decimal", &[number], _) => number.fract(),
            ("int", &[number], _) => number.trunc(),
            ("gold", [], _) => story.gold as f32,
            ("level", [], _) => story.level(rules.campaign) as f32,
            ("hour", [], _) => story.hour(),
            ("day", [], _) => story.day() as f32,
            ("items", _, [item]) => story.count(rules.campaign, &item.as_str().into()) as f32,
            ("approval", _, [npc]) => story.approval(&npc.as_str().into()) as f32,
            ("attribute", _, [attribute]) => {
                let hero = characters::fighter(rules.campaign, story, &ActorId::Hero)?;
                hero.totals.attributes.get(attribute) as f32
            }
            ("counter", _, [counter]) => *story.counters.get(counter).unwrap_or(&0) as f32,
            ("reputation", _, [faction]) => *story.reputation.get(faction).unwrap_or(&0) as f32,
            _ => {
                let condition = vocabulary::build(FUNCTIONS.get(name)?, &words).ok()?;
                return Some(Value::Bool((self.holds)(&condition)));
            }
        };
        Some(Value::Number(number))
    }

    fn find(&self, title: &str, script: &str) -> Option<(&DialogueId, NodeId)> {
        Some((&self.rules.campaign.find_title(title, &script.into())?.id, title.into()))
    }

    fn visits(&self, title: &str, script: &str) -> u32 {
        self.find(title, script)
            .map_or(0, |(dialogue, node)| self.story.times_through(dialogue, &node))
    }

    /// Whether a node exists and, if it is a group, has a member that could run now.
    fn has_content(&self, title: &str, script: &str) -> bool {
        let Some(dialogue) = self.rules.campaign.find_title(title, &script.into()) else {
            return false;
        };
        let id = NodeId::from(title);
        let branches = &dialogue.nodes[&id].branches;
        let is_group = branches
            .iter()
            .flat_map(|branch| &branch.next)
            .any(|next| dialogue.title_of(next) != title);
        let Some(holds) = self.holds_for_group.filter(|_| is_group) else { return true };
        branches.iter().enumerate().any(|(index, branch)| {
            let is_spent = branch.once && self.story.times_branched(dialogue, &id, index) > 0;
            !is_spent && branch.when.as_ref().is_none_or(holds)
        })
    }
}

fn operate(operator: Operator, left: Value, right: Value) -> Value {
    let [first, second] = [left.number(), right.number()];
    match operator {
        Operator::Add if matches!(left, Value::Text(_)) => text(format!("{left}{right}")),
        Operator::Add => Value::Number(first + second),
        Operator::Subtract => Value::Number(first - second),
        Operator::Multiply => Value::Number(first * second),
        Operator::Divide => Value::Number(first / second),
        Operator::Remainder => Value::Number(first % second),
        Operator::Less => Value::Bool(first < second),
        Operator::AtMost => Value::Bool(first <= second),
        Operator::Greater => Value::Bool(first > second),
        Operator::AtLeast => Value::Bool(first >= second),
        Operator::Equal => Value::Bool(left == right),
        Operator::Unequal => Value::Bool(left != right),
        Operator::And => Value::Bool(left.is_true() && right.is_true()),
        Operator::Or => Value::Bool(left.is_true() || right.is_true()),
        Operator::Xor => Value::Bool(left.is_true() != right.is_true()),
    }
}

fn text(mut text: String) -> Value {
    text.truncate(text.floor_char_boundary(LONGEST_TEXT_BYTES));
    Value::Text(text)
}
