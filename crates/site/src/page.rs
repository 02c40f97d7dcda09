//! `index.html` for a release. It does for Trunk's links what `trunk serve` does, and adds the first view.

use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use eyre::{OptionExt, Result, bail, eyre};
use lightningcss::stylesheet::{PrinterOptions, StyleSheet};
use minifier::js;

use crate::program::Files;

const LANGUAGES: &str = r#"<script id="languages" type="application/json">null</script>"#;

pub fn assemble(source: &str, app: &Files, worker: &Files, site: &Path) -> Result<String> {
    let (mut page, words) = (String::new(), crate::languages::write(app, site)?);
    for line in source.lines().map(str::trim).filter(|line| !line.starts_with("<!--")) {
        page += &match line {
            _ if line.starts_with("<link data-trunk") => asset(line, site)?,
            _ if line.starts_with("<main class=\"loading\"") => words.first_view.clone(),
            LANGUAGES => line.replace("null", &words.index),
            "</head>" => parts(app, worker) + line,
            "</body>" => start(app) + line,
            _ => line.into(),
        };
        page.push('\n');
    }
    with_typeface(&page, site)
}

/// Moves the typeface that every page needs into the page, which saves a request.
fn with_typeface(page: &str, site: &Path) -> Result<String> {
    const FILE: &str = "fonts/inter-latin.woff2";
    let font = BASE64_STANDARD.encode(fs::read(site.join(FILE))?);
    fs::remove_file(site.join(FILE))?;
    Ok(page.replace(&format!("{FILE}?v=unreleased"), &format!("data:font/woff2;base64,{font}")))
}

fn asset(link: &str, site: &Path) -> Result<String> {
    let attribute = |name: &str| link.split(&format!(" {name}=\"")).nth(1)?.split('"').next();
    let path = Path::new(attribute("href").unwrap_or_default());
    Ok(match attribute("rel") {
        Some("rust") => String::new(),
        Some("copy-file" | "copy-dir") => copy(path, site).map(|()| String::new())?,
        Some("inline") if path.extension() == Some("css".as_ref()) => {
            style(&fs::read_to_string(path)?)?
        }
        Some("inline") => {
            format!("<script>{}</script>", js::minify(&fs::read_to_string(path)?))
        }
        _ => bail!("a release does not know what to do with {link}"),
    })
}

fn style(source: &str) -> Result<String> {
    let sheet = StyleSheet::parse(source, Default::default()).map_err(|error| eyre!("{error}"))?;
    let printed = sheet.to_css(PrinterOptions { minify: true, ..Default::default() })?;
    Ok(format!("<style>{}</style>", printed.code))
}

fn copy(from: &Path, folder: &Path) -> Result<()> {
    let to = folder.join(from.file_name().ok_or_eyre("a link to copy needs its href")?);
    if from.is_file() {
        return Ok(fs::copy(from, to).map(drop)?);
    }
    fs::create_dir_all(&to)?;
    fs::read_dir(from)?.try_for_each(|entry| copy(&entry?.path(), &to))
}

/// Lists each part's files.
fn parts(app: &Files, worker: &Files) -> String {
    (app.parts.iter().chain(&worker.parts))
        .map(|(part, files)| format!("<meta name=\"{part}\" content=\"{}\" />\n", files.join(" ")))
        .collect()
}

/// It comes last, so that the first view is painted before it. `__wbg_init` is wasm-bindgen's own.
fn start(Files { script, core, .. }: &Files) -> String {
    format!(
        "<script type=\"module\">{script};\
         const page = location.hash.split(/[#/?]+/)[1] + \"_page\";\
         const words = labLanguage.loadFirst(page);\
         const core = (isAfresh) => Promise.all([labDownload(\"./{core}\", isAfresh), words]).then(([file]) => file);\
         const load = (isAfresh) => __wbg_init({{ module_or_path: core(isAfresh) }});\
         const first = load(false);\
         labDownloadAhead(page);\
         await first.catch(() => load(true));\
         dispatchEvent(new Event(\"TrunkApplicationStarted\"));\
         </script>\n"
    )
}
