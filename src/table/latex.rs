//! A table as LaTeX's `tabular`, which needs no package.

fn escaped(text: &str) -> String {
    let sign = |sign: char| match sign {
        '&' | '%' | '$' | '#' | '_' | '{' | '}' => format!("\\{sign}"),
        '\\' => "\\textbackslash{}".into(),
        '~' | '^' => format!("\\{sign}{{}}"),
        '<' | '>' => format!("${sign}$"),
        '±' => "$\\pm$".into(),
        '−' => "$-$".into(),
        other => other.into(),
    };
    text.chars().map(sign).collect()
}

/// The first of the `rows` is the head.
pub fn tabular(rows: &[Vec<String>]) -> String {
    let line = |cells: &Vec<String>| {
        cells.iter().map(|cell| escaped(cell)).collect::<Vec<_>>().join(" & ") + " \\\\\n"
    };
    let columns = "l".repeat(rows.first().map_or(0, Vec::len));
    let (head, body): (String, String) =
        (rows.iter().take(1).map(line).collect(), rows.iter().skip(1).map(line).collect());
    format!(
        "\\begin{{tabular}}{{{columns}}}\n\\hline\n{head}\\hline\n{body}\\hline\n\\end{{tabular}}\n"
    )
}

#[test]
fn signs_that_mean_something_to_latex_are_escaped() {
    let rows =
        [["Loss", "a_b"], ["50%", "1 ± 2 (p < 3)"]].map(|cells| cells.map(String::from).into());
    let expected = "\\begin{tabular}{ll}\n\\hline\nLoss & a\\_b \\\\\n\\hline\n50\\% & 1 $\\pm$ 2 (p $<$ 3) \\\\\n\\hline\n\\end{tabular}\n";
    assert_eq!(tabular(&rows), expected);
}
