//! What can be wrong with a file. Each is a reason, fit to follow a colon.

use multilabel::formats::{ArrayProblem, FileError, Limit, Problem, ScoreProblem, Syntax};

use super::{InWords, tell};

impl InWords for FileError {
    fn in_words(&self) -> String {
        let problem = self.problem.in_words();
        let placed = match (self.line, self.row) {
            (Some(line), Some(row)) => say!(problems::on_line_and_row, line, row, problem),
            (Some(line), None) => say!(problems::on_line, line, problem),
            (None, _) => problem,
        };
        match &self.file {
            Some(file) => say!(problems::in_place, place = file, problem = placed),
            None => placed,
        }
    }
}

impl InWords for Problem {
    fn in_words(&self) -> String {
        match self {
            Self::Limit(own) => own.in_words(),
            Self::Syntax(own) => own.in_words(),
            Self::Scores(own) => own.in_words(),
            Self::Library(own) => own.in_words(),
            Self::InWorksheet(name, problem) => tell!(problems::in_worksheet, name, problem),
            Self::NotAReading(cause) => tell!(problems::not_a_reading, cause),
            Self::LaterReading => say!(problems::later_reading).into(),
            Self::Empty => say!(problems::empty).into(),
            Self::NotText => say!(problems::not_text).into(),
            Self::Damaged(cause) => tell!(problems::damaged, cause),
            Self::Archive => say!(problems::archive).into(),
            Self::ParquetCompression => say!(problems::parquet_compression).into(),
            Self::OnlyXml => say!(problems::only_xml).into(),
            Self::SecondXml => say!(problems::second_xml).into(),
            Self::OtherFormat { first_file } => tell!(problems::other_format, first_file),
            Self::LabelsNotInATable => say!(problems::labels_not_in_a_table).into(),
            Self::NoFileForLabels => say!(problems::no_file_for_labels).into(),
            Self::NoSharedIdentifier { column, features } => {
                tell!(problems::no_shared_identifier, column, features)
            }
            Self::RowCount { rows, features, expected } => {
                tell!(problems::row_count, rows, features, expected)
            }
            Self::LabelledTwice { identifier, line } => {
                tell!(problems::labelled_twice, identifier, line)
            }
            Self::GivenTwice(column) => tell!(problems::given_twice, column),
            Self::NoColumnForLabel(name) => tell!(problems::no_column_for_label, name),
            Self::RepeatedColumn(name) => tell!(problems::repeated_column, name),
            Self::OutOfRange { column, cell } => tell!(problems::out_of_range, column, cell),
            Self::NotANumber { column, cell } => tell!(problems::not_a_number, column, cell),
            Self::NoLabels => say!(problems::no_labels).into(),
            Self::MultiTarget { column, count, values } => {
                tell!(problems::multi_target, column, count, values)
            }
            Self::NotALabel { column, cell } => tell!(problems::not_a_label, column, cell),
            Self::NotTags { column, cell } => tell!(problems::not_tags, cell, column),
            Self::MissingFeatures { missing, extra, is_to_predict } => tell!(
                problems::missing_features,
                count = missing.first.len(),
                missing,
                has_extra = !extra.is_empty(),
                extra,
                is_to_predict
            ),
            Self::BlankFeature(column) => tell!(problems::blank_feature, column),
            Self::OnlyNewValues { column, new, known } => {
                tell!(problems::only_new_values, column, new, known)
            }
        }
    }
}

impl InWords for Syntax {
    fn in_words(&self) -> String {
        match self {
            Self::NoDelimiter => say!(problems::syntax_no_delimiter).into(),
            Self::Csv(cause) => cause.clone(),
            Self::OpenQuotation => say!(problems::syntax_open_quotation).into(),
            Self::ShortLineBefore { line, width } => {
                tell!(problems::syntax_short_line_before, width, line)
            }
            Self::RowWidth { width, found, first_line } => {
                tell!(problems::syntax_row_width, width, found, first_line)
            }
            Self::VectorLength { column, cell, length } => {
                tell!(problems::syntax_vector_length, column, cell, length)
            }
            Self::ArffHeader => say!(problems::syntax_arff_header).into(),
            Self::ArffWithoutData => say!(problems::syntax_arff_without_data).into(),
            Self::ArffLabelCount { count, attributes } => {
                tell!(problems::syntax_arff_label_count, count, attributes)
            }
            Self::ArffBraceAmongValues(name) => {
                tell!(problems::syntax_arff_brace_among_values, name)
            }
            Self::ArffType(name) => tell!(problems::syntax_arff_type, name),
            Self::ArffOtherColumn { column, first_file } => {
                tell!(problems::syntax_arff_other_column, column, first_file)
            }
            Self::ArffOtherType { column, first_file } => {
                tell!(problems::syntax_arff_other_type, column, first_file)
            }
            Self::ArffOpenRow => say!(problems::syntax_arff_open_row).into(),
            Self::ArffRowWidth { width, found } => {
                tell!(problems::syntax_arff_row_width, width, found)
            }
            Self::ArffEntry => say!(problems::syntax_arff_entry).into(),
            Self::ArffIndex(name) => tell!(problems::syntax_arff_index, name),
            Self::ArffDate { column, cell, pattern } => {
                tell!(problems::syntax_arff_date, column, cell, pattern)
            }
            Self::ArffUndeclared { column, cell } => {
                tell!(problems::syntax_arff_undeclared, column, cell)
            }
            Self::ArffBraceAsValue(column) => tell!(problems::syntax_arff_brace_as_value, column),
            Self::ArffOpenQuote(sign) => tell!(problems::syntax_arff_open_quote, sign),
            Self::Xml(cause) => tell!(problems::syntax_xml, cause),
            Self::XmlLabelWithoutName => say!(problems::syntax_xml_label_without_name).into(),
            Self::Json(rest) => tell!(problems::syntax_json, rest),
            Self::JsonCutShort => say!(problems::syntax_json_cut_short).into(),
            Self::JsonRow(name) => tell!(problems::syntax_json_row, name),
            Self::JsonTables(names) => tell!(problems::syntax_json_tables, names),
            Self::JsonPath(name) => tell!(problems::syntax_json_path, name),
            Self::JsonRowWidth(count) => tell!(problems::syntax_json_row_width, count),
            Self::JsonColumnLength { column, found, length } => {
                tell!(problems::syntax_json_column_length, column, found, length)
            }
            Self::LibsvmIndex(name) => tell!(problems::syntax_libsvm_index, name),
            Self::LibsvmFeature(name) => tell!(problems::syntax_libsvm_feature, name),
            Self::LibsvmMoreLabels(count) => tell!(problems::syntax_libsvm_more_labels, count),
            Self::LibsvmMoreFeatures(count) => tell!(problems::syntax_libsvm_more_features, count),
            Self::LibsvmRowCount { declared, found } => {
                tell!(problems::syntax_libsvm_row_count, declared, found)
            }
            Self::LibsvmOtherCounts => say!(problems::syntax_libsvm_other_counts).into(),
            Self::Workbook => say!(problems::syntax_workbook).into(),
            Self::WorkbookCells(cause) => tell!(problems::syntax_workbook_cells, cause),
        }
    }
}

impl InWords for ArrayProblem {
    fn in_words(&self) -> String {
        match self {
            Self::Pickled => say!(problems::array_pickled).into(),
            Self::Structured => say!(problems::array_structured).into(),
            Self::NotReal => say!(problems::array_not_real).into(),
            Self::Damaged(cause) => tell!(problems::array_damaged, cause),
            Self::Empty => say!(problems::array_empty).into(),
            Self::TooLarge(limit) => tell!(problems::array_too_large, limit),
            Self::Shape(shape) => say!(problems::array_shape, shape = format!("{shape:?}")),
        }
    }
}

impl InWords for Limit {
    fn in_words(&self) -> String {
        match self {
            Self::Bytes => say!(problems::limit_bytes).into(),
            Self::UnpackedBytes => say!(problems::limit_unpacked_bytes).into(),
            Self::TableBytes => say!(problems::limit_table_bytes).into(),
            Self::ScoreFileBytes => say!(problems::limit_score_file_bytes).into(),
            Self::Scores => say!(problems::limit_scores).into(),
            Self::Rows => say!(problems::limit_rows).into(),
            Self::Columns => say!(problems::limit_columns).into(),
            Self::Features => say!(problems::limit_features).into(),
            Self::Labels => say!(problems::limit_labels).into(),
            Self::Tags(column) => tell!(problems::limit_tags, column),
            Self::Values => say!(problems::limit_values).into(),
        }
    }
}

impl InWords for ScoreProblem {
    fn in_words(&self) -> String {
        match self {
            Self::Array(problem) => tell!(problems::scores_array, problem),
            Self::NamedArray(name, problem) => tell!(problems::scores_named_array, name, problem),
            Self::PyTorch => say!(problems::scores_py_torch).into(),
            Self::TooManyArrays(count) => tell!(problems::scores_too_many_arrays, count),
            Self::NoTable => say!(problems::scores_no_table).into(),
            Self::SeveralArrays(names, side) => tell!(problems::scores_several_arrays, names, side),
            Self::NotAMark { array, place, value } => {
                tell!(problems::scores_not_a_mark, array, place, value)
            }
            Self::NotALabel(place, value) => tell!(problems::scores_not_a_label, place, value),
            Self::NoScores => say!(problems::scores_no_scores).into(),
            Self::NoItemColumn => say!(problems::scores_no_item_column).into(),
            Self::ManyAnswers => say!(problems::scores_many_answers).into(),
            Self::NoAnswers => say!(problems::scores_no_answers).into(),
            Self::NotAnAnswer(name) => tell!(problems::scores_not_an_answer, name),
            Self::NoPoll(count) => tell!(problems::scores_no_poll, count),
            Self::NoLabels => say!(problems::scores_no_labels).into(),
            Self::ScoredTwice(name) => tell!(problems::scores_scored_twice, name),
            Self::NotScores { column, cell: None } => tell!(problems::scores_nothing, column),
            Self::NotScores { column, cell: Some(cell) } => {
                tell!(problems::scores_not_scores, column, cell)
            }
            Self::ScoreCount { found, expected } => {
                tell!(problems::scores_score_count, found, expected)
            }
            Self::UnnamedScores => say!(problems::scores_unnamed_scores).into(),
            Self::NotANumber(place) => tell!(problems::scores_not_a_number, place),
            Self::Unlisted(place) => tell!(problems::scores_unlisted, place),
            Self::OnlyTopScore => say!(problems::scores_only_top_score).into(),
            Self::NoSharedLabel { own, truth, theirs } => {
                tell!(problems::scores_no_shared_label, own, truth, theirs)
            }
            Self::RepeatedLabel(name) => tell!(problems::scores_repeated_label, name),
            Self::Unscored { first, scores, labels } => {
                let problem = tell!(problems::scores_unscored, scores, labels);
                first.map_or(problem.clone(), |place| tell!(problems::in_place, place, problem))
            }
            Self::UnknownLabels { labels, truth } => {
                tell!(problems::scores_unknown_labels, labels, truth)
            }
            Self::Unordered { truth } => tell!(problems::scores_unordered, truth),
            Self::LabelCount { shape: [rows, scores], truth, labels, are_tags } => {
                tell!(problems::scores_label_count, rows, scores, truth, labels, are_tags)
            }
            Self::RowCount { shape: [found, scores], truth, rows, gap } => {
                let problem = tell!(problems::scores_row_count, found, scores, truth, rows);
                gap.as_ref().map_or(problem.clone(), |(file, line)| {
                    tell!(problems::scores_gap, problem, line, file)
                })
            }
            Self::RepeatedIdentifier { identifier, first, again } => {
                tell!(problems::scores_repeated_identifier, again, identifier, first)
            }
            Self::NoSharedIdentifier { column, example, truth } => {
                tell!(problems::scores_no_shared_identifier, column, example, truth)
            }
            Self::NoFitByPosition { truth } => tell!(problems::scores_no_fit_by_position, truth),
            Self::TooFewRows { needed, found } => {
                tell!(problems::scores_too_few_rows, needed, found)
            }
        }
    }
}
