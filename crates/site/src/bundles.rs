//! The splitter makes a module for each combination of parts that share some code, which gives hundreds. They are
//! packed into a few files here, and a part then gets some modules that it has no use for.

use std::borrow::Cow;

use wasm_encoder::{CustomSection, Module};

/// A request is worth this many bytes of modules that are not needed, before compression.
const PRICE_OF_A_REQUEST: usize = 250_000;
/// No part needs more files than this, whatever it costs.
const MOST_FILES: usize = 3;

pub struct Bundle<'a> {
    /// A bit for each part that needs it.
    pub parts: u64,
    size: usize,
    modules: Vec<&'a [u8]>,
}

impl<'a> Bundle<'a> {
    pub fn of(module: &'a [u8], parts: u64) -> Self {
        Self { parts, size: module.len(), modules: vec![module] }
    }

    /// The bytes that parts would download in vain if the two were one, for each request that is saved.
    fn waste_with(&self, other: &Self) -> Option<usize> {
        let count = |parts: u64| parts.count_ones() as usize;
        let waste = count(self.parts & !other.parts) * other.size
            + count(other.parts & !self.parts) * self.size;
        waste.checked_div(count(self.parts & other.parts))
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

/// Joins the two bundles that waste least, for as long as that pays or a part has too many.
pub fn joined(mut bundles: Vec<Bundle>) -> Vec<Bundle> {
    loop {
        let files_of = |part: &u32| bundles.iter().filter(|own| own.parts >> part & 1 == 1).count();
        let crowded: u64 =
            (0..u64::BITS).filter(|part| files_of(part) > MOST_FILES).map(|part| 1 << part).sum();
        let pairs =
            (0..bundles.len()).flat_map(|later| (0..later).map(move |first| (first, later)));
        let wanted = pairs.filter_map(|(first, later)| {
            let (a, b) = (&bundles[first], &bundles[later]);
            let waste = a.waste_with(b)?;
            (waste <= PRICE_OF_A_REQUEST || a.parts & b.parts & crowded != 0)
                .then_some((waste, first, later))
        });
        let Some((_, first, later)) = wanted.min() else { return bundles };
        let Bundle { parts, size, modules } = bundles.remove(later);
        bundles[first].parts |= parts;
        bundles[first].size += size;
        bundles[first].modules.extend(modules);
    }
}

#[test]
fn each_module_is_in_one_file_that_all_its_parts_load() {
    // A module for every combination of five parts, each too large to be joined by choice.
    let modules: Vec<Vec<u8>> = (1..32).map(|parts| vec![parts; 4 * PRICE_OF_A_REQUEST]).collect();
    let bundles =
        joined(modules.iter().map(|module| Bundle::of(module, module[0].into())).collect());
    for parts in 1..32_u8 {
        let holding: Vec<_> = bundles
            .iter()
            .flat_map(|own| {
                own.modules.iter().filter(|module| module[0] == parts).map(|_| own.parts)
            })
            .collect();
        assert!(
            matches!(holding[..], [loaded_by] if loaded_by & u64::from(parts) == u64::from(parts))
        );
    }
    for part in 0..5 {
        assert!(bundles.iter().filter(|own| own.parts >> part & 1 == 1).count() <= MOST_FILES);
    }
}
