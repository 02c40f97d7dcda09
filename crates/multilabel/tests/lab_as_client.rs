//! Compiles the lab's parts outside the crate, where `crate::` reaches only its public items.

#![allow(dead_code, unused_imports, reason = "they are only compiled")]

#[path = "../src/corpus/mod.rs"]
mod corpus;
#[path = "../src/experiments/mod.rs"]
mod experiments;
#[path = "../src/formats/mod.rs"]
mod formats;

use multilabel::*;
