//! Each file in `www/words/en` is a module here. A plain message is a constant. Messages with attributes
//! are the entries of a table, which the module's function `of` finds by their ids.

include!(concat!(env!("OUT_DIR"), "/words.rs"));
