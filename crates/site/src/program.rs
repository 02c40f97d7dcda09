//! From cargo's wasm to the files that a browser loads: split, bound to JavaScript, and optimised.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use eyre::{Result, WrapErr, ensure};
use rayon::prelude::*;
use wasm_encoder::{CustomSection, Section};
use wasm_split_cli_support::{Options, transform};

use crate::bundles::{Bundle, joined};

/// Unlimited inlining makes functions that the browser takes seconds to optimise. Sorted by name, like
/// functions are neighbours and compress better.
const WASM_OPT_FLAGS: &str = "--enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int \
    --enable-reference-types --enable-multivalue --one-caller-inline-max-function-size=100 \
    --low-memory-unused --reorder-functions-by-name --strip-producers --strip-target-features";

pub struct Program {
    name: &'static str,
    /// What cargo has built.
    file: &'static str,
    /// wasm-bindgen's kind of JavaScript.
    target: &'static str,
    optimisation: &'static str,
    /// Whether its core's files are named by their contents, as parts always are.
    is_hashed: bool,
    /// Whether its core has its JavaScript in a custom section. Otherwise the page has it.
    holds_its_script: bool,
}

pub const APP: Program = Program {
    name: "multi-label-lab",
    file: "multi-label-lab.wasm",
    target: "web",
    // Merging similar functions shortens the file, but gzip does that better.
    optimisation: "-Oz --skip-pass=merge-similar-functions",
    is_hashed: true,
    holds_its_script: false,
};
pub const WORKER: Program = Program {
    name: "worker",
    file: "release-worker.wasm",
    target: "no-modules",
    optimisation: "-Os",
    is_hashed: false,
    holds_its_script: true,
};

/// A program as the site has it. `core` and `parts` name its files.
pub struct Files {
    /// The JavaScript that binds it. It travels inside another file, which saves a request.
    pub script: String,
    pub core: String,
    pub parts: BTreeMap<String, Vec<String>>,
    /// The modules as they were split, in which the words that they use can be found.
    pub core_code: Vec<u8>,
    pub code_of_parts: BTreeMap<String, Vec<u8>>,
}

pub fn hash(content: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Silent unless it fails, since wasm-opt warns of the names in every part.
fn run(command: &mut Command) -> Result<()> {
    let output = command.output().wrap_err_with(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}

impl Program {
    pub fn finish(&self, built: &Path, site: &Path) -> Result<Files> {
        let (work, input) = (built.join("site").join(self.name), fs::read(built.join(self.file))?);
        let (unbound, mut options) = (work.join("core.wasm"), Options::new(&input));
        (options.output_dir, options.main_out_path) = (&work, &unbound);
        let split = transform(options)?;
        run(Command::new("wasm-bindgen")
            .args(["--target", self.target, "--no-typescript", "--keep-lld-exports", "--out-dir"])
            .args([&work, &unbound]))?;

        let modules: Vec<PathBuf> =
            [work.join("core_bg.wasm")].into_iter().chain(split.split_modules).collect();
        let optimised: Vec<_> =
            modules.par_iter().map(|module| self.optimise(module)).collect::<Result<_>>()?;
        let bindings = minifier::js::minify(&fs::read_to_string(work.join("core.js"))?).to_string();
        let (mut core, bindings) = crate::imports::numbered(&optimised[0], bindings)?;

        let parts: BTreeMap<String, Vec<String>> = split.prefetch_map.into_iter().collect();
        let users_of = |module: &PathBuf| {
            let is_it = |stem: &String| module.file_stem() == Some(stem.as_ref());
            let users = parts.values().enumerate().filter(|(_, stems)| stems.iter().any(is_it));
            users.map(|(bit, _)| 1 << bit).sum()
        };
        let alone = modules.iter().zip(&optimised).skip(1);
        let bundles = joined(
            alone.map(|(module, bytes)| (&bytes[..], users_of(module))).collect(),
            &parts.keys().map(String::as_str).collect::<Vec<_>>(),
        );
        let contents: Vec<Vec<u8>> = bundles.iter().map(Bundle::bytes).collect();

        let release = format!("{}-{}", APP.name, hash((&bindings, &core, &contents)));
        let stem = if self.is_hashed { &release } else { self.name };
        let mut files = Files {
            script: bindings,
            core: format!("{stem}_bg.wasm"),
            parts: BTreeMap::new(),
            core_code: fs::read(&unbound)?,
            code_of_parts: BTreeMap::new(),
        };
        for (part, stems) in &parts {
            let own = modules.iter().filter(|module| {
                stems.iter().any(|stem| module.file_stem() == Some(stem.as_ref()))
            });
            files
                .code_of_parts
                .insert(part.clone(), own.map(fs::read).collect::<Result<Vec<_>, _>>()?.concat());
        }
        if self.holds_its_script {
            CustomSection {
                name: parts::SCRIPT_SECTION.into(),
                data: files.script.as_bytes().into(),
            }
            .append_to(&mut core);
        }
        fs::write(site.join(&files.core), core)?;

        // A part of another release would corrupt the core, so it must not be found under the same name.
        for (number, (bundle, content)) in bundles.iter().zip(contents).enumerate() {
            let file = format!("{release}_{number}.wasm");
            fs::write(site.join(&file), content)?;
            for (_, part) in parts.keys().enumerate().filter(|(bit, _)| bundle.serves(*bit)) {
                files.parts.entry(part.clone()).or_default().push(file.clone());
            }
        }
        Ok(files)
    }

    /// Keeps its latest result for each module, since most builds change only one of the programs.
    fn optimise(&self, module: &Path) -> Result<Vec<u8>> {
        let (output, stamp) = (module.with_extension("optimised"), module.with_extension("stamp"));
        let key = hash((fs::read(module)?, self.optimisation, WASM_OPT_FLAGS));
        if fs::read_to_string(&stamp).ok().as_ref() != Some(&key) {
            run(Command::new("wasm-opt")
                .args(self.optimisation.split(' '))
                .args(WASM_OPT_FLAGS.split_whitespace())
                .arg(module)
                .arg("--output")
                .arg(&output))?;
            fs::write(stamp, key)?;
        }
        Ok(fs::read(output)?)
    }
}
