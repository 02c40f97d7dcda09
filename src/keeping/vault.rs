//! Files in the browser's database. Each is enciphered with a key of its own, which is kept elsewhere. A browser cannot
//! be told to delete anything when a tab closes, but a key that goes with the tab does as well.

use js_sys::{Array, Date, Promise, Uint8Array};
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

use crate::browser::window;

const DATABASE: &str = "multi-label-lab.files-1";
const STORE: &str = "files";
/// So many bytes are ciphered between two turns of the page.
const SLICE: usize = 1 << 21;
/// No tab is thought to need its files for longer.
const DAYS_KEPT: f64 = 7.0;

/// Where a file is, and what opens it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Deposit {
    /// When it was made, in milliseconds, with a random fraction.
    pub record: f64,
    key: [u8; 32],
}

async fn outcome(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let settled = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(settled).await.and_then(|_| request.result())
}

async fn database() -> Result<IdbDatabase, JsValue> {
    let opening =
        window().ok_or("no window")?.indexed_db()?.ok_or("no database")?.open(DATABASE)?;
    let request = opening.clone();
    let create = Closure::<dyn Fn()>::new(move || {
        drop(request.result().and_then(|database| {
            database.unchecked_into::<IdbDatabase>().create_object_store(STORE)
        }))
    });
    opening.set_onupgradeneeded(Some(create.as_ref().unchecked_ref()));
    outcome(&opening).await.map(JsCast::unchecked_into)
}

/// Gives the request's result once its transaction has reached the disk.
async fn ask(
    request: impl FnOnce(&IdbObjectStore) -> Result<IdbRequest, JsValue>,
) -> Result<JsValue, JsValue> {
    let database = database().await?;
    let transaction =
        database.transaction_with_str_and_mode(STORE, IdbTransactionMode::Readwrite)?;
    let request = request(&transaction.object_store(STORE)?)?;
    database.close();
    let finished = Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    });
    JsFuture::from(finished).await.and_then(|_| request.result())
}

/// Enciphering and deciphering are the same.
async fn ciphered(content: &Blob, key: [u8; 32]) -> Result<Blob, JsValue> {
    let (mut stream, slices) = (ChaCha20Rng::from_seed(key), Array::new());
    for start in (0..content.size() as usize).step_by(SLICE) {
        let slice = content.slice_with_f64_and_f64(start as f64, (start + SLICE) as f64)?;
        let mut bytes = Uint8Array::new(&JsFuture::from(slice.array_buffer()).await?).to_vec();
        let mut mask = vec![0; bytes.len()];
        stream.fill_bytes(&mut mask);
        bytes.iter_mut().zip(mask).for_each(|(byte, mask)| *byte ^= mask);
        slices.push(
            &Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(&bytes[..])))?.into(),
        );
    }
    Blob::new_with_blob_sequence(&slices)
}

pub async fn deposit(content: &Blob) -> Result<Deposit, JsValue> {
    let mut key = [0; 32];
    getrandom::fill(&mut key).map_err(|_| "no random numbers")?;
    let (record, sealed) = (Date::now() + js_sys::Math::random(), ciphered(content, key).await?);
    ask(|store| store.put_with_key(&sealed, &record.into())).await.map(|_| Deposit { record, key })
}

pub async fn withdraw(Deposit { record, key }: &Deposit) -> Result<Blob, JsValue> {
    ciphered(&ask(|store| store.get(&(*record).into())).await?.dyn_into()?, *key).await
}

/// Deletes the records that are `spent`, and those too old for any tab to need, unless they are `wanted`.
pub async fn sweep(spent: &[f64], wanted: &[f64]) -> Result<(), JsValue> {
    let oldest = Date::now() - DAYS_KEPT * 86_400_000.0;
    let records: Array = ask(IdbObjectStore::get_all_keys).await?.unchecked_into();
    for record in records.iter().filter_map(|record| record.as_f64()) {
        if !wanted.contains(&record) && (record < oldest || spent.contains(&record)) {
            ask(|store| store.delete(&record.into())).await?;
        }
    }
    Ok(())
}
