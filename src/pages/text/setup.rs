//! Where the messages come from, and the settings.

use multilabel::extend::grouped;
use tasks::{MessageSet, Overview};
use web_sys::File;

use super::OnEdit;
use crate::pages::own_files::{
    ColumnsCard, FilesCard, Intake, Opening, file_input, problems, remarks,
};
use crate::pages::prelude::*;
use crate::settings::{Text, dials_of};

pub fn introduction(
    set: Option<MessageSet>,
    overview: Option<&Overview>,
    has_own: bool,
    open: &Callback<(Vec<File>, Intake)>,
) -> Html {
    let counts = overview.map(|Overview { names, training_count, word_count, .. }| {
        let [messages, words, intents] = [*training_count, *word_count, names.len()].map(|count| grouped(count as u64));
        format!(
            " The methods have learned {intents} intents here, from {messages} messages with {words} different words."
        )
    });
    let task = match set {
        Some(_) => "A bank sorts messages by intent, and one message can have several.",
        None => "Your labels are called intents here, and only your text is used.",
    };
    let (next, words) = match set {
        Some(_) if has_own => ("#/text?set=own", "Go back to your files"),
        Some(_) => ("#/text?set=own", "Use your own messages"),
        None => ("#/data", "Try every column on the Data page"),
    };
    html! {
        <Card name="introduction" title="Where do the messages come from?">
            <p>
                { task }
                { counts }
                { " What you type stays in your browser. " }
                <a href={next}>{ words }</a>
                { ", or bring " }
                <a href="#/decisions">{ "your model's scores" }</a>
                { "." }
            </p>
            if set.is_some() { { file_input(Intake::Replace, open) } }
        </Card>
    }
}

pub fn own_files(opening: &Opening, open: &Callback<(Vec<File>, Intake)>) -> Html {
    let choose = &opening.actions.choose;
    html! {
        <div class="cards" data-own-files="">
            <div class="problems">{ problems::view(opening, false) }</div>
            if let Some((choice, inspection)) = opening.shown.clone() {
                <>
                    <FilesCard
                        choice={choice.clone()}
                        inspection={inspection.clone()}
                        actions={opening.actions.clone()}
                    />
                    if inspection.summary.is_ok() {
                        <div class="card">{ remarks::view(&choice, &inspection, choose) }</div>
                    }
                    <ColumnsCard
                        key={choice.files.id}
                        choice={choice.clone()}
                        {inspection}
                        {choose}
                    />
                </>
            } else {
                <section class="card" aria-label="Your own messages">
                    <h2>{ if opening.is_waiting { "Opening the messages…" } else { "Bring your own messages" } }</h2>
                    <p>
                        { "Any file that the Data page reads will do, if it has a column of text and some labels. It never leaves your browser." }
                    </p>
                    { file_input(Intake::Replace, open) }
                </section>
            }
        </div>
    }
}

pub fn settings(
    settings: &Text,
    shown: Option<MessageSet>,
    has_files: bool,
    open: &Callback<(Vec<File>, Intake)>,
    on_edit: &OnEdit,
) -> Html {
    let control = |field| setting_control(field, settings, on_edit);
    html! {
        <>
            { control(Text::set()) }
            { control(Text::ridge()) }
            { control(Text::features()) }
            { control(Text::rule()) }
            { setting_controls(Text::fields(), |field| dials_of(settings.rule).contains(&field.key) || settings.is_read(field) && !field.is_of_a_method(), settings, on_edit) }
            if shown.is_none() && has_files { { file_input(Intake::Replace, open) } }
            { method_options(Text::fields(), |field| settings.is_read(field), settings, on_edit) }
            { control(Text::methods()) }
            if let Some(set) = shown {
                <p>
                    <a href={if set == MessageSet::Banking { "#/data?set=banking" } else { "#/data?set=sample" }}>
                        { "Analyse these messages on the Data page" }
                    </a>
                    { "." }
                </p>
            }
        </>
    }
}
