//! The files from which Yarn Spinner's extension for VS Code learns the kit's commands.

use super::{
    functions::AMOUNTS,
    vocabulary::{DIRECTIONS, EFFECTS, FUNCTIONS, describe},
};
use crate::{
    ValueKind,
    schema::{Shape, Variant},
};
use serde_json::{Value, json};

/// The path and the text of a project that holds a campaign's scripts, and names the definitions.
pub const PROJECT_FILE: (&str, &str) = (
    "rushlight.yarnproject",
    r#"{
  "projectFileVersion": 3,
  "sourceFiles": ["data/dialogue/**/*.yarn"],
  "baseLanguage": "en",
  "definitions": "rushlight.ysls.json"
}
"#,
);

/// The path and the text of the definitions.
pub fn command_definitions() -> (&'static str, String) {
    let mut commands = Vec::from_iter(
        EFFECTS.iter().chain(DIRECTIONS.iter()).map(|(name, variant)| entry(name, variant)),
    );
    let blocks = [
        ("together", "The directions up to endtogether happen at once."),
        ("endtogether", "Ends a together block."),
    ]
    .map(|(name, help)| json!({"YarnName": name, "Documentation": help, "Parameters": []}));
    commands.extend(blocks);
    let mut functions = Vec::new();
    for ((name, parameters, result), help) in AMOUNTS {
        let parameters = parameters
            .iter()
            .map(|kind| json!({"Name": "value", "Type": kind.map_or("any", type_name)}));
        functions.push(json!({
            "YarnName": name,
            "Documentation": help,
            "Parameters": Vec::from_iter(parameters),
            "ReturnType": type_name(result),
        }));
    }
    // The extension knows a function by its name alone.
    for (name, variant) in
        FUNCTIONS.iter().filter(|(name, _)| AMOUNTS.iter().all(|(row, _)| row.0 != *name))
    {
        let mut function = entry(name, variant);
        function["ReturnType"] = type_name(ValueKind::Bool).into();
        functions.push(function);
    }
    let all = json!({"Commands": commands, "Functions": functions});
    ("rushlight.ysls.json", format!("{all:#}\n"))
}

fn entry(name: &str, variant: &Variant) -> Value {
    let parameter = |shape: &Shape| {
        let kind = if *shape == Shape::Numbers { ValueKind::Number } else { ValueKind::Text };
        json!({"Name": describe(shape), "Type": type_name(kind)})
    };
    let parameters = Vec::from_iter(variant.arguments.iter().map(parameter));
    json!({"YarnName": name, "Documentation": variant.help, "Parameters": parameters})
}

fn type_name(kind: ValueKind) -> &'static str {
    match kind {
        ValueKind::Bool => "bool",
        ValueKind::Number => "number",
        ValueKind::Text => "string",
    }
}
