use super::{Link, Playground, Settings};

/// A starting point that shows one idea. It is no more than a link.
pub struct Scene {
    id: &'static str,
    pub link: &'static str,
}

pub static SCENES: [Scene; 8] = [
    scene("default", ""),
    scene("independent", "?angle=45&coupling=0&noise=0.1&labels=2&domain=square"),
    scene("equal", "?angle=45&coupling=1&noise=0.1&labels=2&domain=square"),
    scene("identical", "?angle=0&coupling=0&noise=0.1&labels=10&train=50&method=sbr"),
    scene("together", "?coupling=1&noise=0.1&labels=5&method=cc"),
    scene("one-flips", "?noise=0.2&labels=5&method=lp"),
    scene("xor", "?angle=30&coupling=0&noise=0&labels=2&shape=xor&method=lp"),
    scene("heads", "?train=2000&method=net-sets&versus=net-sigmoid&methods=net-softmax"),
];

const fn scene(id: &'static str, link: &'static str) -> Scene {
    Scene { id, link }
}

impl Scene {
    pub fn words(&self) -> words::scenes::Words {
        words::scenes::of(self.id)
    }

    /// Pins stay, so that scenes can be compared, and so do the names.
    pub fn apply(&self, settings: &mut Playground) {
        let Playground { pins, names, .. } = std::mem::take(settings);
        *settings = Playground { pins, names, ..self.settings() };
    }

    /// Whether `settings` have this scene's world, sample size and base learner, whatever the seed and methods.
    pub fn is_shown_by(&self, settings: &Playground) -> bool {
        let own = Playground { seed: settings.seed, ..self.settings() };
        (own.truth_task(), own.base) == (settings.truth_task(), settings.base)
    }

    fn settings(&self) -> Playground {
        Playground::from_link(&Link::parse(self.link)).0
    }
}
