//! Gets a page's tasks done: which are wanted, who runs them, and when their results are shown.

mod batch;
mod pool;
mod runner;
mod schedule;
mod status;
mod worker_handle;

pub use batch::{Batch, use_batch};
pub use runner::use_job;
pub use schedule::{Plan, Run};
pub use status::{Status, now};
pub use worker_handle::Briefing;
