//! The ways of changing a setting, which differ in how they go into the history.

/// How a change was made. The text is the key of the setting that is being moved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// One of a stream of small changes.
    Slide(&'static str),
    /// The last of that stream.
    Release(&'static str),
    /// A further move of a slider that plays by itself.
    Sweep,
    Jump,
}

impl Gesture {
    /// Whether more is about to follow.
    pub fn is_held(self) -> bool {
        matches!(self, Self::Slide(_) | Self::Sweep)
    }
}
