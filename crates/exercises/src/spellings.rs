//! The ways of writing a value, listed for a marker that can only compare text.

use multilabel::LabelSet;

use crate::{TOLERANCE, Value, tags};

/// Fractions are listed in lowest terms, and in every other form up to this denominator.
const LARGEST_UNREDUCED: u32 = 100;

/// The plainest comes first. A `*` stands for any further digits.
pub fn all(value: &Value) -> Vec<String> {
    let mut spellings = usual(value);
    let further = match value {
        Value::Number(number) => {
            [decimals(*number), percentages(*number), fractions(*number)].concat()
        }
        Value::Set(set) => [digits(set), names(set)].concat(),
        Value::Counts([a, b, c]) => [";", "; "].map(|gap| format!("{a}{gap}{b}{gap}{c}")).into(),
        Value::YesOrNo(_) | Value::OneOf(..) => Vec::new(),
    };
    for spelling in further {
        if !spellings.contains(&spelling) {
            spellings.push(spelling);
        }
    }
    spellings
}

/// The few that most people use.
pub fn usual(value: &Value) -> Vec<String> {
    match value {
        Value::Number(number) => [3, 2]
            .into_iter()
            .flat_map(|places| point_or_comma(format!("{number:.places$}")))
            .collect(),
        Value::Set(set) => vec![set.to_string(), names(set).swap_remove(0)],
        Value::Counts([a, b, c]) => {
            [" ", ",", ", "].map(|gap| format!("{a}{gap}{b}{gap}{c}")).into()
        }
        Value::YesOrNo(_) | Value::OneOf(..) => vec![value.to_string()],
    }
}

fn point_or_comma(text: String) -> [String; 2] {
    let with_comma = text.replace('.', ",");
    [text, with_comma]
}

/// All that are within the tolerance, with and without the zero before the point.
fn decimals(number: f64) -> Vec<String> {
    let is_near = |other: f64| (other - number).abs() <= TOLERANCE;
    let with_places = |places: usize| {
        let scale = 10_f64.powi(places as i32);
        let steps = ((number - TOLERANCE) * scale).ceil().max(0.0) as u32..;
        steps.map(f64::from).take_while(move |step| is_near(step / scale)).map(move |step| {
            let may_go_on = places == 3 && is_near((step + 1.0) / scale);
            format!("{:.places$}{}", step / scale, if may_go_on { "*" } else { "" })
        })
    };
    let plain: Vec<String> = (0..=3).flat_map(with_places).collect();
    let bare = plain.iter().filter_map(|text| Some(format!(".{}", text.strip_prefix("0.")?)));
    plain.iter().cloned().chain(bare).flat_map(point_or_comma).collect()
}

fn percentages(number: f64) -> Vec<String> {
    let rounded = (0..=2).flat_map(|places| point_or_comma(format!("{:.places$}", 100.0 * number)));
    rounded.flat_map(|text| [format!("{text}%"), format!("{text} %")]).collect()
}

fn fractions(number: f64) -> Vec<String> {
    let above = |below: u32| {
        let exact = number * f64::from(below);
        ((exact - exact.round()).abs() < 1e-9).then(|| exact.round() as u32)
    };
    let Some((top, bottom)) = (1..1000).find_map(|below| Some((above(below)?, below))) else {
        return Vec::new();
    };
    let multiples = (1..=(LARGEST_UNREDUCED / bottom).max(1))
        .map(|factor| format!("{}/{}", factor * top, factor * bottom));
    multiples.chain([format!("{top} / {bottom}")]).collect()
}

fn digits(set: &LabelSet) -> Vec<String> {
    let digits: Vec<String> = set.to_string().chars().map(String::from).collect();
    let joined = ["", " ", ",", ", "].map(|gap| digits.join(gap));
    joined.into_iter().flat_map(|text| [format!("({text})"), text]).collect()
}

fn names(set: &LabelSet) -> Vec<String> {
    let names: Vec<&str> = set.relevant().map(|label| tags()[label]).collect();
    let mut spellings = Vec::new();
    if names.is_empty() {
        spellings.extend([say!(common::no_tags), say!(common::none)].map(String::from));
    } else {
        for order in orders(&names) {
            let and = format!(" {} ", say!(exercises::and));
            spellings.extend([" + ", "+", ", ", ",", " ", &and].map(|gap| order.join(gap)));
            if let [first, second, third] = order[..] {
                spellings.push(format!("{first}, {second}{and}{third}"));
            }
        }
    }
    spellings.push(crate::writing::phrase(set));
    spellings
}

/// The given order comes first.
fn orders<'a>(names: &[&'a str]) -> Vec<Vec<&'a str>> {
    if names.len() < 2 {
        return vec![names.into()];
    }
    let starting_with = |first: usize| {
        let others = [&names[..first], &names[first + 1..]].concat();
        orders(&others).into_iter().map(move |rest| [vec![names[first]], rest].concat())
    };
    (0..names.len()).flat_map(starting_with).collect()
}
