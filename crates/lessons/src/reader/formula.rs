//! TeX as MathML. The markup is written anew from a list of what is allowed, so a formula can add nothing else
//! to the page, whatever the converter lets through.

use pulldown_latex::{Parser, RenderConfig, Storage};

use crate::model::Cause;

/// The converter recurses through its brackets.
const LONGEST: usize = 600;
/// These define macros, which could expand for ever.
const DEFINITIONS: &str =
    "def edef gdef xdef let futurelet global long newcommand renewcommand providecommand";
const ELEMENTS: &str = "math mfrac mi mn mo mover mpadded mphantom mroot mrow mspace msqrt mstyle msub msubsup msup \
    mtable mtd mtext mtr munder munderover";
const ATTRIBUTES: &str = "accent accentunder displaystyle linethickness lspace mathvariant maxsize minsize \
    movablelimits rspace scriptlevel stretchy symmetric width";

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

pub fn mathml(tex: &str) -> Result<String, Cause> {
    if tex.len() > LONGEST {
        return Err(Cause::LongFormula(LONGEST));
    }
    let mut commands = tex
        .split('\\')
        .skip(1)
        .filter_map(|rest| rest.split(|letter: char| !letter.is_ascii_alphabetic()).next());
    if let Some(command) = commands.find(|command| is_in(DEFINITIONS, command)) {
        return Err(Cause::Macro(command.into()));
    }
    let unreadable = || Cause::BadFormula(tex.into());
    // The converter cuts a character of several bytes in two if it is white space, or comes where it wants a number.
    let tex = &tex.replace(|letter: char| letter.is_whitespace() && !letter.is_ascii(), " ");
    if tex.contains("\\char") {
        return Err(unreadable());
    }
    let storage = Storage::new();
    let events: Vec<_> = Parser::new(tex, &storage).take_while(Result::is_ok).collect();
    if Parser::new(tex, &storage).nth(events.len()).is_some() {
        return Err(unreadable());
    }
    let mut converted = String::new();
    pulldown_latex::push_mathml(&mut converted, events.into_iter(), RenderConfig::default())
        .map_err(|_| unreadable())?;
    // It leaves a lone < or & as it is.
    let converted =
        converted.replace("&nbsp;", "\u{a0}").replace("><<", ">&lt;<").replace(">&<", ">&amp;<");
    let document = roxmltree::Document::parse(&converted).map_err(|_| unreadable())?;
    write(document.root_element()).ok_or_else(unreadable)
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn write(node: roxmltree::Node) -> Option<String> {
    if node.is_text() {
        return node.text().map(escaped);
    }
    let name = Some(node.tag_name().name()).filter(|name| is_in(ELEMENTS, name))?;
    // Bold letters are characters of their own, which the page's typeface lacks.
    let bold = ('𝐚'..='𝐳')
        .zip('a'..='z')
        .find(|(bold, _)| name == "mi" && node.text() == Some(&bold.to_string()));
    if let Some((_, letter)) = bold {
        return Some(format!("<mi class=\"vector\">{letter}</mi>"));
    }
    let allowed = node.attributes().filter(|attribute| is_in(ATTRIBUTES, attribute.name()));
    let attributes: String =
        allowed.map(|own| format!(" {}=\"{}\"", own.name(), escaped(own.value()))).collect();
    Some(format!(
        "<{name}{attributes}>{}</{name}>",
        node.children().map(write).collect::<Option<String>>()?
    ))
}
