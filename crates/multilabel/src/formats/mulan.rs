use super::text::Text;
use crate::Error;

pub(super) fn fits(text: &Text) -> bool {
    let start = text.content.trim_start();
    text.name.to_lowercase().ends_with(".xml")
        || start.starts_with("<?xml")
        || start.starts_with("<labels")
}

/// The label names in the XML file that MULAN keeps beside an ARFF file.
pub(super) fn read_labels(xml: &str) -> Result<Vec<String>, Error> {
    let document = roxmltree::Document::parse(xml.trim_start()).map_err(|error| Error::Format {
        line: error.pos().row as usize,
        problem: format!("not valid XML ({error})"),
    })?;
    let name_of = |label: roxmltree::Node| {
        label.attribute("name").map(String::from).ok_or_else(|| Error::Format {
            line: document.text_pos_at(label.range().start).row as usize,
            problem: "a label has no name".into(),
        })
    };
    let labels = document.descendants().filter(|node| node.tag_name().name() == "label");
    let names = labels.map(name_of).collect::<Result<Vec<_>, _>>()?;
    if names.is_empty() { Err(Error::Empty("labels in the XML file")) } else { Ok(names) }
}
