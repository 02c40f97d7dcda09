//! Fetches the site's program files: the worker, and the [parts](parts) of it and of the page.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::WebAssembly::Module;
use js_sys::{Array, Object, Promise, Reflect, Uint8Array, WebAssembly};
use tasks::BUILD_ID;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise, spawn_local};
use web_sys::Response;
use yew::prelude::*;

use crate::browser::{document, find};

const WORKER: &str = "worker_bg.wasm";

thread_local! {
    /// What has become of each file, or is on its way.
    static FILES: RefCell<Vec<(String, Promise)>> = const { RefCell::new(Vec::new()) };
    /// The promise of each of the page's modules, by number. Linking one again would reset its statics.
    static LINKED: Array = Array::new();
    static READY: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

pub fn describe(error: JsValue) -> String {
    match error.dyn_into::<js_sys::Error>() {
        Ok(error) => error.message().into(),
        Err(other) => other.as_string().unwrap_or_else(|| say!(failures::unknown_error).into()),
    }
}

fn meta(name: &str) -> Option<String> {
    find(&format!("meta[name={name}]"))?.get_attribute("content")
}

fn release() -> Option<String> {
    meta("release").filter(|release| release != "unreleased")
}

/// The address of a file that has no hash in its name.
pub fn versioned(file: &str) -> String {
    format!("{file}?v={}", release().as_deref().unwrap_or(BUILD_ID))
}

/// A development build is in one piece, so there are none.
fn files_of(part: &str) -> Vec<String> {
    meta(part).unwrap_or_default().split_whitespace().map(String::from).collect()
}

#[wasm_bindgen]
extern "C" {
    /// See `www/download.js`.
    #[wasm_bindgen(js_name = labDownload)]
    fn download(address: &str, is_afresh: bool) -> Promise;
    /// See `www/language.js`.
    #[wasm_bindgen(js_namespace = labLanguage, js_name = load)]
    fn load_words(part: &str) -> Promise;
}

/// The body, or the status of a refusal.
pub async fn request(address: &str) -> Result<Result<JsValue, u16>, JsValue> {
    body_of(download(address, false)).await
}

async fn body_of(download: Promise) -> Result<Result<JsValue, u16>, JsValue> {
    let response: Response = JsFuture::from(download).await?.unchecked_into();
    if !response.ok() {
        return Ok(Err(response.status()));
    }
    Ok(Ok(JsFuture::from(response.array_buffer()?).await?))
}

/// Starts at once, and is awaited later. `is_afresh` replaces the browser's own copy, which may have been cut short.
pub fn fetch(
    address: &str,
    is_afresh: bool,
) -> impl Future<Output = Result<JsValue, JsValue>> + use<> {
    let body = body_of(download(address, is_afresh));
    let file = address.split('?').next().unwrap_or_default().to_string();
    async move { body.await?.map_err(|status| format!("{file}: HTTP {status}").into()) }
}

/// Starts to fetch at once, and gives a module. If that fails, it tries once more, afresh.
fn compile_checked(
    address: &str,
    is_whole: fn(&Module) -> bool,
) -> impl Future<Output = Result<Module, JsValue>> + use<> {
    let (first, address) = (fetch(address, false), address.to_string());
    let module_in = move |bytes: Result<JsValue, JsValue>| async move {
        let module =
            JsFuture::from(WebAssembly::compile(&bytes?)).await.map(Module::unchecked_from_js);
        module
            .ok()
            .filter(is_whole)
            .ok_or_else(|| JsValue::from(say!(failures::a_file_came_damaged)))
    };
    async move {
        match module_in(first.await).await {
            Err(_) => module_in(fetch(&address, true).await).await,
            whole => whole,
        }
    }
}

fn script_in(core: &Module) -> Option<JsValue> {
    Module::custom_sections(core, parts::SCRIPT_SECTION).iter().next()
}

/// The worker's core and its JavaScript, which is a file of its own only in a development build.
pub async fn worker_program() -> Result<(Module, JsValue), JsValue> {
    let is_whole = |core: &Module| release().is_none() || script_in(core).is_some();
    let compile = || {
        let core = compile_checked(&versioned(WORKER), is_whole);
        async move { core.await.map(JsValue::from) }
    };
    let core: Module = once(WORKER, compile).await?.unchecked_into();
    let script = match script_in(&core) {
        Some(script) => script,
        None => fetch(&versioned("worker.js"), false).await?,
    };
    Ok((core, script))
}

fn all(promises: impl Iterator<Item = Promise>) -> impl Future<Output = Result<Array, JsValue>> {
    let settled = JsFuture::from(Promise::all(&promises.collect::<Array>()));
    async move { settled.await.map(JsCast::unchecked_into) }
}

/// Does the work for a file only the first time, unless it has failed.
fn once<Work>(file: &str, start: impl FnOnce() -> Work) -> JsFuture
where
    Work: Future<Output = Result<JsValue, JsValue>> + 'static,
{
    FILES.with_borrow_mut(|files| {
        if let Some((_, outcome)) = files.iter().find(|(known, _)| known == file) {
            return outcome.clone().into();
        }
        let (work, own) = (start(), file.to_string());
        let outcome = future_to_promise(async move { work.await.inspect_err(|_| forget(&own)) });
        files.push((file.into(), outcome.clone()));
        outcome.into()
    })
}

fn forget(file: &str) {
    FILES.with_borrow_mut(|files| files.retain(|(known, _)| known != file));
}

/// After a worker has failed to start, the next try fetches it again.
pub fn forget_worker() {
    forget(WORKER);
}

/// Compiled modules of a program's parts, each with its number. Several files may have a copy of one module.
pub type Modules = Vec<(u16, JsValue)>;

/// Starts to fetch a file of parts at once.
fn modules_in(file: &str) -> impl Future<Output = Result<Modules, JsValue>> + use<> {
    let compiled = once(file, || {
        let bundle = compile_checked(file, |file| {
            Module::custom_sections(file, parts::END_SECTION).length() > 0
        });
        async move {
            let bundle = bundle.await?;
            let sections = Module::custom_sections(&bundle, parts::MODULE_SECTION);
            let modules = all(sections.iter().map(|bytes| WebAssembly::compile(&bytes))).await?;
            let numbers = Module::custom_sections(&bundle, parts::END_SECTION).get(0);
            Ok(Array::of2(&modules, &numbers).into())
        }
    });
    async move {
        let both: Array = compiled.await?.unchecked_into();
        let numbers = Uint8Array::new(&both.get(1)).to_vec();
        let numbers = numbers.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair));
        Ok(numbers.zip(both.get(0).unchecked_into::<Array>()).collect())
    }
}

/// Starts to fetch all files of a part at once.
pub fn modules_of(part: &str) -> impl Future<Output = Result<Modules, String>> + use<> {
    let compiling: Vec<_> = files_of(part).iter().map(|file| modules_in(file)).collect();
    async move {
        let mut modules = Vec::new();
        for file in compiling {
            modules.extend(file.await.map_err(describe)?);
        }
        Ok(modules)
    }
}

/// Links to the page those that it does not have yet.
async fn link(modules: Modules) -> Result<(), JsValue> {
    let imports = Object::new();
    Reflect::set(&imports, &parts::CORE.into(), &wasm_bindgen::exports())?;
    let start = |(number, module): (u16, JsValue)| {
        LINKED.with(|linked| {
            if linked.get(number.into()).is_undefined() {
                let instance = WebAssembly::instantiate_module(module.unchecked_ref(), &imports);
                linked.set(number.into(), instance.into());
            }
            linked.get(number.into()).unchecked_into()
        })
    };
    all(modules.into_iter().map(start)).await.map(drop)
}

async fn load(part: &'static str) -> Result<(), String> {
    let words = JsFuture::from(load_words(part));
    link(modules_of(part).await?).await.map_err(describe)?;
    words.await.map_err(describe)?;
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
            message: say!(failures::could_not_loaded_cause, cause),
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
