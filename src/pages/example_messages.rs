//! The messages that the Text and Decisions pages open on. The real ones are fetched, and our own stand in for them
//! when that fails.

use std::cell::RefCell;

use js_sys::{Array, JSON, Promise, Reflect, Uint8Array};
use tasks::{MESSAGE_FILES, MessageSet};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, future_to_promise, spawn_local};
use web_sys::File;

use super::fetching::{fetch_checked, origin};
use crate::browser::mark_root;
use crate::export::csv_record;
use crate::loading::{describe, fetch, versioned};
use crate::pages::prelude::*;

const FOLDS: u32 = 20;
/// The others are for testing.
const TRAINING_FOLDS: u32 = 14;

thread_local! {
    /// By the set that was asked for. It lasts until a reload, so that all steps of a lesson show one set.
    static OPENED: RefCell<[Option<Rc<ExampleFiles>>; 2]> = RefCell::default();
}

#[derive(PartialEq)]
pub struct ExampleFiles {
    pub set: MessageSet,
    /// Each has one of [`MESSAGE_FILES`] for its name.
    pub files: Vec<File>,
}

/// The training file and the test file of a set, as CSV.
pub async fn csv_files(set: MessageSet) -> Result<[JsValue; 2], String> {
    if set == MessageSet::Sample {
        let [train, test] = ["train", "test"]
            .map(|part| fetch(&versioned(&format!("sample/sample-{part}.csv")), false));
        return Ok([train.await.map_err(describe)?, test.await.map_err(describe)?]);
    }
    let folds = banking_folds().await.map_err(describe)?;
    Ok([folds.slice(0, TRAINING_FOLDS), folds.slice(TRAINING_FOLDS, FOLDS)]
        .map(|folds| csv_of(&folds).into()))
}

/// The site has them as one list, and their origin has a file for each.
async fn banking_folds() -> Result<Array, JsValue> {
    let parse =
        |bytes: JsValue| JSON::parse(&String::from_utf8_lossy(&Uint8Array::new(&bytes).to_vec()));
    if let Ok(all) =
        fetch_checked("folds.json", [(say!(common::on_this_site), versioned("banking/folds.json"))])
            .await
    {
        return Ok(parse(all.content)?.unchecked_into());
    }
    let from_origin = |fold| {
        let name = format!("fold{fold}.json");
        future_to_promise(async move {
            parse(fetch_checked(&name, origin("banking", &name)).await?.content)
        })
    };
    Ok(JsFuture::from(Promise::all(&(0..FOLDS).map(from_origin).collect::<Array>()))
        .await?
        .unchecked_into())
}

fn csv_of(folds: &Array) -> String {
    let line = |message: JsValue| {
        let [text, intents] =
            ["text", "intents"].map(|key| Reflect::get(&message, &key.into()).unwrap_or_default());
        let intents = intents.dyn_into::<Array>().map(|list| list.join(" ").into());
        csv_record([text.as_string().unwrap_or_default(), intents.unwrap_or_default()])
    };
    "text,intents\n".to_string() + &folds.flat(1).iter().map(line).collect::<String>()
}

async fn open(wanted: MessageSet) -> Result<ExampleFiles, String> {
    let (set, contents) = match csv_files(wanted).await {
        Err(_) if wanted == MessageSet::Banking => {
            (MessageSet::Sample, csv_files(MessageSet::Sample).await?)
        }
        contents => (wanted, contents?),
    };
    if wanted == MessageSet::Banking {
        // The lessons then leave out their figures for the real messages.
        mark_root("without-banking", set != wanted);
    }
    let files = contents
        .iter()
        .zip(MESSAGE_FILES)
        .map(|(content, number)| file_of(content, &number.to_string()));
    Ok(ExampleFiles { set, files: files.collect::<Result<_, _>>().map_err(describe)? })
}

/// A set that is wanted, and what has come of it so far.
pub struct Example {
    wanted: Option<MessageSet>,
    pub opened: Option<Rc<ExampleFiles>>,
    /// With the way to try again.
    failure: Option<(String, Callback<()>)>,
}

#[hook]
pub fn use_example(wanted: Option<MessageSet>) -> Example {
    let (outcome, attempt) = (use_state(|| None), use_state(|| 0_u32));
    let opened = wanted.and_then(|set| OPENED.with_borrow(|opened| opened[set as usize].clone()));
    let (request, report) =
        (wanted.filter(|_| opened.is_none()).map(|set| (set, *attempt)), outcome.setter());
    use_effect_with(request, move |&request| {
        let Some((set, _)) = request else { return };
        spawn_local(async move {
            let keep = |files| {
                OPENED.with_borrow_mut(|opened| opened[set as usize] = Some(Rc::new(files)))
            };
            report.set(Some((request, open(set).await.map(keep))));
        });
    });
    let failure = match &*outcome {
        Some((settled, Err(reason))) if *settled == request => {
            Some((reason.clone(), Callback::from(move |()| attempt.set(*attempt + 1))))
        }
        _ => None,
    };
    Example { wanted, opened, failure }
}

impl Example {
    pub fn is_waiting(&self) -> bool {
        self.wanted.is_some() && self.opened.is_none() && self.failure.is_none()
    }

    /// The set that is shown, or else on its way.
    pub fn set(&self) -> Option<MessageSet> {
        self.opened.as_ref().map(|opened| opened.set).or(self.wanted)
    }

    /// Says so if these are not the messages that the link asks for.
    pub fn notice(&self) -> Html {
        match &self.failure {
            Some((reason, retry)) => html! {
                <div class="banner error" role="alert">
                    <p>{ say!(text::messages_could_not_loaded, reason) }</p>
                    <button type="button" onclick={retry.reform(drop)}>{ say!(common::try_again) }</button>
                </div>
            },
            None if self.set() != self.wanted => html! {
                <p class="banner stand-in" role="status">{ say!(text::real_messages_bank_could) }</p>
            },
            None => nothing(),
        }
    }
}

pub fn credit(set: MessageSet) -> Html {
    if set == MessageSet::Sample {
        return say!(text::these_messages_our_own).into();
    }
    rich!(
        text::messages_bank_from_nlu,
        licence = html! { <a href="https://creativecommons.org/licenses/by/4.0/" target="_blank" rel="noreferrer">{ "CC BY 4.0" }</a> },
        changes = html! { <a href={versioned("banking/NOTICE.txt")} target="_blank">{ say!(text::small_changes) }</a> }
    )
}
