//! Sentences that hold icons, links or emphasis.

use words::{Message, Piece};
use yew::prelude::*;

/// As `say!`, for arguments that are markup. What the message has between asterisks is bold.
macro_rules! rich { ($file:ident::$id:ident) => { $crate::markup::sentence((message!($file::$id), [])) };
($file:ident::$id:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => { $crate::markup::sentence(::words::$file::$id { $($name: Html::from(value_of!($name $(, $value)?))),+ }.parts()) }; }

#[inline(always)]
pub fn sentence<const N: usize>((message, arguments): (Message, [Html; N])) -> Html {
    joined(message, &arguments)
}

fn joined(message: Message, arguments: &[Html]) -> Html {
    let text_of = |argument: &Html| match argument {
        Html::VText(node) => node.text.to_string(),
        _ => String::new(),
    };
    let values: Vec<String> = arguments.iter().map(text_of).collect();
    // The runs are plain and bold in turn.
    let mut runs: Vec<Vec<Html>> = vec![Vec::new()];
    for piece in words::pieces(message, &values) {
        let last = runs.len() - 1;
        match piece {
            Piece::Argument(place) => runs[last].push(arguments[place].clone()),
            Piece::Text(text) => {
                let mut parts = text.split('*').map(Html::from);
                runs[last].extend(parts.next());
                runs.extend(parts.map(|part| vec![part]));
            }
        }
    }
    let run = |(place, run): (usize, Vec<Html>)| match place % 2 {
        0 => run.into_iter().collect(),
        _ => html! { <b>{ for run }</b> },
    };
    runs.into_iter().enumerate().map(run).collect()
}

pub fn link(href: impl Into<AttrValue>, text: &'static str) -> Html {
    html! { <a href={href.into()}>{ text }</a> }
}

/// A visitor's own text, which keeps its direction of writing.
pub fn isolated(text: &str) -> Html {
    html! { <bdi>{ text }</bdi> }
}
