//! The kinds of setting: how each is written in a link, and which control edits it.

use multilabel::Ridge;
use multilabel::methods::Method;
use tiny_sort::stable::sort_by_key;

use crate::format::{any_of, decimal, parse_number, with_own_decimal_sign};
use crate::tags::read_names;
use crate::words::Worded;
use crate::words::first_five;

pub trait Codec<T> {
    /// Sets `value` to the nearest thing to `text`, if anything is near. An error says what was
    /// expected.
    fn read(&self, text: &str, value: &mut T) -> Result<(), String>;

    fn write(&self, value: &T) -> String;

    fn control(&self) -> Control {
        Control::None
    }
}

pub enum Control {
    Slider(Slider),
    OneOf(Vec<Offer>),
    SomeOf(Vec<Offer>),
    /// Some of many with short names.
    Toggles(Vec<Offer>),
    Names,
    None,
}

/// A value to choose.
#[derive(Clone, PartialEq)]
pub struct Offer {
    /// Its text in a link.
    pub id: String,
    pub name: String,
    /// The heading over a run of offers.
    pub group: Option<String>,
}

impl Offer {
    pub fn new(id: impl ToString, name: impl ToString) -> Self {
        Self { id: id.to_string(), name: name.to_string(), group: None }
    }

    pub fn number(id: &str) -> Self {
        Self::new(id, with_own_decimal_sign(id.into()))
    }
}

/// Whether its comma could as well part thousands as decimals, as in `1,000`.
pub fn has_ambiguous_comma(text: &str) -> bool {
    text.trim().split_once(',').is_some_and(|(whole, rest)| {
        let whole = whole.trim_start_matches(['+', '-', '−']);
        (1..=3).contains(&whole.len())
            && !whole.starts_with('0')
            && rest.len() == 3
            && rest.bytes().all(|byte| byte.is_ascii_digit())
    })
}

fn number(text: &str) -> Option<f64> {
    // Infinity is written as a number that overflows, so that it is held to the limits like any other.
    let plain = text.replace('−', "-").replace(',', ".").replace("inf", "1e999");
    parse_number(&plain).filter(|_| !has_ambiguous_comma(text))
}

/// Stores `number` within its limits, and says whether it was there already.
fn store_clamped(number: Option<f64>, min: f64, max: f64, store: impl FnOnce(f64)) -> bool {
    // Adding zero turns −0 into 0.
    number
        .inspect(|number| store(number.clamp(min, max) + 0.0))
        .is_some_and(|number| (min..=max).contains(&number))
}

fn expect(is_valid: bool, expected: impl FnOnce() -> String) -> Result<(), String> {
    if is_valid { Ok(()) } else { Err(expected()) }
}

/// A number in a range. A link may give any value in it, also between the slider's steps.
#[derive(Clone, Copy, PartialEq)]
pub struct Slider {
    pub min: f64,
    pub max: f64,
    pub step: f64,
    pub unit: &'static str,
    /// Words spread out under the track.
    pub marks: &'static [words::Message],
    /// If not empty, the values that the slider visits in place of even steps.
    pub stops: &'static [f64],
    /// Whether it has a play button.
    pub sweeps: bool,
}

impl Slider {
    pub const fn new(min: f64, max: f64, step: f64) -> Self {
        Self { min, max, step, unit: "", marks: &[], stops: &[], sweeps: false }
    }

    pub const fn through(stops: &'static [f64]) -> Self {
        Self { stops, ..Self::new(stops[0], stops[stops.len() - 1], 1.0) }
    }

    pub fn show(&self, value: f64) -> String {
        let least = if self.step < 1.0 { 2 } else { 0 };
        let is_enough = |&places: &usize| parse_number(&format!("{value:.places$}")) == Some(value);
        decimal(value, (least..4).find(is_enough).unwrap_or(4)) + self.unit
    }
}

impl Codec<f64> for Slider {
    fn read(&self, text: &str, value: &mut f64) -> Result<(), String> {
        let is_valid = store_clamped(number(text), self.min, self.max, |number| *value = number);
        expect(is_valid, || {
            say!(
                settings::number_from_min_max,
                min = self.min.to_string(),
                max = self.max.to_string()
            )
        })
    }

    fn write(&self, value: &f64) -> String {
        value.to_string()
    }

    fn control(&self) -> Control {
        Control::Slider(*self)
    }
}

impl Codec<usize> for Slider {
    fn read(&self, text: &str, value: &mut usize) -> Result<(), String> {
        let number = number(text);
        let is_in_range =
            store_clamped(number, self.min, self.max, |number| *value = number.round() as usize);
        expect(is_in_range && number == Some(*value as f64), || {
            say!(
                settings::whole_number_from_min,
                min = self.min.to_string(),
                max = self.max.to_string()
            )
        })
    }

    fn write(&self, value: &usize) -> String {
        value.to_string()
    }

    fn control(&self) -> Control {
        Control::Slider(*self)
    }
}

/// Each value with its text in a link and its name on screen.
pub struct Choice<'a, T>(pub &'a [(T, &'static str, &'static str)]);

impl<T: Clone + PartialEq> Codec<T> for Choice<'_, T> {
    fn read(&self, text: &str, value: &mut T) -> Result<(), String> {
        let found = self.0.iter().find(|(_, id, _)| id.eq_ignore_ascii_case(text));
        let ids = || any_of(&self.0.iter().map(|&(_, id, _)| id).collect::<Vec<_>>());
        value.clone_from(&found.ok_or_else(ids)?.0);
        Ok(())
    }

    fn write(&self, value: &T) -> String {
        self.0.iter().find(|(known, ..)| known == value).map_or("", |(_, id, _)| id).into()
    }

    fn control(&self) -> Control {
        Control::OneOf(self.0.iter().map(|&(_, id, name)| Offer::new(id, name)).collect())
    }
}

pub fn by_family() -> Vec<Method> {
    let mut methods: Vec<_> = Method::all().collect();
    sort_by_key(&mut methods, |method| method.about().family);
    methods
}

/// One method, or a list of them.
pub struct Catalogue;

impl Catalogue {
    pub fn options() -> Vec<Offer> {
        let offer = |method: Method, group| Offer {
            group: Some(group),
            ..Offer::new(method, method.words().name())
        };
        let in_family = |method: Method| {
            let family = method.about().family;
            offer(
                method,
                say!(
                    settings::estimates_for_serves,
                    estimates = family.words().estimates(),
                    serves = family.words().serves()
                ),
            )
        };
        let first = first_five();
        let others =
            by_family().into_iter().filter(|method| !first.contains(method)).map(in_family);
        first
            .into_iter()
            .map(|method| offer(method, say!(settings::start_with_these).into()))
            .chain(others)
            .collect()
    }

    fn find(id: &str) -> Option<Method> {
        id.trim().to_ascii_lowercase().parse().ok()
    }

    fn ids() -> String {
        Method::all().map(String::from).collect::<Vec<_>>().join(say!(language::comma))
    }
}

impl Codec<Method> for Catalogue {
    fn read(&self, text: &str, value: &mut Method) -> Result<(), String> {
        *value = Self::find(text)
            .ok_or_else(|| say!(settings::one_of_choices, choices = Self::ids()))?;
        Ok(())
    }

    fn write(&self, value: &Method) -> String {
        value.to_string()
    }

    fn control(&self) -> Control {
        Control::OneOf(Self::options())
    }
}

impl Codec<Vec<Method>> for Catalogue {
    fn read(&self, text: &str, value: &mut Vec<Method>) -> Result<(), String> {
        let listed: Vec<_> =
            text.split(',').filter(|id| !id.trim().is_empty()).map(Self::find).collect();
        if listed.is_empty() || listed.iter().any(Option::is_some) {
            *value = Method::all().filter(|&method| listed.contains(&Some(method))).collect();
        }
        expect(!listed.contains(&None), || say!(settings::a_list_of_choices, choices = Self::ids()))
    }

    fn write(&self, value: &Vec<Method>) -> String {
        value.iter().map(Method::to_string).collect::<Vec<_>>().join(",")
    }

    fn control(&self) -> Control {
        Control::SomeOf(Self::options())
    }
}

pub struct RidgeOrCv;

impl Codec<Ridge> for RidgeOrCv {
    fn read(&self, text: &str, value: &mut Ridge) -> Result<(), String> {
        for ridge in [Ridge::Automatic, Ridge::CrossValidated] {
            if text.eq_ignore_ascii_case(&self.write(&ridge)) {
                *value = ridge;
                return Ok(());
            }
        }
        let is_valid = store_clamped(number(text), Ridge::MIN, Ridge::MAX, |weight| {
            *value = Ridge::Fixed(weight)
        });
        expect(is_valid, || {
            say!(
                settings::auto_cv_or_number,
                min = format!("{:e}", Ridge::MIN),
                max = format!("{:e}", Ridge::MAX)
            )
        })
    }

    fn write(&self, value: &Ridge) -> String {
        match value {
            Ridge::Fixed(weight) => weight.to_string(),
            Ridge::CrossValidated => "cv".into(),
            Ridge::Automatic => "auto".into(),
        }
    }

    fn control(&self) -> Control {
        let fixed = ["0.001", "0.01", "0.1", "1", "10", "100", "1000"].map(Offer::number);
        let tuned = [
            Offer::new("auto", say!(settings::automatic)),
            Offer::new("cv", say!(settings::cross_validated)),
        ];
        Control::OneOf(tuned.into_iter().chain(fixed).collect())
    }
}

/// A value from one of the library's catalogues.
pub struct Listed<T>(pub fn() -> Vec<(T, &'static str, &'static str)>);

impl<T: Clone + PartialEq> Codec<T> for Listed<T> {
    fn read(&self, text: &str, value: &mut T) -> Result<(), String> {
        Choice(&self.0()).read(text, value)
    }

    fn write(&self, value: &T) -> String {
        Choice(&self.0()).write(value)
    }

    fn control(&self) -> Control {
        Choice(&self.0()).control()
    }
}

/// The labels' names as they were typed, with commas between.
pub struct NameList;

impl Codec<String> for NameList {
    fn read(&self, text: &str, value: &mut String) -> Result<(), String> {
        let (names, problem) = read_names(text);
        *value = names.join(",").trim_end_matches(',').into();
        problem.map_or(Ok(()), Err)
    }

    fn write(&self, value: &String) -> String {
        value.clone()
    }

    fn control(&self) -> Control {
        Control::Names
    }
}

pub struct Seed;

impl Codec<u64> for Seed {
    fn read(&self, text: &str, value: &mut u64) -> Result<(), String> {
        *value = text.parse().ok().or_else(|| Some(number(text)?.round() as u64)).unwrap_or(*value);
        expect(text.parse::<u64>().is_ok(), || say!(settings::whole_number_from_0).into())
    }

    fn write(&self, value: &u64) -> String {
        value.to_string()
    }
}

/// `x₁,x₂`
pub struct Position;

impl Codec<[f64; 2]> for Position {
    fn read(&self, text: &str, value: &mut [f64; 2]) -> Result<(), String> {
        let (x1, x2) = text.split_once(',').unwrap_or_default();
        let are_valid = [(x1, 0), (x2, 1)].map(|(text, axis)| {
            store_clamped(number(text.trim()), -1.0, 1.0, |part| value[axis] = part)
        });
        expect(are_valid == [true; 2], || say!(settings::two_numbers_from_1).into())
    }

    fn write(&self, [x1, x2]: &[f64; 2]) -> String {
        format!("{x1},{x2}")
    }
}

pub const YES_OR_NO: Listed<bool> = Listed(|| {
    vec![(false, "no", say!(common::answer_no)), (true, "yes", say!(common::answer_yes))]
});
