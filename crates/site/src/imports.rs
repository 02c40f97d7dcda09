//! Short names for what a core imports from its JavaScript. Each of wasm-bindgen's names ends in a hash, which
//! does not compress, and wasm-opt cannot rename imports without the exports that the parts link to.

use eyre::{Result, ensure};
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

/// The core and its minified script, with the same new names in both.
pub fn numbered(core: &[u8], mut script: String) -> Result<(Vec<u8>, String)> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(core) {
        let payload = payload?;
        if let Payload::ImportSection(imports) = payload {
            let mut renamed = ImportSection::new();
            for (number, import) in imports.into_imports().enumerate() {
                let (import, name) = (import?, format!("i{number}"));
                let key = format!("{}:", import.name);
                ensure!(script.matches(&key).count() == 1, "the script must define {key} once");
                script = script.replace(&key, &format!("{name}:"));
                renamed.import(import.module, &name, RoundtripReencoder.entity_type(import.ty)?);
            }
            module.section(&renamed);
        } else if let Some((id, range)) = payload.as_section() {
            module
                .section(&RawSection { id, data: &core[range.start as usize..range.end as usize] });
        }
    }
    Ok((module.finish(), script))
}
