//! The schema of types that are typed as text in quotes.

/// Gives a type the schema of a string, with any extensions that follow its name.
macro_rules! typed_as_text {
    ($type:ident $(, $key:literal: $value:expr)*) => {
        impl schemars::JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ "type": "string" $(, $key: $value)* })
            }
        }
    };
}
pub(crate) use typed_as_text;
