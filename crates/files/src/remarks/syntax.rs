//! Mistakes against the rules of one format.

use super::mentions::{Heading, Listed, Quoted};

/// What is wrong with the way that a file is written.
#[derive(Clone, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum Syntax {
    #[error(
        "no commas, semicolons or tabs part it into columns, and it is not JSON, ARFF, LIBSVM or fastText"
    )]
    NoDelimiter,
    #[error("{0}")]
    Csv(String),
    #[error("a quotation mark opens a value, and none closes it")]
    OpenQuotation,
    #[error("the rows have {width} cells, but line {line} above it has only one")]
    ShortLineBefore { line: usize, width: usize },
    #[error(
        "expected {width} values, but found {found}. Line {first_line} has {width}; a cell that holds a \
         separator needs quotes"
    )]
    RowWidth { width: usize, found: usize, first_line: u32 },
    #[error("{column} is {cell}, but its first vector has {length} values")]
    VectorLength { column: Heading, cell: Quoted, length: usize },
    #[error("expected @relation, @attribute with a name and a type, or after those @data")]
    ArffHeader,
    #[error("the file ends without @data")]
    ArffWithoutData,
    #[error("it says -C {count}, but there are {attributes} attributes")]
    ArffLabelCount { count: i64, attributes: usize },
    #[error("attribute {0} has a brace among its values")]
    ArffBraceAmongValues(Quoted),
    #[error("attribute {0} must be numeric, string, date, or values in braces")]
    ArffType(Quoted),
    #[error("its column {column} is not in {first_file}")]
    ArffOtherColumn { column: Heading, first_file: String },
    #[error("attribute {column} has another type in {first_file}")]
    ArffOtherType { column: Heading, first_file: String },
    #[error("a sparse row must end with }}")]
    ArffOpenRow,
    #[error("expected {width} values, but found {found}")]
    ArffRowWidth { width: usize, found: usize },
    #[error("a sparse row must hold pairs of an index and a value")]
    ArffEntry,
    #[error("{0} is not the index of an attribute")]
    ArffIndex(Quoted),
    #[error("{column} is {cell}, which is not a date like {pattern}")]
    ArffDate { column: Heading, cell: Quoted, pattern: String },
    #[error("{column} is {cell}, which is not among its declared values")]
    ArffUndeclared { column: Heading, cell: Quoted },
    #[error("there is a brace in place of {0}")]
    ArffBraceAsValue(Heading),
    #[error("a {0} is never closed")]
    ArffOpenQuote(char),
    #[error("not valid XML ({0})")]
    Xml(String),
    #[error("a label has no name")]
    XmlLabelWithoutName,
    #[error("it is not valid JSON from {0} on, so check the commas, quotes and brackets there")]
    Json(Quoted),
    #[error("it is not valid JSON, since it ends before its brackets or quotes are closed")]
    JsonCutShort,
    #[error("a row must be an object with named values or a list, not {0}")]
    JsonRow(Quoted),
    #[error("it holds several tables ({0}); say which has a row for each item")]
    JsonTables(Listed),
    #[error("it has no rows under {0}")]
    JsonPath(Quoted),
    #[error("a row must list {0} values")]
    JsonRowWidth(usize),
    #[error("{column} has {found} values, and the first column {length}")]
    JsonColumnLength { column: Quoted, found: usize, length: usize },
    #[error("{0} is not the number of a label or a feature")]
    LibsvmIndex(Quoted),
    #[error("{0} is not a feature such as 3:0.5")]
    LibsvmFeature(Quoted),
    #[error("the first line allows {0} labels, but there are more")]
    LibsvmMoreLabels(usize),
    #[error("the first line allows {0} features, but there are more")]
    LibsvmMoreFeatures(usize),
    #[error("it counts {declared} rows, but {found} follow")]
    LibsvmRowCount { declared: usize, found: usize },
    #[error("one file has more labels or features than another's first line allows")]
    LibsvmOtherCounts,
    #[error("it cannot be read as a workbook; it may be damaged, or have a password")]
    Workbook,
    #[error("the cells cannot be read ({0})")]
    WorkbookCells(String),
}

/// What is wrong with one of NumPy's arrays. The message has the array for its subject.
#[derive(Clone, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum ArrayProblem {
    #[error(
        "is a pickled array of Python objects, and opening that could run code. Save numbers with \
         np.save(\"scores.npy\", np.array(list(scores), dtype=float)), and names as np.array(names, dtype=str)"
    )]
    Pickled,
    #[error(
        "is not a plain array of numbers. Save it with pd.DataFrame(array).to_csv(\"scores.csv\")"
    )]
    Structured,
    #[error(
        "does not hold real numbers. Save it with np.save(\"scores.npy\", scores.astype(float))"
    )]
    NotReal,
    #[error("is damaged or cut short ({0})")]
    Damaged(String),
    #[error("is empty")]
    Empty,
    #[error("is too large: {0}")]
    TooLarge(#[from] Limit),
    #[error("has the shape {0:?}, but must be rows by labels")]
    Shape(Vec<usize>),
}

/// A limit that the files go beyond.
#[derive(Clone, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum Limit {
    #[error("the files hold more than 100 MB, which is the limit")]
    Bytes,
    #[error("once it is unpacked, the files hold more than 100 MB, which is the limit")]
    UnpackedBytes,
    #[error("written out as a table it holds more than 100 MB, which is the limit")]
    TableBytes,
    #[error("it holds more than 200 MB, which is the limit")]
    ScoreFileBytes,
    #[error("there are more than 20 million scores, which is the limit")]
    Scores,
    #[error("there are more than 200,000 rows, which is the limit")]
    Rows,
    #[error("there are too many columns: the limits are 20,000 features and 1,000 labels")]
    Columns,
    #[error("there are more than 20,000 features, which is the limit")]
    Features,
    #[error("there are more than 1,000 labels, which is the limit")]
    Labels,
    #[error("{0} holds more than 1,000 different tags, which is the limit")]
    Tags(Heading),
    #[error("there are more than 50 million stored values, which is the limit")]
    Values,
}
