//! Files that are no part of a release, such as other people's data: fetched, checked and kept.

use js_sys::Uint8Array;
use multilabel::corpus::Benchmark;
use sha2::{Digest, Sha256};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Cache, File, Response};

use crate::loading::request;
use crate::widgets::file_of;

/// A line for each file as `sha256sum` writes it, under a comment with the pattern of its address.
const CHECKSUMS: &str = include_str!("../../www/fetched.sha256");

/// Where the original of a set's file is.
pub fn origin_of(set: &str, name: &str) -> String {
    let above = CHECKSUMS.lines().take_while(|line| !line.ends_with(name));
    let pattern = above.filter_map(|line| line.strip_prefix("# ")).last().unwrap_or_default();
    pattern.replace("{set}", set).replace("{file}", name)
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
pub async fn benchmark_in(files: &[File]) -> Option<&'static Benchmark> {
    let has_all = |benchmark: &&Benchmark| {
        let names = benchmark.file_names();
        names.len() == files.len()
            && names.iter().all(|name| files.iter().any(|file| file.name() == *name))
    };
    let benchmark = Benchmark::all().find(has_all)?;
    for file in files {
        is_original(&JsFuture::from(file.array_buffer()).await.ok()?, &file.name()).then_some(())?;
    }
    Some(benchmark)
}

/// From an earlier visit, from beside the site, or else from its origin.
pub async fn fetch_benchmark(benchmark: &Benchmark) -> Result<Vec<File>, String> {
    let (mut files, mut places_without) = (Vec::new(), 0);
    for name in benchmark.file_names() {
        let here = (say!(common::on_this_site), format!("data/{}/{name}", benchmark.name));
        // A site that lacks one of a set's files is not asked for the others.
        let places = [here].into_iter().chain(origin(benchmark.name, &name)).skip(places_without);
        let Fetched { content, failed_places } = fetch_checked(&name, places).await?;
        places_without += failed_places;
        files.push(file_of(&content, &name).map_err(|_| say!(own_files::name_does_not_fit, name))?);
    }
    Ok(files)
}

/// Where a file may be, in words and as an address.
pub type Place = (&'static str, String);

/// None in somebody else's lesson, which must make no request to another site.
pub fn origin(set: &str, name: &str) -> Option<Place> {
    crate::browser::find("[data-foreign]")
        .is_none()
        .then(|| (say!(own_files::at_its_origin), origin_of(set, name)))
}

pub struct Fetched {
    pub content: JsValue,
    /// How many were tried in vain.
    failed_places: usize,
}

/// The first copy that has the right checksum.
pub async fn fetch_checked(
    name: &str,
    places: impl IntoIterator<Item = Place>,
) -> Result<Fetched, String> {
    if let Some(content) = recall(name).await.ok().filter(|content| is_original(content, name)) {
        return Ok(Fetched { content, failed_places: 0 });
    }
    let mut failures = Vec::new();
    for (place, url) in places {
        let failure = match request(&url).await {
            Ok(Ok(content)) if is_original(&content, name) => {
                // Without room to keep it, it is fetched again next time.
                let _ = keep(name, &content).await;
                return Ok(Fetched { content, failed_places: failures.len() });
            }
            Ok(Ok(_)) => say!(own_files::wrong_checksum_place, place),
            Ok(Err(status)) => say!(own_files::gives_http_status_place, status, place),
            Err(_) => say!(own_files::out_reach_place, place),
        };
        failures.push(failure);
    }
    Err(match &failures[..] {
        [] => say!(own_files::name_not_site, name),
        [only] => say!(own_files::file_failed, name, failure = only),
        [first, second, ..] => say!(own_files::name_first_and_second, name, first, second),
    })
}

/// The newest copy of a file beside the site, or the latest that was seen if the site is out of reach.
pub async fn fetch_or_recall(path: &str) -> Result<JsValue, JsValue> {
    // Under its own address, the service worker would take it for a file of the release.
    let name = format!("kept/{path}");
    match request(path).await {
        Ok(Ok(content)) => {
            let _ = keep(&name, &content).await;
            Ok(content)
        }
        Ok(Err(status)) => Err(format!("{path}: HTTP {status}").into()),
        Err(cause) => recall(&name).await.or(Err(cause)),
    }
}

/// It outlasts releases, so that a file that was fetched once works offline.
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
