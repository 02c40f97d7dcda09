//! Writes the modules that `src/lib.rs` describes.

use std::collections::BTreeSet;
use std::error::Error;
use std::{env, fs};

use fluent_syntax::ast::Expression::Inline;
use fluent_syntax::ast::InlineExpression::VariableReference;
use fluent_syntax::ast::{Entry, Message, Pattern, PatternElement};

const FOLDER: &str = "../../www/words/en";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut code = String::new();
    for file in fs::read_dir(FOLDER)? {
        let path = file?.path();
        let (name, text) = (path.file_stem().unwrap_or_default(), fs::read_to_string(&path)?);
        let resource = fluent_syntax::parser::parse(&*text)
            .map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
        let (plain, table): (Vec<_>, Vec<_>) = (resource.body.iter())
            .filter_map(|entry| if let Entry::Message(found) = entry { Some(found) } else { None })
            .partition(|message| message.attributes.is_empty());
        let items: String = plain.into_iter().map(constant).chain(table_of(&table)).collect();
        code += &format!("pub mod {} {{ {items} }}\n", name.display());
    }
    Ok(fs::write(env::var("OUT_DIR")? + "/words.rs", code)?)
}

/// A string literal. A line break in the file is a space, and `{ $name }` becomes `{name}`.
fn literal(pattern: &Pattern<&str>) -> String {
    let text = pattern.elements.iter().map(|element| match element {
        PatternElement::TextElement { value } => value.replace('\n', " "),
        PatternElement::Placeable { expression: Inline(VariableReference { id }) } => {
            format!("{{{}}}", id.name)
        }
        PatternElement::Placeable { .. } => panic!("only variables are supported: {pattern:?}"),
    });
    format!("{:?}", text.collect::<String>())
}

fn constant(message: &Message<&str>) -> String {
    let name = message.id.name.to_uppercase().replace('-', "_");
    format!("pub const {name}: &str = {};", message.value.iter().map(literal).collect::<String>())
}

/// An attribute that some entries lack is an `Option`, so code that needs it no longer compiles.
fn table_of(messages: &[&Message<&str>]) -> Option<String> {
    let names: BTreeSet<&str> =
        messages.iter().flat_map(|message| &message.attributes).map(|own| own.id.name).collect();
    let mut fields = String::from("pub id: &'static str,");
    let mut rows: Vec<_> = messages.iter().map(|own| format!("id: {:?},", own.id.name)).collect();
    for name in names {
        let of = |message: &&Message<&str>| {
            message.attributes.iter().find(|own| own.id.name == name).map(|own| literal(&own.value))
        };
        let is_everywhere = messages.iter().all(|message| of(message).is_some());
        let kind = if is_everywhere { "&'static str" } else { "Option<&'static str>" };
        fields += &format!("pub {name}: {kind},");
        for (row, text) in rows.iter_mut().zip(messages.iter().map(of)) {
            let text = text.map(|text| if is_everywhere { text } else { format!("Some({text})") });
            *row += &format!("{name}: {},", text.as_deref().unwrap_or("None"));
        }
    }
    let all: String = rows.iter().map(|row| format!("Words {{ {row} }},")).collect();
    (!rows.is_empty()).then_some(format!(
        "pub struct Words {{ {fields} }} pub static ALL: &[Words] = &[{all}];
        pub fn of(id: &str) -> &'static Words {{
            ALL.iter().find(|words| words.id == id).expect(\"every id has an entry in www/words\")
        }}"
    ))
}
