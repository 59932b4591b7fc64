//! Turns the text of a script's line into a template, whose variables have names that a translator can read.

use super::{fault::ScriptFault, lowering::Lowering, syntax::Part};
use crate::{Expression, template};

/// The variables of one template, each with what gives its value.
type Values = Vec<(String, Expression)>;

/// The text of `parts` as a template. Its variables are added to `values`.
pub(super) fn template(
    lowering: &mut Lowering,
    parts: &[Part],
    values: &mut Values,
) -> Result<String, ScriptFault> {
    write(lowering, parts, values, None)
}

/// `picked_by` is the variable that a `%` stands for, inside one of a choice's forms.
fn write(
    lowering: &mut Lowering,
    parts: &[Part],
    values: &mut Values,
    picked_by: Option<&str>,
) -> Result<String, ScriptFault> {
    let escape = |words: &str| match picked_by {
        Some(name) => template::escape_in_form(words).replace('%', &format!("{{{name}}}")),
        None => template::escape(words),
    };
    let mut text = String::new();
    // Neighbouring words are escaped together, since together they might spell a marker.
    let mut words = String::new();
    for part in parts {
        let markup = match part {
            Part::Text(more) => {
                words += more;
                continue;
            }
            Part::Emphasis(true) => "[i]".to_owned(),
            Part::Emphasis(false) => "[/i]".to_owned(),
            Part::Value(value) => format!("{{{}}}", name(lowering.formula(value, None)?, values)),
            Part::Select(selector, value, forms) => {
                let variable = name(lowering.formula(value, None)?, values);
                let mut marker = format!("[{} value={{{variable}}}", selector.name());
                for (key, form) in forms {
                    marker +=
                        &format!(" {key}=\"{}\"", write(lowering, form, values, Some(&variable))?);
                }
                marker + "/]"
            }
        };
        text += &escape(&std::mem::take(&mut words));
        text += &markup;
    }
    Ok(text + &escape(&words))
}

/// The name by which a template shows `value`: that of its variable or function, and a number if that is taken.
fn name(value: Expression, values: &mut Values) -> String {
    if let Some((name, _)) = values.iter().find(|(_, known)| *known == value) {
        return name.clone();
    }
    let stem = match &value {
        Expression::Variable(name, _) | Expression::Call(name, ..) => name,
        _ => "value",
    };
    let is_taken = values.iter().any(|(taken, _)| taken == stem);
    let name = if is_taken { format!("{stem} {}", values.len() + 1) } else { stem.to_owned() };
    values.push((name.clone(), value));
    name
}
