//! The splitter makes a module for each combination of parts that share some code, which gives hundreds. They are
//! packed into a few files here, and a part then gets some modules that it has no use for.

use std::borrow::Cow;
use std::collections::BTreeMap;

use wasm_encoder::{CustomSection, Module};

/// The parts that share a file, the page's and then the worker's. A module goes into the first of these that has all
/// its parts, unless only one part needs it. The rest go into a file for all. Each file costs its parts a request.
const GROUPS: [&str; 6] = [
    "lessons_page glossary_page write_page",
    "losses_page game_card",
    "data_page decisions_page text_page form_export",
    "run_files run_own_text run_own_scores run_tagger read_poll",
    "run_files run_own_text run_own_scores run_tagger read_poll run_example_text run_example_scores",
    "run_files run_own_text run_own_scores run_tagger read_poll run_example_text run_example_scores \
     run_studies whole_library parquet_reader read_lesson",
];

/// These come with one of their groups, which saves a request.
const WITHOUT_OWN_FILE: &str = "run_files run_own_text run_own_scores run_example_text run_example_scores run_studies whole_library";

pub struct Bundle<'a> {
    /// A bit for each part that needs it.
    parts: u64,
    modules: Vec<&'a [u8]>,
}

impl<'a> Bundle<'a> {
    pub fn of(module: &'a [u8], parts: u64) -> Self {
        Self { parts, modules: vec![module] }
    }

    pub fn serves(&self, part: usize) -> bool {
        self.parts >> part & 1 == 1
    }

    /// An empty module with the others in custom sections, which a browser can list. Servers compress it as wasm.
    pub fn bytes(&self) -> Vec<u8> {
        let modules = self.modules.iter().map(|&module| (parts::MODULE_SECTION, module));
        let mut file = Module::new();
        for (name, data) in modules.chain([(parts::END_SECTION, &[][..])]) {
            file.section(&CustomSection { name: Cow::from(name), data: Cow::from(data) });
        }
        file.finish()
    }
}

/// The files for a program's modules. `names` are its parts, in the order of their bits.
pub fn joined<'a>(modules: Vec<Bundle<'a>>, names: &[&str]) -> Vec<Bundle<'a>> {
    let bits_of = |group: &str| -> u64 {
        let places =
            group.split(' ').filter_map(|part| names.iter().position(|&name| name == part));
        places.map(|place| 1 << place).sum()
    };
    let alone = (0..names.len()).map(|place| 1 << place & !bits_of(WITHOUT_OWN_FILE));
    let homes: Vec<u64> = alone.chain(GROUPS.map(bits_of)).collect();
    let mut files = BTreeMap::new();
    for Bundle { parts, modules } in modules {
        let home = homes.iter().position(|home| parts & !home == 0);
        let file = files.entry(home).or_insert(Bundle { parts: 0, modules: Vec::new() });
        file.parts |= parts;
        file.modules.extend(modules);
    }
    files.into_values().collect()
}

#[test]
fn each_module_is_in_the_narrowest_file_that_all_its_parts_load() {
    // There is a module for every combination of three parts, and its byte says which.
    let modules: Vec<[u8; 1]> = (1..8).map(|parts| [parts]).collect();
    let alone = modules.iter().map(|module| Bundle::of(module, module[0].into())).collect();
    let files = joined(alone, &["data_page", "text_page", "methods_page"]);
    let found: Vec<_> = files.iter().map(|file| (file.parts, file.modules.concat())).collect();
    assert_eq!(found, [(7, vec![5, 6, 7]), (1, vec![1]), (2, vec![2]), (4, vec![4]), (3, vec![3])]);
}
