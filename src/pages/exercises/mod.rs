//! Exercises: their list, one student's, and a class's.

mod attempt;
mod class;
mod question;
mod sheet;
mod solving;

use exercises::{KINDS, Kind};

use self::class::ClassPage;
use self::solving::Solving;
use crate::pages::lessons::pictures::scoring_example;
use crate::pages::prelude::*;
use crate::settings::{EXERCISES_PAGE, Link, excerpt, use_address};

const CLASS: &str = "class";

/// Who is solving, and which exercises were set.
#[derive(Clone, Default, PartialEq)]
pub struct Assignment {
    student: String,
    kinds: Vec<&'static Kind>,
}

impl Assignment {
    /// With a notice for each name that is no exercise's.
    fn of(link: &Link) -> (Self, Vec<String>) {
        let listed = || {
            link.get("only")
                .unwrap_or_default()
                .split(',')
                .map(str::trim)
                .filter(|slug| !slug.is_empty())
        };
        let is_set = |kind: &&Kind| listed().any(|slug| slug == kind.slug);
        let kinds = if KINDS.iter().any(|kind| is_set(&kind)) {
            KINDS.iter().filter(is_set).collect()
        } else {
            KINDS.iter().collect()
        };
        let unknown = listed()
            .chain([link.page_and_path().1])
            .filter(|slug| !slug.is_empty() && Kind::named(slug).is_none());
        let notices = unknown
            .map(|slug| say!(exercises::there_is_no_exercise, slug = excerpt(slug)))
            .collect();
        (Self { student: link.get("student").unwrap_or_default().into(), kinds }, notices)
    }

    /// To one exercise, or with no slug to their list.
    fn link(&self, slug: &str) -> Link {
        let only = self
            .kinds
            .iter()
            .map(|kind| kind.slug)
            .filter(|_| self.kinds.len() < KINDS.len())
            .collect::<Vec<_>>()
            .join(",");
        let pairs = [("only".into(), only), ("student".into(), self.student.clone())];
        Link {
            pairs: pairs.into_iter().filter(|(_, value)| !value.is_empty()).collect(),
            ..Link::parse(&format!("{EXERCISES_PAGE}/{slug}"))
        }
    }

    fn for_student(&self, student: &str) -> Self {
        Self { student: student.into(), ..self.clone() }
    }
}

#[component]
pub fn ExercisesPage() -> Html {
    let address = use_address();
    let (slug, (assignment, notices)) =
        (address.view.page_and_path().1, Assignment::of(&address.view));
    if slug == CLASS {
        return html! { <ClassPage /> };
    } else if let Some(kind) = Kind::named(slug) {
        return html! { <Solving {kind} {assignment} /> };
    }
    html! {
        <TagProvider names="">
            <Main>
                for notice in notices { <p class="banner" role="status">{ notice }</p> }
                <div class="first-screen" data-shared-link={assignment.for_student("").link("").to_string()}>
                    <Opening
                        question={say!(exercises::can_you_count_mistakes)}
                        answer={Html::from(say!(exercises::try_with_pencil_paper))}
                    >
                        <p>{ say!(exercises::your_name_decides_your) }</p>
                        <p>
                            <a href={address.framing.carry(assignment.link(assignment.kinds[0].slug))}>
                                { say!(exercises::start_with_first_exercise) }
                            </a>
                        </p>
                    </Opening>
                    { scoring_example() }
                </div>
                <section class="card" aria-label={say!(common::exercises)}>
                    <h2>{ say!(common::exercises) }</h2>
                    <ol class="lesson-list">
                        for kind in &assignment.kinds {
                            <li>
                                <h3>
                                    <a href={address.framing.carry(assignment.link(kind.slug))}>
                                        { kind.title.text() }
                                    </a>
                                </h3>
                                <p>{ kind.goal.text() }</p>
                            </li>
                        }
                    </ol>
                    <p>
                        { rich!(exercises::teachers_can_set_them, set_them = markup::link(address.framing.carry(Assignment::default().link(CLASS)), say!(exercises::set_them_class))) }
                    </p>
                </section>
            </Main>
        </TagProvider>
    }
}
