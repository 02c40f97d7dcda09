//! Pinned runs. A pin holds settings, not numbers, so a link can never show a made-up result.

use crate::settings::codecs::Codec;
use crate::settings::{Field, Link, Playground, Settings};

/// `key:value;key:value` for each pin, with commas between pins.
pub struct Pins;

fn is_among(pins: &[Playground], run: &Playground) -> bool {
    pins.iter().any(|pin| pin.training(pin.method) == run.training(run.method))
}

impl Playground {
    pub const MAX_PINS: usize = 4;

    /// These settings with everything at its default that does not bear on `method`'s result.
    pub fn to_pin(&self) -> Self {
        let mut pin = self.clone();
        let defaults = Self::default();
        for field in self.differences(&defaults).filter(|field| field.key != "method") {
            let mut simpler = pin.clone();
            let is_reset = field.read(&mut simpler, &field.write(&defaults)).is_ok();
            if is_reset && simpler.training(self.method) == self.training(self.method) {
                pin = simpler;
            }
        }
        pin
    }

    pub fn has_pin(&self, run: &Self) -> bool {
        is_among(&self.pins, run)
    }

    /// Pins the left method's run, unless that is pinned already or there is no room.
    pub fn add_pin(&mut self) {
        if !self.has_pin(self) && self.pins.len() < Self::MAX_PINS {
            self.pins.push(self.to_pin());
        }
    }

    /// The settings in which `pin` differs from a run of the same method now.
    pub fn changes_since(&self, pin: &Self) -> impl Iterator<Item = &'static Field<Self>> + use<> {
        Self { method: pin.method, ..self.clone() }.to_pin().differences(pin)
    }
}

impl Codec<Vec<Playground>> for Pins {
    fn read(&self, text: &str, pins: &mut Vec<Playground>) -> Result<(), String> {
        let is_known =
            |key: &str| key != "pins" && Playground::fields().iter().any(|field| field.key == key);
        let mut is_valid = true;
        pins.clear();
        for pin in text.split(',').filter(|pin| !pin.is_empty()) {
            let pairs = pin
                .split(';')
                .filter_map(|pair| pair.split_once(':'))
                .filter(|(key, _)| is_known(key));
            let link = Link {
                page: String::new(),
                pairs: pairs.map(|(key, value)| (key.into(), value.into())).collect(),
            };
            if link.pairs.is_empty() || pins.len() == Playground::MAX_PINS {
                is_valid = false;
                continue;
            }
            let (settings, notices) = Playground::from_link(&link);
            is_valid &= notices.is_empty();
            if !is_among(pins, &settings) {
                pins.push(settings.to_pin());
            }
        }
        is_valid
            .then_some(())
            .ok_or_else(|| say!(settings::up_most_runs_such, most = Playground::MAX_PINS))
    }

    fn write(&self, pins: &Vec<Playground>) -> String {
        let write_pin = |pin: &Playground| {
            let mut link = pin.to_link();
            // Otherwise a pin of the defaults would be empty.
            if link.get("method").is_none() {
                link.pairs.push(("method".into(), pin.method.to_string()));
            }
            link.pairs
                .iter()
                .map(|(key, value)| format!("{key}:{value}"))
                .collect::<Vec<_>>()
                .join(";")
        };
        pins.iter().map(write_pin).collect::<Vec<_>>().join(",")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_is_pinned_only_once() {
        let link = Link::parse("?method=br&pins=method:br,method:br;chains:3;view:label,method:cc");
        let (mut settings, notices) = Playground::from_link(&link);
        settings.add_pin();
        assert_eq!((Pins.write(&settings.pins), notices), ("method:br,method:cc".into(), vec![]));
        settings.angle = 5.0;
        (0..2).for_each(|_| settings.add_pin());
        assert_eq!(Pins.write(&settings.pins), "method:br,method:cc,angle:5;method:br");
    }
}
