//! One random data set, written in every shape and spelling, reads back the same.

use multilabel::corpus::Preview;
use proptest::prelude::*;

use crate::common::seeded;
use crate::reading::*;

#[derive(Debug)]
struct Data {
    names: Vec<&'static str>,
    rows: Vec<([f64; 2], Vec<bool>)>,
}

type Table = Vec<Vec<String>>;
type Writer<'a> = &'a dyn Fn(&[bool]) -> String;
type Files = Vec<(&'static str, Vec<u8>)>;

/// Each label occurs alone, and all occur together.
fn data() -> impl Strategy<Value = Data> {
    let names = prop::sample::subsequence(
        vec!["sea", "Sun", "boat", "café", "Straße", "sci-fi", "dog_2"],
        3..6,
    );
    names.prop_shuffle().prop_flat_map(|names| {
        let (count, number) =
            (names.len(), || (-99_999..99_999).prop_map(|cents| f64::from(cents) / 100.0 + 0.0));
        let row = ([number(), number()], prop::collection::vec(any::<bool>(), count));
        prop::collection::vec(row, 25..50).prop_map(move |mut rows| {
            (0..=count).for_each(|row| {
                rows[row].1 = (0..count).map(|label| label == row || row == count).collect()
            });
            Data { names: names.clone(), rows }
        })
    })
}

fn csv(table: &Table, delimiter: u8) -> Vec<u8> {
    let mut writer =
        csv::WriterBuilder::new().delimiter(delimiter).flexible(true).from_writer(Vec::new());
    table.iter().for_each(|row| writer.write_record(row).unwrap());
    writer.into_inner().unwrap()
}

fn workbook(table: &Table) -> Vec<u8> {
    let mut book = rust_xlsxwriter::Workbook::new();
    book.add_worksheet().write(0, 0, "Notes on the data").unwrap();
    let sheet = book.add_worksheet().write(0, 1, "A title").unwrap();
    for (row, cells) in (2..).zip(table) {
        for (column, cell) in (1..).zip(cells) {
            match (cell.parse::<f64>(), &**cell) {
                (Ok(number), _) if number.to_string() == *cell => sheet.write(row, column, number),
                (_, "TRUE" | "FALSE") => sheet.write(row, column, cell == "TRUE"),
                _ => sheet.write(row, column, cell),
            }
            .unwrap();
        }
    }
    book.save_to_buffer().unwrap()
}

/// A table as a program, Windows or a spreadsheet saves it.
fn saved(table: &Table, saving: prop::sample::Index) -> Vec<u8> {
    let text = |delimiter| String::from_utf8(csv(table, delimiter)).unwrap();
    let is_decimal = |cell: &String| cell.parse::<f64>().is_ok() && !cell.ends_with(".0");
    let with_commas = |row: &Vec<String>| {
        row.iter()
            .map(|cell| if is_decimal(cell) { cell.replace('.', ",") } else { cell.clone() })
            .collect()
    };
    let windows = text(b',').replace('\n', "\r\n");
    let windows_1252: Option<Vec<u8>> = windows.chars().map(|c| u8::try_from(c).ok()).collect();
    match saving.index(7 + usize::from(windows_1252.is_some())) {
        0 => csv(table, b','),
        1 => csv(table, b'\t'),
        2 => csv(&table.iter().map(with_commas).collect(), b';'),
        3 => format!("\u{feff}{windows}").into(),
        4 => format!("\u{feff}{}", text(b'\t')).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        5 => gzipped(&csv(table, b',')),
        6 => workbook(table),
        _ => windows_1252.unwrap(),
    }
}

fn quoted(tags: &[&str], quote: &str, between: &str) -> String {
    tags.iter().map(|tag| format!("{quote}{tag}{quote}")).collect::<Vec<_>>().join(between)
}

const NOTATIONS: [fn(&[&str]) -> String; 20] = [
    |tags| tags.join(","),
    |tags| tags.join(", "),
    |tags| tags.join("; "),
    |tags| tags.join("|"),
    |tags| tags.join("#"),
    |tags| tags.join(" "),
    |tags| tags.join("\n"),
    |tags| tags.join(" / "),
    |tags| tags.iter().map(|tag| format!("#{tag} ")).collect(),
    |tags| format!("[{}]", quoted(tags, "\"", ",")),
    |tags| format!("[{}]", quoted(tags, "\"", ", ")).replace('é', "\\u00e9"),
    |tags| format!("[{}]", quoted(tags, "'", " ")),
    |tags| format!("({}{})", quoted(tags, "'", ", "), if tags.len() == 1 { "," } else { "" }),
    |tags| {
        if tags.is_empty() { "set()".into() } else { format!("{{{}}}", quoted(tags, "'", ", ")) }
    },
    |tags| format!("array([{}], dtype=object)", quoted(tags, "'", ", ")),
    |tags| {
        format!(
            "[{}]",
            tags.iter().map(|tag| format!("np.str_('{tag}')")).collect::<Vec<_>>().join(", ")
        )
    },
    |tags| format!("{{{}}}", tags.join(",")),
    |tags| {
        if tags.is_empty() {
            "character(0)".into()
        } else {
            format!("c({})", quoted(tags, "\"", ", "))
        }
    },
    |tags| {
        if tags.len() < 2 {
            tags.concat()
        } else {
            format!("{{\"choices\": [{}]}}", quoted(tags, "\"", ", "))
        }
    },
    |tags| {
        format!(
            "[{}]",
            tags.iter()
                .map(|tag| format!("{{'id': 7, 'name': '{tag}'}}"))
                .collect::<Vec<_>>()
                .join(", ")
        )
    },
];

const TRUTHS: [[&str; 2]; 16] = [
    ["0", "1"],
    ["0.0", "1.0"],
    ["-1", "1"],
    ["-1", "+1"],
    ["no", "yes"],
    ["N", "Y"],
    ["FALSE", "TRUE"],
    ["", "x"],
    ["", "1"],
    ["-", "X"],
    ["✗", "✓"],
    ["FALSCH", "WAHR"],
    ["FAUX", "VRAI"],
    ["ЛОЖЬ", "ИСТИНА"],
    ["no", "sí"],
    ["Unchecked", "Checked"],
];

fn strings<T: ToString>(cells: impl IntoIterator<Item = T>) -> Vec<String> {
    cells.into_iter().map(|cell| cell.to_string()).collect()
}

impl Data {
    fn tags(&self, truths: &[bool]) -> Vec<&'static str> {
        self.names
            .iter()
            .zip(truths)
            .filter(|(_, is_relevant)| **is_relevant)
            .map(|(name, _)| *name)
            .collect()
    }

    fn table(&self, headings: &[&str], cells: impl Fn(&[bool]) -> Vec<String>) -> Table {
        let row = |(index, (x, truths)): (usize, &([f64; 2], Vec<bool>))| {
            [vec![format!("p{index}")], strings(x), cells(truths)].concat()
        };
        [strings(["id", "width", "depth"].iter().chain(headings))]
            .into_iter()
            .chain(self.rows.iter().enumerate().map(row))
            .collect()
    }

    fn tables(&self) -> Vec<Table> {
        let two_valued = TRUTHS.map(|words| {
            self.table(&self.names, |truths| {
                strings(truths.iter().map(|&truth| words[usize::from(truth)]))
            })
        });
        let listed =
            NOTATIONS.map(|write| self.table(&["tags"], |truths| vec![write(&self.tags(truths))]));
        let headings = ["tag1", "tag2", "tag3", "tag4", "tag5"];
        let slots = self.table(&headings, |truths| {
            strings(self.tags(truths).into_iter().chain([""; 5]).take(5))
        });
        let own_names = self.table(&self.names, |truths| {
            strings(
                self.names.iter().zip(truths).map(|(name, &truth)| if truth { name } else { "" }),
            )
        });
        let maps = self.table(&["labels"], |truths| {
            vec![self.map(truths, ["False", "True"]).replace('"', "'")]
        });
        let mut long = self.table(&["label"], |_| Vec::new());
        for (line, (_, truths)) in long.split_off(1).into_iter().zip(&self.rows) {
            let tags = Some(self.tags(truths)).filter(|tags| !tags.is_empty()).unwrap_or(vec![""]);
            long.extend(tags.into_iter().map(|tag| [line.clone(), strings([tag])].concat()));
        }
        two_valued.into_iter().chain(listed).chain([slots, own_names, maps, long]).collect()
    }

    fn map(&self, truths: &[bool], words: [&str; 2]) -> String {
        let entry =
            |(name, &truth): (&&str, &bool)| format!("\"{name}\": {}", words[usize::from(truth)]);
        format!("{{{}}}", self.names.iter().zip(truths).map(entry).collect::<Vec<_>>().join(", "))
    }

    fn json(&self) -> Vec<String> {
        let list = |truths: &[bool]| format!("[{}]", quoted(&self.tags(truths), "\"", ", "));
        let labels: [Writer; 6] = [
            &|truths| format!("\"labels\": {}", list(truths)),
            &|truths| {
                format!("\"accept\": {}, \"answer\": \"accept\", \"_task_hash\": 5", list(truths))
            },
            &|truths| format!("\"cats\": {}", self.map(truths, ["0.0", "1.0"])),
            &|truths| {
                format!(
                    "\"labels\": {{{}}}",
                    quoted(&self.tags(truths), "\"", ": true, ")
                        + if truths.contains(&true) { ": true" } else { "" }
                )
            },
            &|truths| self.map(truths, ["false", "true"]).replace(['{', '}'], ""),
            &|truths| {
                format!(
                    r#""annotations": [{{"id": 1, "result": [{{"value": {{"choices": {}}}, "from_name": "t", "type": "choices"}}]}}]"#,
                    list(truths)
                )
            },
        ];
        let written = |labels: Writer| {
            let row = |([width, depth], truths): &([f64; 2], Vec<bool>)| {
                format!(r#"{{"data": {{"width": {width}, "depth": {depth}}}, {}}}"#, labels(truths))
            };
            let rows: Vec<String> = self.rows.iter().map(row).collect();
            [
                rows.join("\n"),
                format!("[\n{}\n]", rows.join(",\n")),
                format!("{{\"version\": 2, \"items\": [{}]}}", rows.join(",")),
            ]
        };
        labels.into_iter().flat_map(written).collect()
    }

    /// Every shape that names its labels.
    fn named_files(&self, saving: prop::sample::Index) -> Vec<Files> {
        let mut all: Vec<Files> =
            self.json().into_iter().map(|text| vec![("rows.json", text.into())]).collect();
        for table in self.tables() {
            let saved = |table: &Table| saved(table, saving);
            let part = |keeps: &dyn Fn(usize) -> bool| -> Table {
                table
                    .iter()
                    .map(|row| {
                        row.iter()
                            .enumerate()
                            .filter(|(place, _)| keeps(*place))
                            .map(|(_, cell)| cell.clone())
                            .collect()
                    })
                    .collect()
            };
            let (mut features, mut labels) =
                (part(&|place| place < 3), part(&|place| place == 0 || place > 2));
            features.dedup();
            // A last row with only its identifier would be a note.
            labels[1..].reverse();
            all.push(vec![("a.csv", saved(&table))]);
            all.push(vec![("b.csv", saved(&labels)), ("a.csv", saved(&features))]);
            if features.len() == table.len() {
                all.push(vec![
                    ("x.csv", csv(&part(&|place| (1..3).contains(&place)), b',')),
                    ("y.csv", csv(&part(&|place| place > 2), b',')),
                ]);
            }
        }
        let attributes: String =
            self.names.iter().map(|name| format!("@attribute '{name}' {{0,1}}\n")).collect();
        let row = |(x, truths): &([f64; 2], Vec<bool>)| {
            [strings(truths.iter().map(|&truth| u8::from(truth))), strings(x)].concat().join(",")
        };
        let rows: String = self.rows.iter().map(|own| row(own) + ", {2}\n").collect();
        let arff = format!(
            "@relation 'r: -C {}'\n{attributes}@attribute width real [-1000,1000]\n@attribute depth numeric {{0.5}}\n@data\n{rows}",
            self.names.len()
        );
        all.push(vec![("a.arff", arff.into())]);
        all
    }

    /// Those in which a label has only its place.
    fn numbered_files(&self) -> Vec<Vec<u8>> {
        let digits = |truths: &[bool], between: &str| {
            strings(truths.iter().map(|&truth| u8::from(truth))).join(between)
        };
        let numbers = |truths: &[bool]| strings((0..truths.len()).filter(|&label| truths[label]));
        let cells: [Writer; 7] = [
            &|truths| format!("[{}]", digits(truths, ", ")),
            &|truths| format!("[{}.]", digits(truths, ". ")),
            &|truths| format!("{{{}}}", digits(truths, ",")),
            &|truths| digits(truths, ""),
            &|truths| numbers(truths).join(","),
            &|truths| format!("[{}]", numbers(truths).join(", ")),
            &|truths| format!("[{}]", numbers(truths).join(" ")),
        ];
        let line = |([width, depth], truths): &([f64; 2], Vec<bool>)| {
            format!(
                "{} qid:3 1:{width} 2:{depth}\n",
                numbers(truths)
                    .iter()
                    .map(|label| format!("{label}.0"))
                    .collect::<Vec<_>>()
                    .join(",")
            )
        };
        let tables =
            cells.map(|cell| csv(&self.table(&["labels"], |truths| vec![cell(truths)]), b','));
        tables.into_iter().chain([self.rows.iter().map(line).collect::<String>().into()]).collect()
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(24) })]
    #[test]
    fn every_shape_and_spelling_reads_back_the_same(data in data(), saving in any::<prop::sample::Index>()) {
        let features: Vec<Vec<f64>> = data.rows.iter().map(|(x, _)| x.to_vec()).collect();
        let sorted = |truths| {
            let mut tags = data.tags(truths);
            tags.sort();
            tags.join("+")
        };
        let tags: Vec<String> = data.rows.iter().map(|(_, truths)| sorted(truths)).collect();
        for files in data.named_files(saving) {
            let files: Vec<(&str, &[u8])> = files.iter().map(|(name, bytes)| (*name, &bytes[..])).collect();
            let shown: Vec<String> = files.iter().map(|(_, bytes)| String::from_utf8_lossy(bytes).chars().take(400).collect()).collect();
            let corpus = corpus(&files).unwrap_or_else(|problem| panic!("{problem} in {shown:?}"));
            assert_eq!((&tags_by_row(&corpus), &features_by_row(&corpus)), (&tags, &features), "{shown:?}");
            assert_eq!(Preview::new(&sheet(&files).unwrap(), &[]).question, None, "{shown:?}");
        }
        for bytes in data.numbered_files() {
            let (shown, corpus) = (String::from_utf8_lossy(&bytes), corpus(&[("a", &bytes)]).unwrap());
            let truths: Vec<Vec<bool>> = corpus.datasets().unwrap().0.labels().iter().map(|set| set.iter().collect()).collect();
            assert!(truths.iter().eq(data.rows.iter().map(|(_, truths)| truths)), "{shown}");
            assert_eq!(features_by_row(&corpus), features, "{shown}");
        }
    }
}
