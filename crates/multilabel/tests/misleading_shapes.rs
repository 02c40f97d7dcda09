//! Tables that are easily misread. Each is read rightly, or else asked about.

use multilabel::corpus::{Choices, Corpus, LabelledRows, Preview, Refusal};
use multilabel::formats::{Answer, File, Handling, Reading, Role, Sheet};

use crate::reading::*;

#[test]
fn codes_that_were_not_split_are_doubted_also_if_some_rows_have_none() {
    let line = |row: usize| format!("{row}.5,{}\n", ["WS", "W", "", "SB"][row % 4]);
    let text = "price,tags\n".to_string() + &(0..20).map(line).collect::<String>();
    assert!(read_by(&text, &Reading::default()).unwrap_err().contains("no line has more than one"));
}

/// The tags of each row, once the one question that the file raises has this answer.
fn answered(text: &str, is_taken: fn(&Answer) -> bool) -> Vec<String> {
    let mut reading = Reading::default();
    let sheet = Sheet::read(&[File { name: "a", bytes: text.as_bytes() }]).unwrap();
    let Err(Refusal::Doubt(question)) = LabelledRows::read(sheet.into(), &reading.choices) else {
        panic!("nothing is asked");
    };
    let answer = question.answers.iter().find(|answer| is_taken(answer)).unwrap();
    reading.choices.answers.insert(question.text.clone(), answer.clone());
    tags_by_row(&read_by(text, &reading).unwrap())
}

#[test]
fn tags_that_are_joined_in_several_ways_can_be_split_by_one_answer() {
    let cells = [
        ("sea, sun", "sea+sun"),
        ("R&D, sea, c++", "R&D+c+++sea"),
        ("sea & sun", "sea+sun"),
        ("sun and R&D", "R&D+sun"),
        ("R&D + sea + fog", "R&D+fog+sea"),
        ("sea + sun", "sea+sun"),
        ("sun", "sun"),
    ];
    let line = |row: usize| format!("{row}.5;{}\n", cells[row].0);
    let text = "size;tags\n".to_string() + &(0..cells.len()).map(line).collect::<String>();
    assert_eq!(answered(&text, |answer| *answer == Answer::SplitThem), cells.map(|cell| cell.1));
}

/// Twelve sites with an oak each. Every other one has an ash too, on a line of its own.
fn merged_cells(more_names: &str, [of_oak, of_ash]: [&str; 2]) -> String {
    let item = |row: usize| {
        let further =
            if row.is_multiple_of(2) { format!(",,ash{of_ash}\n") } else { String::new() };
        format!("P{row},{row}.5,oak{of_oak}\n{further}")
    };
    format!("site,height,label{more_names}\n") + &(0..12).map(item).collect::<String>()
}

#[test]
fn lines_under_merged_cells_are_one_item_and_what_is_of_a_line_is_no_feature() {
    for (names, cells) in [("", ["", ""]), (",girth", [",3", ",7"])] {
        let read = read_by(&merged_cells(names, cells), &Reading::default()).unwrap();
        assert_eq!(tags_by_row(&read), ["ash+oak", "oak"].repeat(6));
        assert_eq!(features_by_row(&read)[3], [3.5]);
    }
}

#[test]
fn lines_under_merged_cells_can_be_joined_by_one_answer_though_they_have_cells_of_their_own() {
    let text = merged_cells(",cause", [",wind", ",frost"]).replace("label", "tree");
    let sheet = || sheet(&[("a", text.as_bytes())]).unwrap().into();
    let mut choices = Choices::with_roles(&[("tree", Role::Tags), ("cause", Role::Category)]);
    let Err(Refusal::Doubt(question)) = LabelledRows::read(sheet(), &choices) else {
        panic!("nothing is asked")
    };
    choices.answers =
        answering_with(*question, "No, lines with the same “site” are one item").answers;
    assert_eq!(
        tags_by_row(&Corpus::with_choices(sheet(), &choices).unwrap()),
        ["ash+oak", "oak"].repeat(6)
    );
}

#[test]
fn a_yes_or_no_beside_a_tag_is_not_taken_for_its_verdict_unasked() {
    let merged = merged_cells(",felled", [",no", ",yes"]);
    let item = |row: usize| {
        format!("P{row},{row}.5,oak,no\n")
            + &format!("P{row},{row}.5,ash,yes\n").repeat(1 - row % 2)
    };
    let repeated =
        "site,height,label,felled\n".to_string() + &(0..12).map(item).collect::<String>();
    for text in [merged, repeated] {
        assert_eq!(
            answered(&text, |answer| *answer == Answer::LeaveOut),
            ["ash+oak", "oak"].repeat(6)
        );
    }
}

#[test]
fn a_word_for_yes_or_no_after_a_tag_says_whether_it_applies() {
    for [yes, no] in
        [[": present", ": absent"], ["=1", "=0"], [" (yes)", " (no)"], [" - Y", " - N"]]
    {
        let cell = |row: usize| {
            let said =
                |(bit, name)| format!("{name}{}", if row >> bit & 1 == 1 { yes } else { no });
            ["sea", "sun", "wet sand"]
                .into_iter()
                .enumerate()
                .map(said)
                .collect::<Vec<_>>()
                .join("; ")
        };
        let lines = (0..24).map(|row| format!("{row}.5,{}\n", cell(row)));
        let text = "size,seen\n".to_string() + &lines.collect::<String>();
        let expected = [
            "",
            "sea",
            "sun",
            "sea+sun",
            "wet sand",
            "sea+wet sand",
            "sun+wet sand",
            "sea+sun+wet sand",
        ];
        assert_eq!(
            tags_by_row(&read_by(&text, &Reading::default()).unwrap()),
            expected.repeat(3),
            "{yes}"
        );
    }
}

#[test]
fn a_third_word_after_a_tag_is_asked_about_and_then_leaves_the_label_unknown() {
    let cells = ["sea: yes; sun: yes", "sea: no; sun: no", "sea: perhaps; sun: yes"];
    let lines = (0..12).map(|row| format!("{row}.5,{}\n", cells[row % 3]));
    let text = "size,tags\n".to_string() + &lines.collect::<String>();
    let files = [("a", &*text)];
    let choices = answering_with(asked(&files), "Yes");
    let sheet = sheet(&[("a", text.as_bytes())]).unwrap();
    let read = LabelledRows::read(sheet.into(), &choices).unwrap();
    let labels = read.labels;
    assert_eq!(labels.names, ["sea", "sun"]);
    let first = |sets: &[multilabel::LabelSet]| {
        sets[..3].iter().map(|set| set.relevant().collect()).collect::<Vec<Vec<_>>>()
    };
    assert_eq!(first(&labels.relevant), [vec![0, 1], vec![], vec![1]]);
    assert_eq!(first(&labels.known), [vec![0, 1], vec![0, 1], vec![1]]);
}

#[test]
fn the_parts_of_dates_are_not_taken_for_tags() {
    let day = |row: usize| format!("{:02}/{:02}/2023", 1 + row % 7, 1 + row % 5);
    let line =
        |row: usize| format!("{row}.5,{}\n", if row % 3 == 1 { day(row) } else { String::new() });
    let text = "weight,rash\n".to_string() + &(0..90).map(line).collect::<String>();
    assert!(problem(text).contains("no column looks like a label"));
}

#[test]
fn a_column_that_counts_up_from_any_number_is_no_feature() {
    let line =
        |row: usize| format!("{},{}.5,{},{}\n", 1000 + row, row * 7 % 30, row % 2, row / 2 % 2);
    let text = "resp,weight,sea,sun\n".to_string() + &(0..30).map(line).collect::<String>();
    assert_eq!(features_by_row(&unasked(&[("a", &text)]))[1], [7.5]);
}

/// Thirty rows of a first cell and some of three tags, with `gap` between them. Each row's tags come second.
fn chinese_table(first_cell: impl Fn(usize) -> String, gap: &str) -> (String, Vec<String>) {
    let tags = |row: usize| {
        let all = ["发票", "物流", "破损"].into_iter().enumerate();
        all.filter(|(bit, _)| (7 - row % 7) >> bit & 1 == 1).map(|(_, tag)| tag).collect::<Vec<_>>()
    };
    let line = |row| format!("{},{}\n", first_cell(row), tags(row).join(gap));
    ((0..30).map(line).collect(), (0..30).map(|row| tags(row).join("+")).collect())
}

#[test]
fn a_chinese_message_in_the_first_row_is_no_header() {
    let (text, tags) =
        chinese_table(|row| format!("客服，第{row}单的快递太慢了，盒子也坏了"), "、");
    assert_eq!(tags_by_row(&unasked(&[("a", &text)])), tags);
}

#[test]
fn the_clauses_of_chinese_messages_give_way_to_a_column_of_tags() {
    let message = |row: usize| {
        let clauses =
            [["你好", "客服"][row % 2], ["快递太慢了", "我的盒子坏了", "请给我开发票"][row % 3]];
        clauses[usize::from(row % 5 == 4)..].join("，")
    };
    let (rows, tags) = chinese_table(message, "、");
    assert_eq!(tags_by_row(&unasked(&[("a", &format!("留言,问题\n{rows}"))])), tags);
}

#[test]
fn the_sign_between_a_chinese_survey_s_choices_parts_tags() {
    let (rows, tags) = chinese_table(|row| format!("{}.5", 7 * row % 31), "┋");
    assert_eq!(tags_by_row(&unasked(&[("a", &format!("年龄,您遇到过哪些问题\n{rows}"))])), tags);
}

#[test]
fn sentences_beside_a_category_are_not_the_tags_of_three_items() {
    let line = |row: usize| {
        format!("parcel number {row} came late again,{}\n", ["north", "south", "east"][row % 3])
    };
    let text = "said,where\n".to_string() + &(0..30).map(line).collect::<String>();
    let read = read_by(&text, &Reading::default()).map(|corpus| corpus.label_names().len());
    assert!(read.is_err(), "{read:?}");
}

#[test]
fn a_short_text_that_fits_several_encodings_is_read_in_that_of_its_region() {
    let names = |bytes: &[u8], region: &str| {
        let files = vec![Handling { region: Some(region.into()), ..Handling::default() }];
        let sheet =
            Sheet::read_by(&[File { name: "a", bytes }], &Reading { files, ..Reading::default() });
        let columns = Preview::new(&sheet.unwrap(), &[]).columns.into_iter();
        columns.map(|column| column.name).collect::<Vec<_>>()
    };
    let chinese = b"\xce\xef\xc1\xf7,\xb7\xa2\xc6\xb1,\xc6\xc6\xcb\xf0\n0.83,0.41,0.98\n";
    assert_eq!(names(chinese, "cn"), ["物流", "发票", "破损"]);
    let spanish = b"env\xedo;factura;da\xf1o\nNo;S\xed;S\xed\n";
    assert_eq!(names(spanish, "es"), ["envío", "factura", "daño"]);
    for region in ["cn", "es", "", "No.Domain é"] {
        assert_eq!(names("daño,物流\n1,0\n".as_bytes(), region), ["daño", "物流"]);
    }
}
