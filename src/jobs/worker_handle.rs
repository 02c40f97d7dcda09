//! The page's side of one Web Worker.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Array, Promise, Uint8Array};
use tasks::BUILD_ID;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, ErrorEvent, Event, MessageEvent, Url, Worker, WorkerOptions};
use yew::Callback;

use super::Attachment;
use crate::loading::{Modules, describe, worker_program};

const ENDED: &str = "ended";
const BOOT_SCRIPT: &str = include_str!("../../www/worker-boot.js");

/// The worker's program, fetched and compiled once, so that a restart needs no network.
pub struct WorkerCode {
    script_url: String,
    module: JsValue,
    /// Those of the parts that have been loaded, each once.
    pub parts: Modules,
}

impl WorkerCode {
    /// Only running the script shows that it was cut short, so a second try fetches it afresh.
    pub async fn load() -> Result<Self, String> {
        let load = async {
            let (module, bindings) = worker_program().await?;
            let (module, parts) = (module.into(), Array::of2(&bindings, &BOOT_SCRIPT.into()));
            let options = BlobPropertyBag::new();
            options.set_type("text/javascript");
            let script = Blob::new_with_u8_array_sequence_and_options(&parts, &options)?;
            Ok(Self {
                script_url: Url::create_object_url_with_blob(&script)?,
                module,
                parts: Vec::new(),
            })
        };
        load.await.map_err(describe)
    }
}

impl Drop for WorkerCode {
    fn drop(&mut self) {
        let _ = Url::revoke_object_url(&self.script_url);
    }
}

pub enum WorkerEvent {
    Ready,
    /// For the oldest task that has not been answered.
    Answered(Vec<u8>),
    Broke(String),
}

/// Dropping it ends the worker, and no event comes after that.
pub struct WorkerHandle {
    worker: Worker,
    _listeners: [EventListener; 3],
}

impl WorkerHandle {
    pub fn spawn(code: &WorkerCode, on_event: Callback<WorkerEvent>) -> Result<Self, String> {
        let (name, options) =
            (format!("worker {:x}", getrandom::u64().unwrap_or(0)), WorkerOptions::new());
        options.set_name(&name);
        let worker = Worker::new_with_options(&code.script_url, &options).map_err(describe)?;
        worker.post_message(&code.module).map_err(describe)?;
        let (on_error, on_end, watched) = (on_event.clone(), on_event.clone(), worker.clone());
        let listeners = [
            EventListener::new(&worker, "message", move |event| {
                let event = decode(event.unchecked_ref::<MessageEvent>().data());
                if matches!(event, WorkerEvent::Ready) {
                    spawn_local(announce_end(watched.clone(), name.clone()));
                }
                on_event.emit(event)
            }),
            EventListener::new(&worker, ENDED, move |_| {
                on_end.emit(WorkerEvent::Broke(say!(failures::was_ended_from_outside).into()))
            }),
            EventListener::new_with_options(
                &worker,
                "error",
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    // Otherwise the window would take it for the page's own crash.
                    event.prevent_default();
                    on_error.emit(WorkerEvent::Broke(event.dyn_ref().map_or_else(
                        || say!(failures::it_did_not_start).into(),
                        ErrorEvent::message,
                    )));
                },
            ),
        ];
        Ok(Self { worker, _listeners: listeners })
    }

    pub fn attach(&self, Attachment { id, files }: Attachment) {
        let message: Array =
            [JsValue::from(id)].into_iter().chain(files.iter().map(JsValue::from)).collect();
        self.post(&message);
    }

    pub fn post(&self, message: &JsValue) {
        self.worker.post_message(message).expect("parts, files and bytes can be posted");
    }
}

impl Drop for WorkerHandle {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, while_held: &JsValue) -> Result<Promise, JsValue>;
}

/// A worker that is killed says nothing, but the lock that it holds comes free. Plain-http addresses
/// have no locks.
async fn announce_end(worker: Worker, name: String) {
    if let Ok(request) = request_lock(&name, &Closure::once_into_js(|| ()))
        && JsFuture::from(request).await.is_ok()
        && let Ok(event) = Event::new(ENDED)
    {
        let _ = worker.dispatch_event(&event);
    }
}

fn decode(message: JsValue) -> WorkerEvent {
    match message.as_string() {
        Some(build) if build == BUILD_ID => WorkerEvent::Ready,
        Some(_) => WorkerEvent::Broke(say!(failures::from_another_release_reload).into()),
        None => WorkerEvent::Answered(Uint8Array::new(&message).to_vec()),
    }
}
