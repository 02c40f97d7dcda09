//! `site WASM_FOLDER SITE_FOLDER`, from the repository's root. The first holds what cargo built.

mod bundles;
mod imports;
mod languages;
mod page;
mod program;

use std::fs;
use std::path::PathBuf;

use eyre::{Result, bail};

use crate::program::{APP, WORKER};

fn main() -> Result<()> {
    let [_, built, site] = &std::env::args().map(PathBuf::from).collect::<Vec<_>>()[..] else {
        bail!("usage: site WASM_FOLDER SITE_FOLDER");
    };
    fs::create_dir_all(site)?;
    let (app, worker) = rayon::join(|| APP.finish(built, site), || WORKER.finish(built, site));
    let page = page::assemble(&fs::read_to_string("index.html")?, &app?, &worker?, site)?;
    Ok(fs::write(site.join("index.html"), page)?)
}
