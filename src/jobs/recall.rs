//! The finished jobs that a slider has passed, since it tends to come back over them.

use std::collections::VecDeque;
use std::rc::Rc;

use super::Job;

/// Every stop of the longest slider.
const MOST_JOBS: usize = 201;

pub struct Recall<J: Job> {
    /// The oldest first, each with the bytes of the answers that were computed for it.
    passed: VecDeque<(Rc<J::Request>, J, usize)>,
}

impl<J: Job> Default for Recall<J> {
    fn default() -> Self {
        Self { passed: VecDeque::new() }
    }
}

impl<J: Job> Recall<J> {
    pub fn keep(&mut self, request: &Rc<J::Request>, job: &J, bytes: usize) {
        if bytes >= J::SCHEDULING.recalled_bytes || self.find(request).is_some() {
            return;
        }
        self.passed.push_back((request.clone(), job.clone(), bytes));
        while self.passed.len() > MOST_JOBS || self.bytes() > J::SCHEDULING.recalled_bytes {
            self.passed.pop_front();
        }
    }

    pub fn find(&self, request: &Rc<J::Request>) -> Option<&J> {
        self.passed.iter().find(|(known, ..)| known == request).map(|(_, job, _)| job)
    }

    fn bytes(&self) -> usize {
        self.passed.iter().map(|(.., bytes)| bytes).sum()
    }
}
