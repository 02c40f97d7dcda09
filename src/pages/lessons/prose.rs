use lessons::Node;

use crate::pages::prelude::*;
use crate::widgets::with_icons;

pub fn prose(nodes: &[Node]) -> Html {
    let mut parts: Vec<Html> = Vec::new();
    for (index, next) in nodes.iter().enumerate() {
        // A term or a formula is a box, after which a line may break even before a full stop.
        let follows_box = matches!(nodes[..index].last(), Some(Node::Term(..) | Node::MathMl(_)));
        match next {
            Node::Text(text)
                if follows_box && text.starts_with(['.', ',', ':', ';', '?', '!', ')']) =>
            {
                let (mark, rest) = text.split_at(1);
                let before = parts.pop();
                parts.extend([
                    html! { <span class="unbroken">{ before }{ mark }</span> },
                    rest.into(),
                ]);
            }
            _ => parts.push(node(next)),
        }
    }
    parts.into_iter().collect()
}

fn node(node: &Node) -> Html {
    match node {
        Node::Text(text) => text.into(),
        Node::Element(tag, children) => match tag.as_str() {
            "br" => html! { <br /> },
            "em" => match &children[..] {
                [Node::Text(words)] => html! { <em>{ with_icons(words) }</em> },
                _ => html! { <em>{ prose(children) }</em> },
            },
            // It can scroll, so the keyboard must be able to reach it.
            "pre" => html! { <pre tabindex="0" dir="ltr">{ prose(children) }</pre> },
            _ => html! { <@{tag.clone()}>{ prose(children) }</@> },
        },
        Node::Link(href, children) => {
            html! { <a href={href.clone()} rel="noreferrer">{ prose(children) }</a> }
        }
        Node::OnBanking(children) => html! { <span class="on-banking">{ prose(children) }</span> },
        Node::Term(term, children) => {
            html! { <Term means={crate::words::lessons::meaning_of(term)}>{ prose(children) }</Term> }
        }
        // The reader lets through nothing but MathML's elements of layout.
        Node::MathMl(markup) => Html::from_html_unchecked(markup.clone().into()),
    }
}
