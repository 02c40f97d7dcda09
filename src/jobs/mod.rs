//! Gets a page's tasks done: which are wanted, who runs them, and when their results are shown.

mod engine;
mod job;
mod plan;
mod pool;
mod recall;
mod schedule;
mod status;
mod worker_handle;

pub use engine::use_job;
pub use job::{Attachment, Job, Outcome, Scheduling, WordedWork, worded};
pub use plan::{Answers, Plan};
pub use schedule::Run;
pub use status::Status;
