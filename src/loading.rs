//! Fetches the site's program files: the worker, and the [parts](parts) of it and of the page.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{Object, Promise, Reflect, WebAssembly};
use tasks::BUILD_ID;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise, spawn_local};
use web_sys::Response;
use yew::prelude::*;

use crate::browser::{document, find, window};

thread_local! {
    /// The files that are linked to the page or on their way. A second linking would reset their statics.
    static LINKED: RefCell<Vec<(String, Promise)>> = const { RefCell::new(Vec::new()) };
    static READY: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

pub fn describe(error: JsValue) -> String {
    match error.dyn_into::<js_sys::Error>() {
        Ok(error) => error.message().into(),
        Err(other) => other.as_string().unwrap_or_else(|| "unknown error".into()),
    }
}

fn meta(name: &str) -> Option<String> {
    find(&format!("meta[name={name}]"))?.get_attribute("content")
}

/// The address of a file that has no hash in its name.
pub fn versioned(file: &str) -> String {
    let release = meta("release").filter(|release| release != "unreleased");
    format!("{file}?v={}", release.as_deref().unwrap_or(BUILD_ID))
}

/// A development build is in one piece, so there are none.
pub fn files_of(part: &str) -> Vec<String> {
    meta(part).unwrap_or_default().split_whitespace().map(String::from).collect()
}

/// Starts at once, and is awaited later.
pub fn fetch(address: &str) -> impl Future<Output = Result<JsValue, JsValue>> + use<> {
    let request = window().map(|window| JsFuture::from(window.fetch_with_str(address)));
    let file = address.split('?').next().unwrap_or_default().to_string();
    async move {
        let response: Response = request.ok_or("no window")?.await?.unchecked_into();
        if !response.ok() {
            return Err(format!("{file}: HTTP {}", response.status()).into());
        }
        JsFuture::from(response.array_buffer()?).await
    }
}

/// Starts to fetch at once, and gives a module.
pub fn compile(address: &str) -> impl Future<Output = Result<JsValue, JsValue>> + use<> {
    let bytes = fetch(address);
    async move { JsFuture::from(WebAssembly::compile(&bytes.await?)).await }
}

async fn instantiate(module: Result<JsValue, JsValue>) -> Result<JsValue, JsValue> {
    let imports = Object::new();
    Reflect::set(&imports, &parts::CORE.into(), &wasm_bindgen::exports())?;
    JsFuture::from(WebAssembly::instantiate_module(module?.unchecked_ref(), &imports)).await
}

fn link(file: String) -> JsFuture {
    LINKED.with_borrow_mut(|linked| {
        if let Some((_, linking)) = linked.iter().find(|(known, _)| *known == file) {
            return linking.clone().into();
        }
        let (module, failed) = (compile(&file), file.clone());
        let linking = future_to_promise(async move {
            instantiate(module.await).await.inspect_err(|_| {
                LINKED.with_borrow_mut(|linked| linked.retain(|(known, _)| *known != failed));
            })
        });
        linked.push((file, linking.clone()));
        linking.into()
    })
}

async fn load(part: &'static str) -> Result<(), String> {
    for linking in files_of(part).into_iter().map(link).collect::<Vec<_>>() {
        linking.await.map_err(describe)?;
    }
    READY.with_borrow_mut(|ready| ready.push(part));
    Ok(())
}

/// Why a part's function cannot be called yet.
pub enum Absent {
    Loading,
    Failed { message: String, retry: Callback<()> },
}

/// Loads a part of the page, if one is named.
#[hook]
pub fn use_part(part: Option<&'static str>) -> Option<Absent> {
    let (outcome, attempt) = (use_state(|| None), use_state(|| 0_u32));
    let is_absent = |part: &&str| {
        !READY.with_borrow(|ready| ready.contains(part)) && !files_of(part).is_empty()
    };
    let request = part.filter(is_absent).map(|part| (part, *attempt));
    let report = outcome.setter();
    use_effect_with(request, move |&request| {
        // A part that was asked for earlier may settle later, and must not take this one's outcome away.
        let is_wanted = Rc::new(Cell::new(true));
        if let Some((part, _)) = request {
            report.set(None);
            let is_wanted = is_wanted.clone();
            spawn_local(async move {
                let loaded = load(part).await;
                if is_wanted.get() {
                    report.set(Some((request, loaded)));
                }
            });
        }
        move || is_wanted.set(false)
    });
    request.map(|_| match &*outcome {
        Some((settled, Err(cause))) if *settled == request => Absent::Failed {
            message: format!(
                "This could not be loaded ({cause}). Check the connection. If the site has been \
                 updated, reload the page: your settings are in its link."
            ),
            retry: Callback::from(move |()| attempt.set(*attempt + 1)),
        },
        _ => Absent::Loading,
    })
}

/// Adds a part's style sheet to the page, once.
pub fn add_styles(part: &str, styles: &str) -> Option<()> {
    let (id, place) = (format!("{part}-styles"), find("meta[name=page-styles]")?);
    if find(&format!("#{id}")).is_none() {
        let sheet = document()?.create_element("style").ok()?;
        sheet.set_id(&id);
        sheet.set_text_content(Some(styles));
        place.before_with_node_1(&sheet).ok()?;
    }
    Some(())
}
