//! What the browser keeps for us: text by key. A key ends in its format's version, or has it before a further name.

use std::cell::RefCell;

use gloo_events::{EventListener, EventListenerOptions};
use web_sys::Storage;

use crate::browser::window;

pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    /// False if it is full or forbidden. The old text then stays.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Private windows and frames may have none.
impl Store for Option<Storage> {
    fn get(&self, key: &str) -> Option<String> {
        self.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.as_ref().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn remove(&self, key: &str) {
        self.as_ref().inspect(|storage| drop(storage.remove_item(key)));
    }

    fn keys(&self) -> Vec<String> {
        (0..).map_while(|index| self.as_ref()?.key(index).ok()?).collect()
    }
}

/// It outlasts the tab, and all tabs share it.
pub fn local() -> Option<Storage> {
    window()?.local_storage().ok()?
}

fn session() -> Option<Storage> {
    window()?.session_storage().ok()?
}

/// For as long as this is kept, the browser asks before it closes or reloads the tab.
pub fn ask_before_leaving() -> Option<EventListener> {
    let options = EventListenerOptions::enable_prevent_default();
    Some(EventListener::new_with_options(&*window()?, "beforeunload", options, |event| {
        event.prevent_default()
    }))
}

/// It outlasts a reload but not the tab, so the next person at a shared computer finds nothing. It never refuses.
pub struct Tab;

/// What session storage had no room for.
struct InMemory {
    key: String,
    text: String,
    _question: Option<EventListener>,
}

thread_local! {
    static IN_MEMORY: RefCell<Vec<InMemory>> = const { RefCell::new(Vec::new()) };
}

impl Store for Tab {
    fn get(&self, key: &str) -> Option<String> {
        IN_MEMORY
            .with_borrow(|all| Some(all.iter().find(|entry| entry.key == key)?.text.clone()))
            .or_else(|| session().get(key))
    }

    fn set(&self, key: &str, text: &str) -> bool {
        IN_MEMORY.with_borrow_mut(|all| {
            all.retain(|entry| entry.key != key);
            if !session().set(key, text) {
                let _question = ask_before_leaving();
                all.push(InMemory { key: key.into(), text: text.into(), _question });
            }
        });
        true
    }

    fn remove(&self, key: &str) {
        IN_MEMORY.with_borrow_mut(|all| all.retain(|entry| entry.key != key));
        session().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = session().keys();
        IN_MEMORY.with_borrow(|all| {
            keys.retain(|key| all.iter().all(|entry| entry.key != *key));
            keys.extend(all.iter().map(|entry| entry.key.clone()));
        });
        keys
    }
}

impl Tab {
    pub fn pairs(&self, key: &str) -> Vec<(String, String)> {
        form_urlencoded::parse(self.get(key).unwrap_or_default().as_bytes()).into_owned().collect()
    }

    pub fn set_pairs(&self, key: &str, pairs: &[(String, String)]) {
        self.set(
            key,
            &form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish(),
        );
    }
}
