### What can be wrong with a file. Each follows a colon, and has no full stop.

in_place = { $place }：{ $problem }
on_line_and_row = 第 { $line } 行（第 { $row } 条记录）：{ $problem }
on_line = 第 { $line } 行：{ $problem }
in_worksheet = 在工作表{ $name }中，{ $problem }
not_a_reading = 它不是保存的读取方式（{ $cause }）
later_reading = 此读取方式是由更新的版本保存的
empty = 它是空的
not_text = 它不是文本，请另存为 UTF-8 编码的 CSV
damaged = 它已损坏或不完整（{ $cause }）
archive = 它是压缩包，请先解压，再打开其中的文件
parquet_compression = 无法读取它的数据页所用的压缩方式，请用 Snappy、zstd 或 gzip 保存
only_xml = 没有数据文件，XML 文件只是列出 ARFF 文件的标签名称
second_xml = 只能用一个 XML 文件列出标签名称
other_format = 它与 { $first_file } 的格式不同
labels_not_in_a_table = 只有表格才能存放另一个文件的标签，ARFF 或 LIBSVM 不行
no_file_for_labels = 已经没有需要由它提供标签的文件了
no_shared_identifier = 它的{ $column }中没有一个值出现在 { $features } 中
row_count = 它有 { $rows } 行，而 { $features } 有 { $expected } 行，两者又没有共同的标识符列
labelled_twice = { $identifier }的标签已在第 { $line } 行给出
given_twice = { $column }给出了两次
no_column_for_label = 数据中没有标签{ $name }对应的列
repeated_column = 有两列都叫{ $name }
out_of_range = { $column }的值是{ $cell }，但必须是 ±1e100 以内的数
not_a_number = { $column }的值是{ $cell }，不是数字；请改正它，或把这一列当作类别
no_labels = 没有哪一列像标签；请指明标签在哪些列中，或添加含有标签的文件
multi_target = 目标{ $column }有 { $count } 种取值（{ $values }），所以这是多目标数据；标签只能有两种取值，例如 0 和 1
not_a_label = 标签{ $column }的值是{ $cell }，还需要指明它表示“是”还是“否”
not_tags = 无法从{ $column }的{ $cell }中读出标签
missing_features = 它缺少特征列{ $missing }{ $has_extra ->
        [true] ，却多出了{ $extra }
       *[false] { "" }
    }；请补上{ $count ->
        [1] 这一列
       *[other] 这些列
    }，或者在{ $is_to_predict ->
        [true] 训练时
       *[false] 所有文件中
    }将其排除
blank_feature = 特征列{ $column }在每一行都是空的；请填上内容，或在“检查或修改各列”中排除它
only_new_values = { $column }的取值在训练时都没见过：它的取值是{ $new }，而训练数据中是{ $known }；请统一写法，或在“检查或修改各列”中排除这一列
syntax_no_delimiter = 没有逗号、分号或制表符把它分成列，它也不是 JSON、ARFF、LIBSVM 或 fastText
syntax_open_quotation = 有一个值以引号开头，却没有配对的结束引号
syntax_short_line_before = 各行有 { $width } 个单元格，但上方的第 { $line } 行只有一个
syntax_row_width = 应有 { $width } 个值，实际有 { $found } 个。第 { $first_line } 行有 { $width } 个；含有分隔符的单元格需要加引号
syntax_vector_length = { $column }的值是{ $cell }，但它的第一个向量有 { $length } 个值
syntax_arff_header = 这里应是 @relation、带名称和类型的 @attribute，或位于它们之后的 @data
syntax_arff_without_data = 文件到结尾也没有出现 @data
syntax_arff_label_count = 文件写的是 -C { $count }，但属性有 { $attributes } 个
syntax_arff_brace_among_values = 属性{ $name }的取值中有花括号
syntax_arff_type = 属性{ $name }必须是 numeric、string、date，或写在花括号中的一组取值
syntax_arff_other_column = 它的列{ $column }不在 { $first_file } 中
syntax_arff_other_type = 属性{ $column }在 { $first_file } 中是另一种类型
syntax_arff_open_row = 稀疏行必须以 { "}" } 结尾
syntax_arff_row_width = 应有 { $width } 个值，实际有 { $found } 个
syntax_arff_entry = 稀疏行必须由成对的索引和值组成
syntax_arff_index = { $name }不是任何属性的索引
syntax_arff_date = { $column }的值是{ $cell }，不是形如 { $pattern } 的日期
syntax_arff_undeclared = { $column }的值是{ $cell }，不在它声明的取值之中
syntax_arff_brace_as_value = 本该是{ $column }的位置出现了花括号
syntax_arff_open_quote = 有一个 { $sign } 没有闭合
syntax_xml = 不是有效的 XML（{ $cause }）
syntax_xml_label_without_name = 有一个标签没有名称
syntax_json = 从 { $rest } 起不是有效的 JSON，请检查那里的逗号、引号和括号
syntax_json_cut_short = 它不是有效的 JSON，因为括号或引号还没有闭合，文件就结束了
syntax_json_row = 每一行必须是带有具名值的对象或列表，而不能是 { $name }
syntax_json_tables = 它含有几张表（{ $names }），请指明哪一张是每个条目一行
syntax_json_path = 它在{ $name }下没有数据行
syntax_json_row_width = 每一行必须列出 { $count } 个值
syntax_json_column_length = { $column }有 { $found } 个值，而第一列有 { $length } 个
syntax_libsvm_index = { $name }不是标签或特征的编号
syntax_libsvm_feature = { $name }不是形如 3:0.5 的特征
syntax_libsvm_more_labels = 第一行只允许 { $count } 个标签，实际却更多
syntax_libsvm_more_features = 第一行只允许 { $count } 个特征，实际却更多
syntax_libsvm_row_count = 它声明有 { $declared } 行，后面却有 { $found } 行
syntax_libsvm_other_counts = 一个文件的标签数或特征数超过了另一个文件第一行所允许的数目
syntax_workbook = 无法把它作为工作簿读取，它可能已损坏或设有密码
syntax_workbook_cells = 无法读取单元格（{ $cause }）
array_pickled = 是用 pickle 保存的 Python 对象数组，打开它可能会执行代码。请用 np.save("scores.npy", np.array(list(scores), dtype=float)) 保存数值，名称则存为 np.array(names, dtype=str)
array_structured = 不是普通的数值数组。请这样保存：pd.DataFrame(array).to_csv("scores.csv")
array_not_real = 存放的不是实数。请这样保存：np.save("scores.npy", scores.astype(float))
array_damaged = 已损坏或不完整（{ $cause }）
array_empty = 是空的
array_too_large = 太大了：{ $limit }
array_shape = 的形状是 { $shape }，但必须是行数 × 标签数
limit_bytes = 文件总大小超过了 100 MB 的上限
limit_unpacked_bytes = 解压之后，文件总大小超过了 100 MB 的上限
limit_table_bytes = 展开成表格后，它超过了 100 MB 的上限
limit_score_file_bytes = 它超过了 200 MB 的上限
limit_scores = 分数超过了 2,000 万个的上限
limit_rows = 行数超过了 200,000 的上限
limit_columns = 列太多了：上限是 20,000 个特征和 1,000 个标签
limit_features = 特征超过了 20,000 个的上限
limit_labels = 标签超过了 1,000 个的上限
limit_tags = { $column }中不同的标签超过了 1,000 个的上限
limit_values = 存储的值超过了 5,000 万个的上限
scores_array = 它{ $problem }
scores_named_array = 其中的{ $name }{ $problem }
scores_py_torch = 它是 PyTorch 文件，请这样保存：np.save("scores.npy", scores.detach().float().cpu().numpy())
scores_too_many_arrays = 它含有的数组超过 { $count } 个，请只保存分数和真实标签
scores_no_table = 它没有形状为行数 × 标签数的数组；一维数组不是多标签数据
scores_several_arrays = { $names }都可能是{ $side }，请只保存其中一个
scores_not_a_mark = 在其中的{ $array }里，{ $place }的值是 { $value }，但真实标签必须是 0 或 1，未知时为 NaN
scores_not_a_label = { $place }的值是 { $value }，但真实标签必须是 0 或 1
scores_no_scores = 它没有分数：应是每个标签一列数值，或每行一个由分数组成的列表或映射
scores_no_item_column = 每一行是一个标签的分数，但没有指明哪一列是条目标识
scores_many_answers = 它含有的是每个条目的多个答案，而不是分数
scores_no_answers = 它没有答案：应是每行一个嵌套列表、每个答案一列，或每个答案一行
scores_not_an_answer = { $name }不是标签列表
scores_no_poll = 没有哪一列是一道含 2 至 { $count } 个选项的多选题的勾选结果
scores_no_labels = 没有哪一列像标签（0 和 1、是和否）或标签列表
scores_scored_twice = { $name }在这一行已经有分数了
scores_nothing = { $column }中本该是分数的位置是空的
scores_not_scores = { $column }中本该是分数的位置是{ $cell }
scores_score_count = 这里有 { $found } 个分数，而第一行有 { $expected } 个
scores_unnamed_scores = 有些分数缺少对应标签的名称
scores_not_a_number = { $place }：分数是 NaN、无穷大、缺失值或不是数字
scores_unlisted = { $place }：这一行没有该标签的分数
scores_only_top_score = 它每行只有一个分数；请保存每个标签的分数，例如给 pipeline 设置 top_k=None
scores_no_shared_label = 它的标签（{ $own }）没有一个出现在 { $truth }（{ $theirs }）中
scores_repeated_label = 有两个标签都叫{ $name }
scores_unscored = { $scores } 中没有{ $labels }的分数
scores_unknown_labels = 它含有{ $labels }的分数，而 { $truth } 中没有这样的标签
scores_unordered = 它的各行以不同的顺序列出标签，而 { $truth } 没有列名
scores_label_count = 它有 { $rows } 行，每行 { $scores } 个分数，而 { $truth } 有 { $labels } 个标签{ $are_tags ->
        [true] ；请给各分数注明标签名称
       *[false] { "" }
    }
scores_row_count = 它有 { $found } 行，每行 { $scores } 个分数，而 { $truth } 有 { $rows } 行，又没有标识符说明各行如何对应
scores_gap = { $problem }；{ $file } 的第 { $line } 行可能是空的或全是 NaN
scores_repeated_identifier = { $again }：标识符{ $identifier }已在{ $first }出现过
scores_no_shared_identifier = 它的{ $column }中的值（如{ $example }）没有一个出现在 { $truth } 中
scores_no_fit_by_position = 它与 { $truth } 没有共同的标识符，而按位置配对时，它的分数对任何标签都不比随机猜测好；如果两个文件的行序不同，请给它们加上共同的标识符
scores_too_few_rows = 评估规则需要 { $needed } 行兼有真实标签和分数的数据，现在只有 { $found } 行
