//! From Fluent's syntax to the flat form that `src/filling.rs` reads.

use std::collections::BTreeSet;

use fluent_syntax::ast::{
    self, Entry, Expression, InlineExpression as Inline, PatternElement, VariantKey,
};

use crate::{Key, Texts};

#[derive(Clone)]
enum Piece {
    Text(String),
    Argument(String),
}

#[derive(Clone, Default)]
struct Variant {
    /// Each argument with the value or plural category that it must have. The default choice has none.
    conditions: Vec<(String, Option<String>)>,
    pieces: Vec<Piece>,
}

/// A whole text for each combination of choices. The first whose conditions hold is used.
pub struct Pattern(Vec<Variant>);

pub fn read(module: &str, text: &str) -> Result<Texts, String> {
    let resource = fluent_syntax::parser::parse(text).map_err(|(_, errors)| {
        let before = text.bytes().take(errors[0].pos.start);
        format!("line {}: {}", 1 + before.filter(|&byte| byte == b'\n').count(), errors[0])
    })?;
    let mut texts = Vec::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let attributes = message.attributes.iter().map(|own| (Some(own.id.name), &own.value));
        for (attribute, pattern) in message.value.iter().map(|own| (None, own)).chain(attributes) {
            let (id, attribute) = (message.id.name.into(), attribute.map(String::from));
            let key = Key { module: module.into(), id, attribute };
            let variants = variants_of(pattern).ok_or_else(|| {
                format!("{key} may hold only text, arguments, and choices by an argument")
            })?;
            texts.push((key, Pattern(variants)));
        }
    }
    Ok(texts)
}

fn variants_of(pattern: &ast::Pattern<&str>) -> Option<Vec<Variant>> {
    let mut variants = vec![Variant::default()];
    for element in &pattern.elements {
        let endings = endings_of(element)?;
        let joined = |start: &Variant, end: &Variant| Variant {
            conditions: [&start.conditions[..], &end.conditions].concat(),
            pieces: [&start.pieces[..], &end.pieces].concat(),
        };
        variants = variants
            .iter()
            .flat_map(|start| endings.iter().map(move |end| joined(start, end)))
            .collect();
    }
    Some(variants)
}

fn endings_of(element: &PatternElement<&str>) -> Option<Vec<Variant>> {
    let piece = match element {
        // A line break in the file is a space on the page.
        PatternElement::TextElement { value } => Piece::Text(value.replace(['\n', '\t'], " ")),
        PatternElement::Placeable { expression } => match expression {
            Expression::Inline(Inline::VariableReference { id }) => Piece::Argument(id.name.into()),
            Expression::Inline(Inline::StringLiteral { value }) => {
                Piece::Text(fluent_syntax::unicode::unescape_unicode_to_string(value).into())
            }
            Expression::Select { selector: Inline::VariableReference { id }, variants } => {
                return choices(id.name, variants);
            }
            _ => return None,
        },
    };
    Some(vec![Variant { conditions: Vec::new(), pieces: vec![piece] }])
}

fn choices(argument: &str, written: &[ast::Variant<&str>]) -> Option<Vec<Variant>> {
    let (default, others): (Vec<_>, Vec<_>) = written.iter().partition(|choice| choice.default);
    let mut variants = Vec::new();
    for choice in others.into_iter().chain(default) {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
            choice.key;
        for mut variant in variants_of(&choice.value)? {
            variant.conditions.push((argument.into(), (!choice.default).then(|| key.into())));
            variants.push(variant);
        }
    }
    Some(variants)
}

impl Pattern {
    pub fn plain(text: String) -> Self {
        Self(vec![Variant { conditions: Vec::new(), pieces: vec![Piece::Text(text)] }])
    }

    /// The arguments whose values can appear in the text.
    pub fn shown(&self) -> BTreeSet<String> {
        let name = |piece: &Piece| {
            if let Piece::Argument(name) = piece { Some(name.clone()) } else { None }
        };
        self.0.iter().flat_map(|variant| &variant.pieces).filter_map(name).collect()
    }

    /// Those, and the arguments that only choose.
    pub fn used(&self) -> BTreeSet<String> {
        let conditions = self.0.iter().flat_map(|variant| &variant.conditions);
        conditions.map(|(name, _)| name.clone()).chain(self.shown()).collect()
    }

    /// An error is the name of an argument that is not among these.
    pub fn compiled(&self, arguments: &[String]) -> Result<String, String> {
        let digit = |name: &String| {
            let place = arguments.iter().position(|known| known == name);
            place.and_then(|place| char::from_digit(place as u32, 36)).ok_or_else(|| name.clone())
        };
        let line = |Variant { conditions, pieces }: &Variant| {
            let mut line = String::new();
            for (name, key) in conditions {
                let digit = digit(name)?;
                line.extend(key.iter().map(|key| format!("{digit}{key}\t")));
            }
            for piece in pieces {
                match piece {
                    Piece::Text(text) => line += text,
                    Piece::Argument(name) => line.extend(['\u{1}', digit(name)?]),
                }
            }
            Ok(line)
        };
        Ok(self.0.iter().map(line).collect::<Result<Vec<_>, String>>()?.join("\n"))
    }
}
