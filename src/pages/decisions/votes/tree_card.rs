//! All that the language model may write for one message, a word at a time. A box is as high as it is likely.

use tasks::{Branch, TagTree};

use super::super::Inputs;
use super::{BY_SET, BY_TAG, GREEDY, colour_of};
use crate::pages::prelude::*;
use crate::settings::{Decisions, Framing};

/// A lower box has no room for its word.
const LEAST_SHARE: f64 = 0.07;
/// In the order of [`TagTree::answers`], with their ids for `mark` and the ways whose colours they have.
fn decodings() -> [(&'static str, &'static str, usize); 3] {
    [
        (say!(decisions::greedy_decoding), "greedy", GREEDY),
        (say!(decisions::the_likeliest_answer), "likeliest", BY_SET),
        (say!(decisions::the_vote_by_tag), "vote-by-tag", BY_TAG),
    ]
}

struct Drawing<'a> {
    tree: &'a TagTree,
    most_words: usize,
    /// The places of the decodings whose paths are outlined.
    outlined: Vec<usize>,
}

impl Drawing<'_> {
    /// `all` follow the words that are `written`, which have this `share` of all answers.
    fn boxes(&self, all: &[Branch], written: &[&str], share: f64) -> Html {
        let draw = |Branch { word, chance, next }: &Branch| {
            let path = [written, &[word.as_str()]].concat();
            let is_taken = |&&place: &&usize| {
                let words = self.tree.answers[place].0.iter().map(String::as_str).chain([""]);
                words.take(path.len()).eq(path.iter().copied())
            };
            let colours: Vec<String> = self
                .outlined
                .iter()
                .filter(is_taken)
                .map(|&place| colours::css(colour_of(decodings()[place].2)))
                .collect();
            let stripes: Vec<String> = (1..)
                .zip(&colours)
                .map(|(place, colour)| format!("inset {}px 0 {colour}", 5 * place))
                .collect();
            let style = colours
                .first()
                .map(|colour| format!("--colour:{colour};box-shadow:{}", stripes.join(",")));
            let has_room = share * chance >= LEAST_SHARE;
            html! {
                <div class="branch" style={format!("height:{:.1}%", 100.0 * chance)}>
                    <div
                        class={classes!("word", word.is_empty().then_some("stop"), (!colours.is_empty()).then_some("taken"))}
                        {style}
                    >
                        if has_room {
                            <span>{ if word.is_empty() { say!(decisions::end) } else { word.as_str() } }</span>
                            if *chance < 0.9 && share * chance >= 2.0 * LEAST_SHARE {
                                <small>{ percent(*chance, 0) }</small>
                            }
                        }
                    </div>
                    if path.len() < self.most_words && !word.is_empty() {
                        <div class="after">{ self.boxes(next, &path, share * chance) }</div>
                    }
                </div>
            }
        };
        all.iter().filter(|branch| share * branch.chance >= 0.01).map(draw).collect()
    }
}

/// The most words of an answer that has room to be drawn, with its end.
fn depth(all: &[Branch], share: f64) -> usize {
    let drawn = all.iter().filter(|branch| share * branch.chance >= LEAST_SHARE);
    drawn.map(|branch| 1 + depth(&branch.next, share * branch.chance)).max().unwrap_or(0)
}

pub fn view(page: Inputs, framing: &Framing) -> Html {
    let body = |tree: Rc<TagTree>| {
        let settings = page.view.page_settings();
        let columns = depth(&tree.first, 1.0).max(1);
        let marked: Vec<usize> =
            (0..decodings().len()).filter(|&place| framing.marks(decodings()[place].1)).collect();
        let shown: Vec<usize> = if marked.is_empty() && !framing.hides("best") {
            (0..decodings().len()).collect()
        } else {
            marked
        };
        let drawing = Drawing {
            tree: &tree,
            most_words: settings.written.min(columns),
            outlined: shown.clone(),
        };
        let likeliest_tags: Vec<String> = tree
            .tags
            .iter()
            .take(tree.answers[2].0.len() + 1)
            .map(|(word, share)| say!(decisions::word_has_share, word, share = percent(*share, 0)))
            .collect();
        let by_tag = spaced(say!(
            decisions::over_all_paths_shares,
            shares = likeliest_tags.join(say!(language::comma))
        ));
        let answer = |&place: &usize| {
            let ((name, id, way), (words, share)) = (decodings()[place], &tree.answers[place]);
            html! {
                <p data-decoding={id}>
                    <b>{ coloured(colour_of(way), name) }{ ": " }</b>
                    <span class="intents">
                        for word in words { <span class="tag">{ word }</span>{ " " } }
                        if words.is_empty() { <span class="tag none">{ say!(common::no_tags) }</span> }
                    </span>
                    <span class="hint">
                        { if way == BY_TAG { by_tag.clone() } else { spaced(say!(decisions::has_as_a_whole, share = percent(*share, 0))) } }
                    </span>
                </p>
            }
        };
        let on_pick = page.on_edit.reform(|picked: usize| {
            Edit::jump(move |settings: &mut Decisions| settings.recording = picked + 1)
        });
        let options: Vec<AttrValue> = tree.messages.iter().cloned().map(Into::into).collect();
        html! {
            <>
                if framing.hides_control(Decisions::recording().key) {
                    <p><q>{ &tree.messages[settings.recording - 1] }</q></p>
                } else {
                    <div class="picker" data-part={Decisions::recording().key} data-label={say!(common::message)}>
                        <Picker name={say!(common::message)} {options} chosen={page.settings.recording - 1} {on_pick} />
                    </div>
                }
                <div class="inline-controls">
                    { page.control(Decisions::reverse()) }
                    { page.control(Decisions::written()) }
                </div>
                <div class="scroller" tabindex="0" role="region" aria-label={say!(decisions::tree_next_words)}>
                    <div class="word-tree" data-picture="" style={format!("--columns:{columns}")}>
                        { drawing.boxes(&tree.first, &[], 1.0) }
                    </div>
                </div>
                <div class="decodings">{ for shown.iter().map(answer) }</div>
            </>
        }
    };
    html! {
        <Card name="tree" title={say!(decisions::what_might_it_write)} help={say!(terms::word_tree)}>
            { page.view.tree().map_or_else(Missing::view, body) }
        </Card>
    }
}
