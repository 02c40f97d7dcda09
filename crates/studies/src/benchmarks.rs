//! The four benchmark sets of §7.7 with the paper's results on them, and two more of the talk's. The data are not included.

use multilabel_core::methods::Method;
use multilabel_core::{BaseLearner, Risks};

/// A public data set. Those from the MULAN repository have their original split.
#[derive(Debug, PartialEq)]
pub struct Benchmark {
    /// Its name in links, and that of its folder.
    pub name: &'static str,

    /// Hamming loss and its standard error, then subset 0/1 loss and its. The rows are `METHODS` on
    /// logistic regression, then on rules. There are none if the paper does not use it.
    table: &'static [[f64; 4]],
    /// Its one file, if it is not from MULAN.
    single_file: Option<&'static str>,
}

/// A row of the paper's Tables 3 and 4.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Published {
    /// The method.
    pub method: Method,
    /// Its base learner.
    pub base: BaseLearner,
    /// Its mean losses on the test file.
    pub losses: Risks,
    /// Their standard errors.
    pub errors: Risks,
}

const METHODS: [&str; 4] = ["br", "sbr", "cc", "lp"];

static BENCHMARKS: [Benchmark; 6] = [
    Benchmark {
        name: "emotions",
        single_file: None,
        table: &[
            [0.2071, 0.0109, 0.7772, 0.0293],
            [0.1955, 0.0110, 0.7574, 0.0302],
            [0.2244, 0.0122, 0.7624, 0.0300],
            [0.2129, 0.0144, 0.6535, 0.0335],
            [0.2203, 0.0116, 0.7624, 0.0300],
            [0.1980, 0.0112, 0.7426, 0.0308],
            [0.2327, 0.0131, 0.7475, 0.0306],
            [0.2294, 0.0154, 0.6634, 0.0333],
        ],
    },
    Benchmark {
        name: "scene",
        single_file: None,
        table: &[
            [0.1013, 0.0033, 0.4891, 0.0145],
            [0.0980, 0.0036, 0.4381, 0.0144],
            [0.1342, 0.0046, 0.4582, 0.0144],
            [0.0942, 0.0042, 0.3152, 0.0134],
            [0.0909, 0.0032, 0.4507, 0.0144],
            [0.0864, 0.0035, 0.3880, 0.0141],
            [0.0884, 0.0036, 0.3855, 0.0141],
            [0.0874, 0.0041, 0.2943, 0.0132],
        ],
    },
    Benchmark {
        name: "yeast",
        single_file: None,
        table: &[
            [0.1981, 0.0046, 0.8408, 0.0121],
            [0.2002, 0.0045, 0.8550, 0.0116],
            [0.2137, 0.0052, 0.7895, 0.0135],
            [0.2096, 0.0056, 0.7514, 0.0143],
            [0.1995, 0.0046, 0.8408, 0.0121],
            [0.2080, 0.0050, 0.8277, 0.0125],
            [0.2121, 0.0050, 0.8092, 0.0130],
            [0.2123, 0.0056, 0.7557, 0.0142],
        ],
    },
    Benchmark {
        name: "medical",
        single_file: None,
        table: &[
            [0.0150, 0.0006, 0.5380, 0.0196],
            [0.0145, 0.0007, 0.5116, 0.0197],
            [0.0146, 0.0007, 0.5008, 0.0197],
            [0.0174, 0.0009, 0.4434, 0.0196],
            [0.0123, 0.0007, 0.4093, 0.0194],
            [0.0124, 0.0007, 0.4248, 0.0195],
            [0.0119, 0.0007, 0.3767, 0.0191],
            [0.0181, 0.0009, 0.4527, 0.0196],
        ],
    },
    Benchmark { name: "genbase", single_file: None, table: &[] },
    Benchmark { name: "slashdot", single_file: Some("SLASHDOT-F.arff"), table: &[] },
];

impl Benchmark {
    /// The paper's four, and then genbase and slashdot. All are in the [talk's tables](crate::TALK_COLUMNS).
    pub fn all() -> impl Iterator<Item = &'static Self> {
        BENCHMARKS.iter()
    }

    /// The rows on logistic regression, then those on rules.
    pub fn published(&self) -> impl Iterator<Item = Published> {
        let rows = [BaseLearner::Logistic, BaseLearner::Rules]
            .into_iter()
            .flat_map(|base| METHODS.map(|id| (id, base)));
        rows.zip(self.table).map(|((id, base), &[hamming, hamming_error, subset, subset_error])| {
            Published {
                method: id.parse().expect("the paper's methods are in the catalogue"),
                base,
                losses: Risks { hamming, subset },
                errors: Risks { hamming: hamming_error, subset: subset_error },
            }
        })
    }

    /// The names of all its files.
    pub fn file_names(&self) -> Vec<String> {
        let of_mulan =
            ["-train.arff", "-test.arff", ".xml"].map(|ending| format!("{}{ending}", self.name));
        self.single_file.map_or(of_mulan.into(), |name| vec![name.into()])
    }
}
