//! Where the messages come from, and the settings.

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
        let [messages, words, intents] =
            [*training_count, *word_count, names.len()].map(|count| grouped(count as u64));
        spaced(say!(text::methods_learned_intents_here, intents, messages, words))
    });
    let task = match set {
        Some(_) => say!(text::bank_sorts_messages_by),
        None => say!(text::your_labels_called_intents),
    };
    let (next, words) = match set {
        Some(_) if has_own => ("#/text?set=own", say!(text::go_back_your_files)),
        Some(_) => ("#/text?set=own", say!(text::use_your_own_messages)),
        None => ("#/data", say!(text::try_every_column_data)),
    };
    html! {
        <Card name="introduction" title={say!(text::where_do_messages_come)}>
            <p>
                { task }
                { counts }
                { and_space(spaced(say!(text::what_you_type_stays))) }
                { rich!(text::next_or_bring_scores, next = markup::link(next, words), scores = markup::link("#/decisions", say!(text::your_model_scores))) }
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
                <section class="card" aria-label={say!(text::your_own_messages)}>
                    <h2>
                        { if opening.is_waiting { say!(text::opening_the_messages) } else { say!(text::bring_your_own_messages) } }
                    </h2>
                    <p>{ say!(text::any_file_data_page) }</p>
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
                        { say!(text::analyse_these_messages_data) }
                    </a>
                </p>
            }
        </>
    }
}
