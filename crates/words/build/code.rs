//! The Rust that stands for the texts.

use std::collections::BTreeSet;

use crate::{Key, Texts, arguments_of};

/// Each language has its code, and its compiled texts in the order of `english`.
pub fn of(english: &Texts, languages: &[(String, Vec<String>)]) -> String {
    let keys: Vec<(usize, &Key)> = english.iter().map(|(key, _)| key).enumerate().collect();
    let modules: BTreeSet<&str> = keys.iter().map(|(_, key)| &*key.module).collect();
    let mut code = String::new();
    for module in modules {
        let (entries, plain): (Vec<_>, Vec<_>) = (keys.iter().copied())
            .filter(|(_, key)| key.module == module)
            .partition(|(_, key)| key.attribute.is_some());
        let items: String = plain.into_iter().map(|plain| item(plain, english)).collect();
        code += &format!(
            "#[allow(non_camel_case_types, non_upper_case_globals)] pub mod {module} {{ use crate::Message;\n{items}{} }}\n",
            table(&entries, english)
        );
    }
    let name = keys.iter().find(|(_, key)| key.module == "language" && key.id == "own_name");
    let name = name.expect("language.ftl has own_name").0;
    let names: Vec<_> = languages.iter().map(|(code, texts)| (code, &texts[name])).collect();
    let texts: Vec<_> = languages.iter().map(|(_, texts)| texts).collect();
    let count = english.len();
    code + &format!(
        "/// Each language's code, and its name for itself. English comes first.
        pub static LANGUAGES: &[(&str, &str)] = &{names:?};
        const MESSAGE_COUNT: usize = {count};
        #[cfg(not(feature = \"fetched\"))] static TEXTS: [[&str; {count}]; {}] = {texts:?};",
        texts.len()
    )
}

fn message(number: usize) -> String {
    format!("Message(&crate::mark({number}))")
}

/// A constant, or a struct with a field for each argument.
fn item((number, key): (usize, &Key), english: &Texts) -> String {
    let (id, message, arguments) = (&key.id, message(number), arguments_of(key, english));
    if arguments.is_empty() {
        return format!("pub const {id}: Message = {message};\n");
    }
    let fields: String = arguments.iter().map(|name| format!("pub {name}: T,")).collect();
    let values: String = arguments.iter().map(|name| format!("self.{name},")).collect();
    format!(
        "pub struct {id}<T> {{ {fields} }} impl<T> {id}<T> {{ #[inline(always)] \
         pub fn parts(self) -> (Message, [T; {}]) {{ (const {{ {message} }}, [{values}]) }} }}\n",
        arguments.len()
    )
}

/// An attribute that some entries lack is an `Option`, so code that needs it no longer compiles.
fn table(entries: &[(usize, &Key)], english: &Texts) -> String {
    let mut ids: Vec<&str> = entries.iter().map(|(_, key)| &*key.id).collect();
    ids.dedup();
    if ids.is_empty() {
        return String::new();
    }
    let method = |name: &String| {
        let has_it = || entries.iter().filter(|(_, key)| key.attribute.as_ref() == Some(name));
        let of_id = |id: &&str| match has_it().find(|(_, key)| key.id == *id) {
            Some(&(number, _)) if has_it().count() == ids.len() => message(number),
            Some(&(number, _)) => format!("Some({})", message(number)),
            None => "None".into(),
        };
        let own = format!(
            "(const {{ &[{}] }})[self.0]",
            ids.iter().map(of_id).collect::<Vec<_>>().join(",")
        );
        let arguments =
            has_it().next().map(|(_, key)| arguments_of(key, english)).unwrap_or_default();
        let parameters: String =
            arguments.iter().map(|name| format!(", {name}: &dyn crate::Argument")).collect();
        let (output, body) = match has_it().count() == ids.len() {
            true if arguments.is_empty() => ("&'static str", format!("{own}.text()")),
            true => ("String", format!("crate::filled(({own}, [{}]))", arguments.join(","))),
            false => ("Option<&'static str>", format!("{own}.map(Message::text)")),
        };
        format!("pub fn {name}(self{parameters}) -> {output} {{ {body} }}\n")
    };
    let names: BTreeSet<&String> = entries.iter().flat_map(|(_, key)| &key.attribute).collect();
    let methods: String = names.into_iter().map(method).collect();
    format!(
        "static IDS: &[&str] = &{ids:?};
        #[derive(Clone, Copy)] pub struct Words(usize);
        impl Words {{ pub fn id(self) -> &'static str {{ IDS[self.0] }} {methods} }}
        pub fn all() -> impl Iterator<Item = Words> + Clone {{ (0..IDS.len()).map(Words) }}
        pub fn of(wanted: &str) -> Words {{
            all().find(|words| words.id() == wanted).expect(\"every id has an entry in www/words\")
        }}"
    )
}
