//! The splitter makes a module for each combination of parts that share some code, which gives hundreds. They are
//! packed into a few files here, and a part then gets some modules that it has no use for.

use std::borrow::Cow;
use std::collections::BTreeMap;

use wasm_encoder::{CustomSection, Module};

/// Each of these families gets its own copy of any module that it shares with other parts, so that a lesson needs only
/// one file from it. All remaining parts are one further family. Every copy makes the offline copy larger.
const FAMILIES: [&str; 6] = [
    "lessons_page glossary_page write_page",
    "game_card",
    "data_page",
    "run_losses",
    "run_example_text run_example_scores",
    "run_files run_own_text run_own_scores run_tagger read_poll",
];

/// Within a family, a module goes into the file of the one part that needs it, or else of the first of these groups
/// that has all its parts, or else into a file for the whole family. Each file costs its parts a request.
const GROUPS: [&str; 2] =
    ["decisions_page text_page form_export", "run_own_text run_own_scores run_tagger read_poll"];

/// What only one of these needs goes into its group's or family's file, which saves it a request.
const WITHOUT_OWN_FILE: &str = "lessons_page run_files run_own_text run_own_scores run_example_text \
    run_example_scores run_studies whole_library";

#[derive(Default)]
pub struct Bundle<'a> {
    /// A bit for each part that needs it.
    parts: u64,
    /// Each has its number in the program.
    modules: Vec<(u16, &'a [u8])>,
}

impl Bundle<'_> {
    pub fn serves(&self, part: usize) -> bool {
        self.parts >> part & 1 == 1
    }

    /// An empty module with the others in custom sections, which a browser can list. Servers compress it as wasm.
    pub fn bytes(&self) -> Vec<u8> {
        let modules = self.modules.iter().map(|&(_, module)| (parts::MODULE_SECTION, module));
        let numbers: Vec<u8> = self.modules.iter().flat_map(|(own, _)| own.to_le_bytes()).collect();
        let mut file = Module::new();
        for (name, data) in modules.chain([(parts::END_SECTION, &numbers[..])]) {
            file.section(&CustomSection { name: Cow::from(name), data: Cow::from(data) });
        }
        file.finish()
    }
}

/// The files for a program's modules, each of which has the bits of its parts. `names` are those parts, in order.
pub fn joined<'a>(modules: Vec<(&'a [u8], u64)>, names: &[&str]) -> Vec<Bundle<'a>> {
    let bits_of = |group: &str| -> u64 {
        let places =
            group.split_whitespace().filter_map(|part| names.iter().position(|&name| name == part));
        places.map(|place| 1 << place).sum()
    };
    let alone = (0..names.len()).map(|place| 1 << place & !bits_of(WITHOUT_OWN_FILE));
    let homes: Vec<u64> = alone.chain(GROUPS.map(bits_of)).collect();
    let named = FAMILIES.map(bits_of);
    let families = [&named[..], &[!named.iter().sum::<u64>()]].concat();
    let mut files = BTreeMap::<_, Bundle>::new();
    for (number, (module, users)) in (0..).zip(modules) {
        for family in families.iter().filter(|&family| users & family != 0) {
            let parts = users & family;
            let home = homes.iter().find(|&home| parts & !home == 0).unwrap_or(family);
            let file = files.entry(*home).or_default();
            file.parts |= parts;
            file.modules.push((number, module));
        }
    }
    files.into_values().collect()
}

#[cfg(test)]
mod tests {
    /// Each file's parts and modules. There is a module for every combination of three parts, and its byte says which.
    fn files_for(names: [&str; 3]) -> Vec<(u64, Vec<u8>)> {
        let modules: Vec<[u8; 1]> = (1..8).map(|parts| [parts]).collect();
        let with_users = modules.iter().map(|module| (&module[..], module[0].into())).collect();
        let files = super::joined(with_users, &names).into_iter();
        files.map(|file| (file.parts, file.modules.iter().map(|own| own.1[0]).collect())).collect()
    }

    #[test]
    fn each_module_is_in_the_narrowest_file_that_all_its_parts_load() {
        assert_eq!(
            files_for(["decisions_page", "text_page", "methods_page"]),
            [(1, vec![1]), (2, vec![2]), (3, vec![3]), (4, vec![4]), (7, vec![5, 6, 7])]
        );
    }

    #[test]
    fn a_family_has_its_own_copy_of_each_shared_module() {
        assert_eq!(
            files_for(["run_losses", "run_studies", "whole_library"]),
            [(1, vec![1, 3, 5, 7]), (6, vec![2, 3, 4, 5, 6, 7])]
        );
    }
}
