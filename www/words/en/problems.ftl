### What can be wrong with a file. Each follows a colon, and has no full stop.

in_place = { $place }: { $problem }
on_line_and_row = line { $line } (row { $row }): { $problem }
on_line = line { $line }: { $problem }
in_worksheet = in its sheet { $name }, { $problem }
not_a_reading = it is not a saved reading ({ $cause })
later_reading = a later release has saved this reading
empty = it is empty
not_text = it is not text; save it as CSV in UTF-8
damaged = it is damaged or cut short ({ $cause })
archive = it is an archive; unpack it first, and open the files in it
parquet_compression = its pages are packed in a way that cannot be read; save it with Snappy, zstd or gzip
only_xml = there is no data file; an XML file only names the labels of an ARFF file
second_xml = only one XML file can name the labels
other_format = it is not in the same format as { $first_file }
labels_not_in_a_table = only a table can hold the labels of another file, not ARFF or LIBSVM
no_file_for_labels = there is no file left whose labels it could hold
no_shared_identifier = none of its values of { $column } is in { $features }
row_count = it has { $rows } rows and { $features } has { $expected }, and no column of identifiers is in both
labelled_twice = { $identifier } has its labels on line { $line } already
given_twice = { $column } is given twice
no_column_for_label = the data have no column for the label { $name }
repeated_column = two columns are named { $name }
out_of_range = { $column } is { $cell }, but must be a number within ±1e100
not_a_number = { $column } is { $cell }, which is not a number; mend it, or take the column for a category
no_labels = no column looks like a label; say which columns hold the labels, or add the file that has them
multi_target = the target { $column } has { $count } values ({ $values }), so the data are multi-target; a label may have only two, such as 0 and 1
not_a_label = the label { $column } is { $cell }, and you have yet to say whether that means yes or no
not_tags = no tags can be read from { $cell } in { $column }
missing_features = it lacks the { $count ->
        [one] feature column
       *[other] feature columns
    } { $missing }{ $has_extra ->
        [true] , though it has { $extra }
       *[false] { "" }
    }; { $count ->
        [one] add it, or leave it
       *[other] add them, or leave them
    } out of { $is_to_predict ->
        [true] training
       *[false] all files
    }
blank_feature = the feature column { $column } is blank in every row; fill it, or leave it out under “Check or change the columns”
only_new_values = no value of { $column } was seen in training: it has { $new }, and training has { $known }; spell them alike, or leave the column out under “Check or change the columns”
syntax_no_delimiter = no commas, semicolons or tabs part it into columns, and it is not JSON, ARFF, LIBSVM or fastText
syntax_open_quotation = a quotation mark opens a value, and none closes it
syntax_short_line_before = the rows have { $width } cells, but line { $line } above it has only one
syntax_row_width = expected { $width } values, but found { $found }. Line { $first_line } has { $width }; a cell that holds a separator needs quotes
syntax_vector_length = { $column } is { $cell }, but its first vector has { $length } values
syntax_arff_header = expected @relation, @attribute with a name and a type, or after those @data
syntax_arff_without_data = the file ends without @data
syntax_arff_label_count = it says -C { $count }, but there are { $attributes } attributes
syntax_arff_brace_among_values = attribute { $name } has a brace among its values
syntax_arff_type = attribute { $name } must be numeric, string, date, or values in braces
syntax_arff_other_column = its column { $column } is not in { $first_file }
syntax_arff_other_type = attribute { $column } has another type in { $first_file }
syntax_arff_open_row = a sparse row must end with { "}" }
syntax_arff_row_width = expected { $width } values, but found { $found }
syntax_arff_entry = a sparse row must hold pairs of an index and a value
syntax_arff_index = { $name } is not the index of an attribute
syntax_arff_date = { $column } is { $cell }, which is not a date like { $pattern }
syntax_arff_undeclared = { $column } is { $cell }, which is not among its declared values
syntax_arff_brace_as_value = there is a brace in place of { $column }
syntax_arff_open_quote = a { $sign } is never closed
syntax_xml = not valid XML ({ $cause })
syntax_xml_label_without_name = a label has no name
syntax_json = it is not valid JSON from { $rest } on, so check the commas, quotes and brackets there
syntax_json_cut_short = it is not valid JSON, since it ends before its brackets or quotes are closed
syntax_json_row = a row must be an object with named values or a list, not { $name }
syntax_json_tables = it holds several tables ({ $names }); say which has a row for each item
syntax_json_path = it has no rows under { $name }
syntax_json_row_width = a row must list { $count } values
syntax_json_column_length = { $column } has { $found } values, and the first column { $length }
syntax_libsvm_index = { $name } is not the number of a label or a feature
syntax_libsvm_feature = { $name } is not a feature such as 3:0.5
syntax_libsvm_more_labels = the first line allows { $count } labels, but there are more
syntax_libsvm_more_features = the first line allows { $count } features, but there are more
syntax_libsvm_row_count = it counts { $declared } rows, but { $found } follow
syntax_libsvm_other_counts = one file has more labels or features than another's first line allows
syntax_workbook = it cannot be read as a workbook; it may be damaged, or have a password
syntax_workbook_cells = the cells cannot be read ({ $cause })
array_pickled = is a pickled array of Python objects, and opening that could run code. Save numbers with np.save("scores.npy", np.array(list(scores), dtype=float)), and names as np.array(names, dtype=str)
array_structured = is not a plain array of numbers. Save it with pd.DataFrame(array).to_csv("scores.csv")
array_not_real = does not hold real numbers. Save it with np.save("scores.npy", scores.astype(float))
array_damaged = is damaged or cut short ({ $cause })
array_empty = is empty
array_too_large = is too large: { $limit }
array_shape = has the shape { $shape }, but must be rows by labels
limit_bytes = the files hold more than 100 MB, which is the limit
limit_unpacked_bytes = once it is unpacked, the files hold more than 100 MB, which is the limit
limit_table_bytes = written out as a table it holds more than 100 MB, which is the limit
limit_score_file_bytes = it holds more than 200 MB, which is the limit
limit_scores = there are more than 20 million scores, which is the limit
limit_rows = there are more than 200,000 rows, which is the limit
limit_columns = there are too many columns: the limits are 20,000 features and 1,000 labels
limit_features = there are more than 20,000 features, which is the limit
limit_labels = there are more than 1,000 labels, which is the limit
limit_tags = { $column } holds more than 1,000 different tags, which is the limit
limit_values = there are more than 50 million stored values, which is the limit
scores_array = it { $problem }
scores_named_array = its { $name } { $problem }
scores_py_torch = it is a PyTorch file; save it with np.save("scores.npy", scores.detach().float().cpu().numpy())
scores_too_many_arrays = it holds more than { $count } arrays; save only the scores and the true labels
scores_no_table = it has no array of rows by labels; one with a single dimension is not multi-label
scores_several_arrays = any of { $names } could be the { $side }; save only one of them
scores_not_a_mark = in its { $array }, { $place } is { $value }, but a true label must be 0, 1, or NaN if it is unknown
scores_not_a_label = { $place } is { $value }, but a true label must be 0 or 1
scores_no_scores = it has no scores: a column of numbers for each label, or a list or a map of them in each row
scores_no_item_column = each line has one label's score, but no column is said to name the item
scores_many_answers = it holds many answers for each item, and not scores
scores_no_answers = it has no answers: a list of lists in each row, a column for each answer, or a line for each
scores_not_an_answer = { $name } is not a list of tags
scores_no_poll = no column holds the ticks of a question with 2 to { $count } choices
scores_no_labels = no column looks like a label (0 and 1, yes and no) or like a list of tags
scores_scored_twice = { $name } has a score for this row already
scores_nothing = { $column } has nothing in place of scores
scores_not_scores = { $column } has { $cell } in place of scores
scores_score_count = there are { $found } scores, and the first row has { $expected }
scores_unnamed_scores = some scores lack the names of their labels
scores_not_a_number = { $place }: the score is NaN, infinite, missing or not a number
scores_unlisted = { $place }: the row has no score for this label
scores_only_top_score = it has one score for each row; save that of every label, as a pipeline does with top_k=None
scores_no_shared_label = none of its labels ({ $own }) is in { $truth } ({ $theirs })
scores_repeated_label = two labels are named { $name }
scores_unscored = { $scores } has no scores for { $labels }
scores_unknown_labels = it has scores for { $labels }, and { $truth } has no such label
scores_unordered = its rows list their labels in different orders, and { $truth } does not name its columns
scores_label_count = it has { $rows } rows of { $scores } scores, and { $truth } has { $labels } labels{ $are_tags ->
        [true] ; give the scores their labels' names
       *[false] { "" }
    }
scores_row_count = it has { $found } rows of { $scores } scores, { $truth } has { $rows } rows, and no identifier says which go together
scores_gap = { $problem }; line { $line } of { $file } may be empty or all NaN
scores_repeated_identifier = { $again }: the identifier { $identifier } is on { $first } already
scores_no_shared_identifier = none of its values of { $column }, such as { $example }, is in { $truth }
scores_no_fit_by_position = it shares no identifier with { $truth }, and by position its scores fit no label better than chance; if the rows are in different orders, give both files one identifier
scores_too_few_rows = judging a rule takes { $needed } rows with true labels and scores, and there are { $found }
