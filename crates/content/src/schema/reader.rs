//! Turns the JSON Schema that `schemars` derives into shapes.

use super::shape::{Field, Schema, Shape, Variant};
use crate::Kind;
use serde::Deserialize;
use serde_json::Value;

pub(super) fn read(root: &Value) -> Schema {
    let types = root["$defs"].as_object().into_iter().flatten();
    Schema(types.map(|(name, schema)| (name.clone(), shape(schema))).collect())
}

fn shape(schema: &Value) -> Shape {
    if let Some(path) = schema["$ref"].as_str() {
        return Shape::Named(path.trim_start_matches("#/$defs/").to_owned());
    }
    if let Some(options) = schema["anyOf"].as_array() {
        // An optional value. The second option is null.
        return shape(&options[0]);
    }
    if let Some(options) = schema["oneOf"].as_array() {
        return Shape::Choice(options.iter().flat_map(variants).collect());
    }
    if schema["enum"].is_array() {
        return Shape::Choice(variants(schema));
    }
    match schema["type"].as_str().or(schema["type"][0].as_str()) {
        Some("string") if schema["x-asset"].is_array() => Shape::Asset(strings(&schema["x-asset"])),
        Some("string") => id_or_text(&schema["x-id"]),
        Some("boolean") => Shape::Switch,
        Some("array") if schema["items"].is_object() => Shape::List(Box::new(list_item(schema))),
        Some("object") if schema["properties"].is_object() => Shape::Record(fields(schema)),
        Some("object") => {
            let values =
                asset(&schema["x-asset"]).unwrap_or_else(|| shape(&schema["additionalProperties"]));
            let keys = asset(&schema["x-key"]).unwrap_or_else(|| id_or_text(&schema["x-key"]));
            Shape::Table(Box::new(keys), Box::new(values))
        }
        _ => Shape::Numbers,
    }
}

fn list_item(list: &Value) -> Shape {
    asset(&list["x-asset"]).unwrap_or_else(|| shape(&list["items"]))
}

/// The shape of a path, if `extensions` is a list of them.
fn asset(extensions: &Value) -> Option<Shape> {
    extensions.as_array().map(|_| Shape::Asset(strings(extensions)))
}

fn id_or_text(kind: &Value) -> Shape {
    Kind::deserialize(kind).map_or(Shape::Text, Shape::Id)
}

fn fields(record: &Value) -> Vec<Field> {
    let required = strings(&record["required"]);
    let field = |(name, schema): (&String, &Value)| {
        let mut help = help(schema);
        // A default is widened from f32 on its way here, and is narrowed again to show as it is typed.
        if let Some(default) = schema["default"].as_f64() {
            help += &format!(" It is {} by default.", default as f32);
        }
        Field {
            name: name.clone(),
            help,
            shape: shape(schema),
            is_required: required.contains(name),
            is_nullable: schema["type"].is_array() || schema["anyOf"].is_array(),
            new: schema["x-new"].as_str().map(str::to_owned),
            default: as_typed(&schema["default"]),
        }
    };
    record["properties"].as_object().into_iter().flatten().map(field).collect()
}

/// A default as a designer would type it.
fn as_typed(default: &Value) -> Option<String> {
    match default {
        Value::Null => None,
        Value::Bool(is_on) => Some(is_on.to_string()),
        Value::Number(number) => Some((number.as_f64()? as f32).to_string()),
        Value::String(text) => Some(text.clone()),
        Value::Array(items) if items.is_empty() => None,
        Value::Array(items) => {
            Some(format!("({})", Vec::from_iter(items.iter().filter_map(as_typed)).join(", ")))
        }
        Value::Object(variant) => {
            let (name, arguments) = variant.iter().next()?;
            Some(format!("{name}({})", as_typed(arguments)?.trim_matches(['(', ')'])))
        }
    }
}

/// One schema stands for several variants if they have neither arguments nor doc comments.
fn variants(schema: &Value) -> Vec<Variant> {
    let variant = |name: &str, arguments| Variant {
        name: name.to_owned(),
        help: help(schema),
        arguments,
        new: schema["x-new"].as_str().map(str::to_owned),
    };
    if let Some((name, inside)) =
        schema["properties"].as_object().and_then(|only| only.iter().next())
    {
        let arguments = match inside["prefixItems"].as_array() {
            Some(several) => several.iter().map(shape).collect(),
            None => vec![shape(inside)],
        };
        return vec![variant(name, arguments)];
    }
    let names =
        schema["const"].as_str().map_or(strings(&schema["enum"]), |name| vec![name.to_owned()]);
    names.iter().map(|name| variant(name, Vec::new())).collect()
}

fn help(schema: &Value) -> String {
    schema["description"].as_str().unwrap_or_default().replace('\n', " ")
}

fn strings(list: &Value) -> Vec<String> {
    Vec::deserialize(list).unwrap_or_default()
}
