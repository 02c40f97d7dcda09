//! MULAN's XML.

use multilabel_core::Error;

use super::text::Text;
use crate::remarks::{FileError, Syntax, in_file};

pub(crate) fn fits(text: &Text) -> bool {
    let start = text.content.trim_start();
    text.name.to_lowercase().ends_with(".xml")
        || start.starts_with("<?xml")
        || start.starts_with("<labels")
}

/// The label names in the XML file that MULAN keeps beside an ARFF file.
pub(crate) fn read_labels(text: &Text) -> Result<Vec<String>, FileError> {
    let document = roxmltree::Document::parse(text.content.trim_start())
        .map_err(|error| text.problem(error.pos().row as usize, Syntax::Xml(error.to_string())))?;
    let name_of = |label: roxmltree::Node| {
        let line = || document.text_pos_at(label.range().start).row as usize;
        label
            .attribute("name")
            .map(String::from)
            .ok_or_else(|| text.problem(line(), Syntax::XmlLabelWithoutName))
    };
    let labels = document.descendants().filter(|node| node.tag_name().name() == "label");
    let names = labels.map(name_of).collect::<Result<Vec<_>, _>>()?;
    if names.is_empty() {
        Err(in_file(text.name, Error::Empty("labels in the XML file")))
    } else {
        Ok(names)
    }
}
