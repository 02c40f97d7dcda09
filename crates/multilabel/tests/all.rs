//! The integration tests are one program, which builds and runs far sooner than many.

// They read files, and run natively.
#![cfg(not(target_family = "wasm"))]

mod answers;
mod binary_files;
mod cases;
mod catalogue;
mod common;
mod corpus;
mod decisions;
mod defaults;
mod direct_methods;
mod doubts;
mod experiments;
mod explicit_readings;
mod extending;
mod files;
mod folds;
mod further_shapes;
mod groups;
mod joint_models;
mod labelling_tools;
mod leaks;
mod learners;
mod losses;
mod methods;
mod misleading_shapes;
mod networks;
mod other_learners;
mod own_files;
mod peers;
mod pieces;
mod polls;
mod predictions;
mod promises;
mod rankers;
mod reading;
mod reference;
mod regressions;
mod saving;
mod score_files;
mod sparse;
mod spellings;
mod synthetic;
mod taggers;
mod text;
mod theory;
mod traps;
mod votes;
