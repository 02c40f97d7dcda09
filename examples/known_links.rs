//! Prints the methods, the links that the app hands out and the keys of its links, each after its kind.
//! The browser tests start from these.

use multi_label_lab::settings::{
    Data, Decisions, Experiments, Framing, Losses, Playground, SCENES, Settings, Text, showcases,
};
use multilabel::methods::Method;

fn print_keys<S: Settings>(kind: &str) {
    S::fields().iter().for_each(|field| println!("{kind} {}", field.key));
}

fn main() {
    SCENES.iter().for_each(|scene| println!("scene #/playground{}", scene.link));
    for method in Method::all() {
        println!("method {method}\nshowcase {}", showcases::settings_of(method).to_link());
    }
    print_keys::<Playground>("playground");
    print_keys::<Losses>("losses");
    print_keys::<Experiments>("experiments");
    print_keys::<Data>("data");
    print_keys::<Text>("text");
    print_keys::<Decisions>("decisions");
    print_keys::<Framing>("framing");
}
