//! Which measure suits a project. It takes judgement, and no arithmetic.

use multilabel::random::Random;

use super::cells;
use crate::{Exercise, Part, Value};

const MEASURES: &[words::Message] = &[
    message!(common::hamming_loss),
    message!(exercises::subset_loss),
    message!(common::micro_f1),
    message!(common::macro_f1),
];
const ASKED: usize = 3;

/// For each measure, when it suits.
fn reasons() -> [&'static str; 4] {
    [
        say!(exercises::hamming_loss_suits_project),
        say!(exercises::subset_loss_suits_project),
        say!(exercises::micro_f1_suits_project),
        say!(exercises::macro_f1_suits_project),
    ]
}

/// For each measure, four projects that it suits.
fn projects() -> [[&'static str; 4]; 4] {
    [
        [
            say!(exercises::shop_fills_eight_tick),
            say!(exercises::building_six_heaters_each),
            say!(exercises::pupil_ticks_ten_statements),
            say!(exercises::farm_sprays_each_twelve),
        ],
        [
            say!(exercises::bank_acts_message_without),
            say!(exercises::robot_packs_parts_order),
            say!(exercises::tax_form_five_boxes),
            say!(exercises::program_picks_cables_repair),
        ],
        [
            say!(exercises::library_gives_each_article),
            say!(exercises::photo_site_2_000),
            say!(exercises::job_board_marks_each),
            say!(exercises::news_site_links_each),
        ],
        [
            say!(exercises::clinic_codes_notes_40),
            say!(exercises::survey_finds_30_kinds),
            say!(exercises::help_desk_detects_25),
            say!(exercises::factory_looks_15_kinds),
        ],
    ]
}

pub fn draw(random: &mut Random) -> Option<Exercise> {
    let mut measures: Vec<usize> = (0..MEASURES.len()).collect();
    random.shuffle_front(&mut measures, ASKED);
    let asked: Vec<(char, usize)> = ('A'..).zip(measures).take(ASKED).collect();
    let rows = asked
        .iter()
        .map(|(letter, measure)| cells([letter, &projects()[*measure][random.below(4)]]));
    let part = |&(letter, measure): &(char, usize)| {
        let slips =
            (0..MEASURES.len()).map(|other| (Value::OneOf(MEASURES, other), reasons()[other]));
        Part::new(
            say!(exercises::which_measure_suits_project, letter),
            vec![Value::OneOf(MEASURES, measure)],
            slips.collect(),
        )
    };
    Some(Exercise {
        story: say!(
            exercises::each_project_needs_measure,
            measures = MEASURES
                .iter()
                .map(|name| name.text())
                .collect::<Vec<_>>()
                .join(say!(language::comma))
        ),
        table: [cells([&say!(exercises::project), &say!(exercises::what_it_does)])]
            .into_iter()
            .chain(rows)
            .collect(),
        parts: asked.iter().map(part).collect(),
        working: asked
            .iter()
            .map(|&(letter, measure)| {
                say!(exercises::project_letter_reason, letter, reason = reasons()[measure])
            })
            .collect(),
        tool: ("#/decisions?show=guide".into(), say!(exercises::see_which_measure_rule)),
    })
}
