//! From a class list to sheets, a key and a question bank. The list stays in this tab.

use exercises::{Class, KINDS, Kind, question_bank};
use web_sys::{HtmlInputElement, HtmlTextAreaElement};

use super::sheet::sheet;
use super::{Assignment, CLASS};
use crate::browser::site_address;
use crate::export::{csv_line, digits_field, download, download_csv, text_field};
use crate::frame::print;
use crate::pages::prelude::*;
use crate::settings::history;
use crate::storage::Tab;

const SHEETS: &str = "sheets";
const KEY_FORMAT: &str = "1";
const FORM_KEY: &str = "multi-label-lab.class-1";

#[derive(Default)]
struct Form {
    list: String,
    word: String,
    left_out: Vec<&'static str>,
}

impl Form {
    fn load() -> Self {
        let mut form = Self::default();
        for (name, text) in Tab.pairs(FORM_KEY) {
            match &*name {
                "list" => form.list = text,
                "word" => form.word = text,
                "without" => form.left_out.extend(Kind::named(&text).map(|kind| kind.slug)),
                _ => {}
            }
        }
        form
    }

    fn save(self) {
        let mut pairs = vec![("list".into(), self.list), ("word".into(), self.word)];
        pairs.extend(self.left_out.into_iter().map(|slug| ("without".into(), slug.into())));
        Tab.set_pairs(FORM_KEY, &pairs);
    }
}

/// A line for each answer.
fn key_csv(class: &Class, kinds: &[&Kind], site: &str) -> String {
    // Numbers of students and label sets can start with a zero.
    let exact = |text: &str| {
        digits_field(text).filter(|_| !text.contains('.')).unwrap_or_else(|| text_field(text))
    };
    let mut csv = csv_line(["student", "exercise", "part", "question", "answer", "link", "format"]);
    for name in &class.names {
        let student = class.student(name);
        for kind in kinds {
            let link =
                format!("{site}{}", Assignment::default().for_student(&student).link(kind.slug));
            for (letter, part) in ('a'..).zip(kind.exercise(&student).parts) {
                let cells = [
                    exact(name),
                    kind.slug.into(),
                    letter.into(),
                    text_field(&part.question),
                    exact(&part.key()),
                    text_field(&link),
                    KEY_FORMAT.into(),
                ];
                csv += &(cells.join(",") + "\n");
            }
        }
    }
    csv
}

#[component]
pub fn ClassPage() -> Html {
    let (rerender, address) = (use_force_update(), use_address());
    let form = Form::load();
    let change = Callback::from(move |change: Box<dyn FnOnce(&mut Form)>| {
        let mut form = Form::load();
        change(&mut form);
        form.save();
        rerender.force_update();
    });
    let kinds: Vec<&Kind> =
        KINDS.iter().filter(|kind| !form.left_out.contains(&kind.slug)).collect();
    let online = format!(
        "{}{}",
        site_address(),
        Assignment { kinds: kinds.clone(), ..Assignment::default() }.link("")
    );
    let read = Class::read(&form.list, &form.word);
    let class = read.clone().unwrap_or_default();
    // The sheets have an address of their own, so that Back returns to the list.
    let show_sheets = |are_shown: bool| {
        let list = Assignment::default().link(CLASS);
        let link = address.framing.carry(if are_shown { list.with(SHEETS, "yes") } else { list });
        move |_| history::go_to(&link)
    };
    if address.view.get(SHEETS).is_some() && !class.names.is_empty() {
        return html! {
            <main class="handout" aria-busy="false">
                <div class="paper-tools on-screen">
                    <button type="button" onclick={show_sheets(false)}>{ say!(exercises::back_to_the_list) }</button>
                    <span class="hint spacer">{ say!(exercises::each_student_sheet_starts) }</span>
                    <button type="button" class="primary" onclick={|_| print()}>{ say!(common::print) }</button>
                </div>
                { for class.names.iter().map(|name| sheet(&class, name, &kinds, &online)) }
            </main>
        };
    }
    let checkbox = |kind: &'static Kind| {
        let checked = kinds.contains(&kind);
        let onchange = change.reform(move |_| {
            Box::new(move |form| {
                if checked {
                    form.left_out.push(kind.slug)
                } else {
                    form.left_out.retain(|slug| *slug != kind.slug)
                }
            })
        });
        html! { <label class="check"><input type="checkbox" {checked} {onchange} />{ kind.title.text() }</label> }
    };
    let saving = |save: fn(&Class, &[&Kind]) -> Option<()>| {
        let (class, kinds) = (class.clone(), kinds.clone());
        move |_| save(&class, &kinds).unwrap_or_default()
    };
    let on_list = change.reform(|event: InputEvent| {
        Box::new(move |form| {
            form.list = event.target_unchecked_into::<HtmlTextAreaElement>().value()
        })
    });
    let on_word = change.reform(|event: InputEvent| {
        Box::new(move |form| form.word = event.target_unchecked_into::<HtmlInputElement>().value())
    });
    let disabled = class.names.is_empty() || kinds.is_empty();
    html! {
        <main class="reading" aria-busy="false">
            <p class="hint">
                <a href={Assignment::default().link("").to_string()}>{ say!(exercises::all_exercises) }</a>
            </p>
            <h2>{ say!(exercises::homework_for_a_class) }</h2>
            <p class="banner">{ say!(exercises::site_cannot_keep_answers) }</p>
            <div class="card class-form">
                <label>
                    <b>{ say!(exercises::class_list) }</b>
                    <span class="hint">{ say!(exercises::name_or_number_each) }</span>
                    <textarea rows="7" spellcheck="false" value={form.list.clone()} oninput={on_list} />
                </label>
                <label>
                    <b>{ say!(exercises::secret_word) }</b>
                    <span class="hint">{ say!(exercises::graded_work_changes_everybody) }</span>
                    <input type="text" class="text" autocomplete="off" value={form.word.clone()} oninput={on_word} />
                </label>
                <fieldset>
                    <legend><b>{ say!(common::exercises) }</b></legend>
                    { for KINDS.iter().map(checkbox) }
                </fieldset>
                <div role="status">
                    if let Err(problem) = &read {
                        <p class="banner error">{ problem }</p>
                    } else {
                        <p>
                            { say!(exercises::students_exercises_each, students = class.names.len(), exercises = kinds.len()) }
                        </p>
                        if let Some(first) = class.names.first() {
                            <p class="hint">
                                { rich!(exercises::first_name_all_line, name = markup::isolated(first)) }
                            </p>
                        }
                    }
                </div>
                <div class="card-head on-screen">
                    <button type="button" class="primary" {disabled} onclick={show_sheets(true)}>
                        { say!(exercises::sheets_to_print) }
                    </button>
                    <button
                        type="button"
                        {disabled}
                        onclick={saving(|class, kinds| download_csv(say!(exercises::key), &key_csv(class, kinds, &site_address())))}
                    >
                        { say!(exercises::key_as_csv) }
                    </button>
                    <button
                        type="button"
                        {disabled}
                        onclick={saving(|class, kinds| download("question-bank.xml", &question_bank(class, kinds)))}
                    >
                        { say!(exercises::moodle_question_bank) }
                    </button>
                </div>
                if !class.is_secret() {
                    <p class="hint">
                        { and_space(say!(exercises::practice_one_link_serves)) }
                        <a href={online.clone()}>{ &online }</a>
                    </p>
                }
                <p
                    class="hint"
                >
                    { say!(exercises::moodle_import_bank_as) }
                </p>
            </div>
        </main>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_the_key_names_stay_text_and_sets_keep_their_zeros() {
        let class = Class::read("=cmd|x\n007\nLee, \"Al\"", "").unwrap();
        let csv = key_csv(&class, &[&KINDS[0]], "https://example.org/");
        for start in [
            "'=cmd|x,minimisers,a,",
            "\"=\"\"007\"\"\",minimisers,a,",
            "\"Lee, \"\"Al\"\"\",minimisers,a,",
        ] {
            assert!(csv.lines().any(|line| line.starts_with(start)), "{start} in {csv}");
        }
        assert!(csv.contains("https://example.org/#/exercises/minimisers?student=%3Dcmd%7Cx,1\n"));
        let is_bare_set =
            |cell: &str| cell.len() == 3 && cell.bytes().all(|digit| b"01".contains(&digit));
        assert!(!csv.split(',').any(is_bare_set), "{csv}");
    }
}
