//! The integration tests are one program, which builds and runs far sooner than many.

mod catalogue;
mod common;
mod corpus;
mod experiments;
mod extending;
mod files;
mod joint_models;
mod learners;
mod losses;
mod methods;
mod other_learners;
mod rankers;
mod reference;
mod regressions;
mod saving;
mod sparse;
mod synthetic;
mod theory;
