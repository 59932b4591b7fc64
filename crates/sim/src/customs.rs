//! The Rust behind `Custom("name")`.

use crate::{
    combat_rules::{CombatRules, UsualRules},
    modes::{self, Mode, ModeSetup},
    state::Story,
};
use rushlight_content::{Effect, Value};
use std::{collections::BTreeMap, fmt, sync::Arc};

type Rule<T> = Arc<dyn Fn(&Story) -> T + Send + Sync>;

type Function = Arc<dyn Fn(&[Value]) -> Value + Send + Sync>;

type ModeMaker = Arc<dyn Fn(&ModeSetup) -> Box<dyn Mode> + Send + Sync>;

/// Conditions, effects and modes that a programmer has written. One that is missing is false, or does nothing.
#[derive(Clone, Default)]
pub struct Customs {
    conditions: BTreeMap<String, Rule<bool>>,
    effects: BTreeMap<String, Rule<Vec<Effect>>>,
    functions: BTreeMap<String, Function>,
    modes: BTreeMap<String, ModeMaker>,
    combat: Option<Arc<dyn CombatRules>>,
}

impl Customs {
    /// Adds a condition.
    pub fn with_condition(
        mut self,
        name: &str,
        holds: impl Fn(&Story) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.conditions.insert(name.to_owned(), Arc::new(holds));
        self
    }

    /// Adds an effect, which changes the story by the effects that it returns.
    pub fn with_effect(
        mut self,
        name: &str,
        effects: impl Fn(&Story) -> Vec<Effect> + Send + Sync + 'static,
    ) -> Self {
        self.effects.insert(name.to_owned(), Arc::new(effects));
        self
    }

    /// Adds a function for a script that is played by itself, as `Campaign::of_script` makes one.
    pub fn with_function(
        mut self,
        name: &str,
        call: impl Fn(&[Value]) -> Value + Send + Sync + 'static,
    ) -> Self {
        self.functions.insert(name.to_owned(), Arc::new(call));
        self
    }

    /// Adds a mode, or replaces one of the kit's own.
    pub fn with_mode(
        mut self,
        name: &str,
        make: impl Fn(&ModeSetup) -> Box<dyn Mode> + Send + Sync + 'static,
    ) -> Self {
        self.modes.insert(name.to_owned(), Arc::new(make));
        self
    }

    /// Replaces the rules of fights.
    pub fn with_combat(mut self, rules: impl CombatRules + 'static) -> Self {
        self.combat = Some(Arc::new(rules));
        self
    }

    pub(crate) fn holds(&self, name: &str, story: &Story) -> bool {
        self.conditions.get(name).is_some_and(|holds| holds(story))
    }

    pub(crate) fn effects(&self, name: &str, story: &Story) -> Vec<Effect> {
        self.effects.get(name).map(|effects| effects(story)).unwrap_or_default()
    }

    pub(crate) fn call(&self, name: &str, arguments: &[Value]) -> Option<Value> {
        self.functions.get(name).map(|call| call(arguments))
    }

    pub(crate) fn combat(&self) -> &dyn CombatRules {
        self.combat.as_deref().unwrap_or(&UsualRules)
    }

    /// Whether a programmer's rules decide blows, so that the usual arithmetic would not explain them.
    pub(crate) fn has_own_combat(&self) -> bool {
        self.combat.is_some()
    }

    pub(crate) fn mode(&self, name: &str, setup: &ModeSetup) -> Option<Box<dyn Mode>> {
        self.modes.get(name).map(|make| make(setup)).or_else(|| modes::built_in(name, setup))
    }

    /// Whether a condition, an effect or a mode has this name.
    pub fn has(&self, name: &str) -> bool {
        self.conditions.contains_key(name)
            || self.effects.contains_key(name)
            || self.mode(name, &ModeSetup::default()).is_some()
    }
}

impl fmt::Debug for Customs {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self.conditions.keys().chain(self.effects.keys())).finish()
    }
}
