//! The splitter makes a module for each combination of parts that share some code, which gives hundreds. They are
//! packed into a few files here, and a part then gets some modules that it has no use for.

use std::borrow::Cow;

use wasm_encoder::{CustomSection, Module};

/// Saving a part one request is worth a longer wait by this share, for that part or for another.
const PRICE_OF_A_REQUEST: f64 = 0.3;
/// Even a part without bytes is waited for as long as these take.
const BYTES_OF_LATENCY: f64 = 200e3;
/// No part needs more files than this, whatever it costs.
const MOST_FILES: usize = 4;

pub struct Bundle<'a> {
    /// A bit for each part that needs it.
    parts: u64,
    size: usize,
    modules: Vec<&'a [u8]>,
}

impl<'a> Bundle<'a> {
    pub fn of(module: &'a [u8], parts: u64) -> Self {
        Self { parts, size: module.len(), modules: vec![module] }
    }

    pub fn serves(&self, part: usize) -> bool {
        self.parts >> part & 1 == 1
    }

    /// By what shares the parts' waits would grow if the two were one, for each request that is saved.
    fn waste_with(&self, other: &Self, waits: &[f64]) -> Option<f64> {
        let saved = Some((self.parts & other.parts).count_ones()).filter(|&count| count > 0)?;
        let growth = |(part, wait): (usize, &f64)| match (self.serves(part), other.serves(part)) {
            (true, false) => other.size as f64 / wait,
            (false, true) => self.size as f64 / wait,
            _ => 0.0,
        };
        Some(waits.iter().enumerate().map(growth).sum::<f64>() / f64::from(saved))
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
pub fn joined(mut bundles: Vec<Bundle>, part_count: usize) -> Vec<Bundle> {
    let bytes_of =
        |part| bundles.iter().filter(|own| own.serves(part)).map(|own| own.size).sum::<usize>();
    let waits: Vec<f64> =
        (0..part_count).map(|part| BYTES_OF_LATENCY + bytes_of(part) as f64).collect();
    loop {
        let is_crowded =
            |&part: &usize| bundles.iter().filter(|own| own.serves(part)).count() > MOST_FILES;
        let crowded: u64 = (0..part_count).filter(is_crowded).map(|part| 1 << part).sum();
        let pairs =
            (0..bundles.len()).flat_map(|later| (0..later).map(move |first| (first, later)));
        let wanted = pairs.filter_map(|(first, later)| {
            let (a, b) = (&bundles[first], &bundles[later]);
            let waste = a.waste_with(b, &waits)?;
            (waste <= PRICE_OF_A_REQUEST || a.parts & b.parts & crowded != 0)
                .then_some((waste, first, later))
        });
        let Some((_, first, later)) = wanted.min_by(|a, b| a.0.total_cmp(&b.0)) else {
            return bundles;
        };
        let Bundle { parts, size, modules } = bundles.remove(later);
        bundles[first].parts |= parts;
        bundles[first].size += size;
        bundles[first].modules.extend(modules);
    }
}

#[test]
fn each_module_is_in_one_file_that_all_its_parts_load() {
    // There is a module for every combination of five parts, and its first byte says which.
    let modules: Vec<Vec<u8>> =
        (1..32).map(|parts| vec![parts; 100_000 * usize::from(parts)]).collect();
    let bundles =
        joined(modules.iter().map(|module| Bundle::of(module, module[0].into())).collect(), 5);
    let mut held = Vec::new();
    for bundle in &bundles {
        assert!(bundle.modules.iter().all(|module| u64::from(module[0]) & !bundle.parts == 0));
        held.extend(bundle.modules.iter().map(|module| module[0]));
    }
    held.sort_unstable();
    assert!(held.into_iter().eq(1..32));
    assert!((0..5).all(|part| bundles.iter().filter(|own| own.serves(part)).count() <= MOST_FILES));
}
