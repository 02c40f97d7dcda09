//! The pinned runs, as rows of the results.

use tasks::Score;

use super::OnEdit;
use super::frame::{Frame, Missing};
use super::score_cells::score_cells;
use crate::browser::focus;
use crate::pages::prelude::*;
use crate::settings::Playground;
use crate::table::Annex;

pub fn pin_rows(frame: &Frame, on_edit: &OnEdit) -> Vec<Row> {
    let settings = frame.settings();
    let row = |(letter, pin, score): (char, &Playground, Result<Rc<Score>, Missing>)| {
        let removed = pin.clone();
        let onclick = on_edit.reform(move |_| {
            focus(".results .long-table");
            let removed = removed.clone();
            Edit::jump(move |settings: &mut Playground| settings.pins.retain(|pin| *pin != removed))
        });
        let (name, changes) =
            (format!("{letter}: {} ", pin.method.words().short_name()), describe(pin, settings));
        let heading = Cell::text(name.clone()).annex(Annex::Note, Cell::text(changes.clone())).shown_as(html! {
            <div class="named">
                <span class="swatch pin" style={format!("color:{}", colours::css(colours::of_method(pin.method)))} />
                <span class="pin-name">{ name }<span class="hint">{ changes }</span></span>
                <button
                    type="button"
                    class="remove"
                    aria-label={say!(playground::remove_pin_letter, letter)}
                    {onclick}
                >
                    { "×" }
                </button>
            </div>
        });
        Row::new(heading, score_cells(score, settings.third_loss().is_some()))
            .attribute("data-pin", letter.to_string())
    };
    frame.pins().map(row).collect()
}

/// How a pinned run differs from the settings now.
fn describe(pin: &Playground, settings: &Playground) -> String {
    let changes: Vec<_> = settings
        .changes_since(pin)
        .map(|field| match field.key {
            "paint" => if pin.paint.is_empty() {
                say!(playground::no_paint)
            } else {
                say!(playground::other_paint)
            }
            .into(),
            _ => format!("{} {}", lower_first(field.label()), field.write(pin)),
        })
        .collect();
    if changes.is_empty() {
        say!(playground::the_present_settings).into()
    } else {
        changes.join(say!(language::comma))
    }
}
