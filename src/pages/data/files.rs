//! The files that are open.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::{Array, Uint8Array};
use multilabel::corpus::{BENCHMARKS, Benchmark, example_csv};
use multilabel::formats::MAX_FILE_BYTES;
use sha2::{Digest, Sha256};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Cache, File, Response};

use crate::settings::Set;

/// A comment with the address of the originals, then a line for each file as `sha256sum` writes it.
const CHECKSUMS: &str = include_str!("../../../www/benchmarks.sha256");

thread_local! {
    static LAST_ID: Cell<u32> = const { Cell::new(0) };
}

pub struct Files {
    pub id: u32,
    pub list: Vec<File>,
    /// What a link calls them, if anything.
    pub set: Option<Set>,
}

impl PartialEq for Files {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Files {
    fn new(list: Vec<File>, set: Option<Set>) -> Rc<Self> {
        LAST_ID.set(LAST_ID.get() + 1);
        Rc::new(Self { id: LAST_ID.get(), list, set })
    }

    pub fn bytes(&self) -> f64 {
        self.list.iter().map(|file| file.size()).sum()
    }

    /// Copies a visitor's files, since the browser withdraws one that is changed on disk. They replace
    /// those of `kept` with the same names.
    pub async fn copy(chosen: Vec<File>, mut kept: Vec<File>) -> Result<Rc<Self>, String> {
        kept.retain(|old| chosen.iter().all(|new| new.name() != old.name()));
        let bytes: f64 = kept.iter().chain(&chosen).map(|file| file.size()).sum();
        if bytes > MAX_FILE_BYTES as f64 {
            return Err(format!(
                "the files hold {:.0} MB, and the limit is 100 MB",
                (bytes / 1e6).ceil()
            ));
        }
        for file in chosen {
            let content = JsFuture::from(file.array_buffer()).await;
            let copy = content.and_then(|content| file_of(&content, &file.name()));
            kept.push(copy.map_err(|_| {
                format!("{} could not be read; it may be a folder, or have changed", file.name())
            })?);
        }
        let set = benchmark_in(&kept).await.map(Set::Benchmark);
        Ok(Self::new(kept, set))
    }

    pub async fn of_set(set: Set) -> Result<Rc<Self>, String> {
        let mut list = Vec::new();
        match set {
            Set::Example => list.extend(file_of(&example_csv().into(), "photos.csv")),
            Set::Benchmark(benchmark) => {
                for name in benchmark.files() {
                    list.push(fetch_checked(benchmark, &name).await?);
                }
            }
        }
        Ok(Self::new(list, Some(set)))
    }
}

fn file_of(content: &JsValue, name: &str) -> Result<File, JsValue> {
    File::new_with_buffer_source_sequence(&Array::of1(content), name)
}

/// Where the MULAN repository keeps a benchmark's file.
pub fn origin_of(benchmark: &Benchmark, name: &str) -> String {
    let root = CHECKSUMS.lines().next().unwrap_or_default().trim_start_matches("# ");
    format!("{root}/{}/{name}", benchmark.name)
}

/// Done here, since `crypto.subtle` is missing on plain-http addresses.
fn is_original(content: &JsValue, name: &str) -> bool {
    let sum: String = Sha256::digest(Uint8Array::new(content).to_vec())
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect();
    CHECKSUMS.lines().any(|line| line.starts_with(&sum) && line.ends_with(&format!("/{name}")))
}

/// The benchmark that `files` are, byte for byte.
async fn benchmark_in(files: &[File]) -> Option<&'static Benchmark> {
    let has_all = |benchmark: &&Benchmark| {
        benchmark.files().iter().all(|name| files.iter().any(|file| file.name() == *name))
    };
    let benchmark = BENCHMARKS.iter().find(has_all).filter(|_| files.len() == 3)?;
    for file in files {
        is_original(&JsFuture::from(file.array_buffer()).await.ok()?, &file.name()).then_some(())?;
    }
    Some(benchmark)
}

/// From an earlier visit, from beside the site, or else from its origin.
async fn fetch_checked(benchmark: &Benchmark, name: &str) -> Result<File, String> {
    let file = |content: &JsValue| {
        file_of(content, name).map_err(|_| format!("{name} does not fit in memory"))
    };
    if let Some(content) = recall(name).await.ok().filter(|content| is_original(content, name)) {
        return file(&content);
    }
    let mut failures = Vec::new();
    for (place, url) in [
        ("on this site", format!("data/{}/{name}", benchmark.name)),
        ("at its origin", origin_of(benchmark, name)),
    ] {
        let failure = match fetch(&url).await {
            Ok(Ok(content)) if is_original(&content, name) => {
                // Without room to keep it, it is fetched again next time.
                let _ = keep(name, &content).await;
                return file(&content);
            }
            Ok(Ok(_)) => "has the wrong checksum".into(),
            Ok(Err(status)) => format!("gives HTTP {status}"),
            Err(_) => "is out of reach".into(),
        };
        failures.push(format!("{failure} {place}"));
    }
    Err(format!("{name} {}", failures.join(", and ")))
}

/// The body, or the status of a refusal.
async fn fetch(url: &str) -> Result<Result<JsValue, u16>, JsValue> {
    let response: Response =
        JsFuture::from(crate::browser::window().ok_or("no window")?.fetch_with_str(url))
            .await?
            .unchecked_into();
    Ok(if response.ok() {
        Ok(JsFuture::from(response.array_buffer()?).await?)
    } else {
        Err(response.status())
    })
}

/// It outlasts releases, so that a benchmark that was fetched once works offline.
async fn store() -> Result<Cache, JsValue> {
    let window =
        crate::browser::window().filter(|window| window.is_secure_context()).ok_or("no caches")?;
    Ok(JsFuture::from(window.caches()?.open("multi-label-lab benchmarks")).await?.unchecked_into())
}

async fn recall(name: &str) -> Result<JsValue, JsValue> {
    let response: Response =
        JsFuture::from(store().await?.match_with_str(name)).await?.dyn_into()?;
    JsFuture::from(response.array_buffer()?).await
}

async fn keep(name: &str, content: &JsValue) -> Result<JsValue, JsValue> {
    let response = Response::new_with_opt_buffer_source(Some(content.unchecked_ref()))?;
    JsFuture::from(store().await?.put_with_str(name, &response)).await
}
