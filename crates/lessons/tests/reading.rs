//! What becomes of a teacher's Markdown, and what is said of its mistakes.

use lessons::{Cause, Node, ParsedLesson, Unreadable, pack, unpack};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn read(text: &str) -> ParsedLesson {
    lessons::read(text, &["Hamming loss".into()])
}

fn reading(steps: &str) -> ParsedLesson {
    read(&format!("# Title\n\n> Claim.\n\n{steps}"))
}

fn leaves(nodes: &[Node]) -> Vec<&Node> {
    nodes
        .iter()
        .flat_map(
            |node| {
                if let Node::Element(_, children) = node { leaves(children) } else { vec![node] }
            },
        )
        .collect()
}

fn formula(tex: &str) -> Option<String> {
    let lesson = reading(&format!("## A\n\n#/data\n\n${tex}$")).lesson?;
    leaves(&lesson.steps[0].text)
        .into_iter()
        .find_map(|node| if let Node::MathMl(math) = node { Some(math.clone()) } else { None })
}

#[test]
fn a_view_stands_until_the_next_whatever_the_line_ends() {
    let steps = "## A\n\nhttps://example.org/lab/#/losses?p=0_1\n\n- [ ] No\n\n- [x] Yes\n\n#/data\n\n## B\n\n[hamming\nloss]";
    let ParsedLesson { lesson, mistakes, .. } = reading(steps);
    let [first, second] = &lesson.as_ref().unwrap().steps[..] else { panic!() };
    let question = first.question.as_ref().unwrap();
    assert_eq!([&first.view, &question.view, &second.view], ["#/losses?p=0_1", "#/data", "#/data"]);
    assert_eq!((question.right, mistakes), (1, vec![]));
    assert!(matches!(leaves(&second.text)[..], [Node::Term(term, _)] if term == "Hamming loss"));
    assert_eq!(reading(&steps.replace('\n', "\r\n")).lesson, lesson);
}

#[test]
fn every_mistake_is_named_with_its_line() {
    let steps = "Stray.\n\n## A\n\n[regrets]\n\n- [ ] No\n- [ ] Yes\n\n## B\n\n#/data\n\n#/losses\n\n$\\nonsense$ caf\u{fffd}\n#/text";
    let found: Vec<_> =
        reading(steps).mistakes.into_iter().map(|mistake| (mistake.line, mistake.cause)).collect();
    let expected = [
        (5, Cause::BeforeFirstStep),
        (7, Cause::NoFirstView),
        (9, Cause::UnknownTerm("regrets".into())),
        (11, Cause::BadTicks),
        (18, Cause::SecondView),
        (20, Cause::NotUtf8),
        (20, Cause::BadFormula("\\nonsense".into())),
        (21, Cause::ViewInParagraph),
    ];
    assert_eq!(found, expected);
    assert!(reading("").lesson.is_none() && read("").mistakes.len() == 3);
    assert_eq!(reading(&">".repeat(40_000)).mistakes[0].cause, Cause::TooDeep(16));
}

#[test]
fn markup_pictures_and_other_links_stay_text() {
    for hostile in [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "[a](javascript:alert(1))",
        "[a](JaVaScRiPt&#58;alert(1))",
        "[a](data:text/html,x)",
        "[a](//example.org)",
        "<javascript:alert(1)>",
        "![a](https://example.org/a.png)",
        "$\\def\\a{\\a}\\a$",
    ] {
        let ParsedLesson { lesson, mistakes, .. } =
            reading(&format!("## A\n\n#/data\n\n{hostile}"));
        assert_eq!(leaves(&lesson.unwrap().steps[0].text), [&Node::Text(hostile.into())]);
        assert_eq!(mistakes.len(), 1, "{hostile}");
    }
}

#[test]
fn formulas_are_mathml_and_nothing_else() {
    assert_eq!(formula("a<b").unwrap(), "<math><mi>a</mi><mo>&lt;</mo><mi>b</mi></math>");
    assert!(
        formula("\\frac{1}{m}\\sum_{i=1}^m \\mathbf{y}_i \\text{ für alle } é")
            .unwrap()
            .contains("<mi class=\"vector\">y")
    );
    for tex in [
        "\\text{<img src=x onerror=alert(1)>}",
        "\\operatorname{<a href=\"x\">y</a>}",
        "\\color{red}x",
        "\\operatorname{<mi onclick=\"x\">y</mi>}",
    ] {
        let math = formula(tex).unwrap_or_default();
        let mut tags = math.split('<').skip(1).map(|rest| rest.split('>').next().unwrap());
        assert!(
            tags.all(|tag| tag.trim_start_matches('/').starts_with('m')
                && !tag.contains("onclick")
                && !tag.contains("style=")),
            "{math}"
        );
    }
}

#[test]
fn a_link_of_format_1_still_opens_and_a_bad_one_says_why() {
    // Python: "1" + base64.urlsafe_b64encode(zlib.compress("# Título".encode())), without the padding.
    assert_eq!(unpack("1eJxTVgg5vLakNCcfABD5A8w"), Ok("# Título".into()));
    let whole = pack(include_str!("../../../www/words/en/lessons/01-several-labels.md"));
    assert!((0..whole.len()).all(|end| unpack(&whole[..end]) == Err(Unreadable::Damaged)));
    assert_eq!(unpack("2abc"), Err(Unreadable::LaterFormat('2')));
    assert!(unpack(&pack(&"a".repeat(50_000))).is_ok());
    for oversized in [pack(&"a".repeat(50_001)), pack(&"a".repeat(5_000_000)), "1".repeat(200_000)]
    {
        assert_eq!(unpack(&oversized).unwrap_err(), Unreadable::TooLong);
    }
}

const PIECES: &str = "$ $ $ $$ \\ { } { } ^ _ & # % ~ < > [ ] ( ) * ` | - ! ' \" . 1 x é ب 😀 \n \n\n \n##\u{20} \n-\u{20}[x] \
    \\frac \\sqrt \\left \\right \\middle \\text \\begin{matrix} \\end{matrix} \\begin{array} \\end{array} \\begin{cases} \\end{cases} \\\\ \
    \\not \\mathbf \\hat \\sum \\limits \\big \\color \\kern \\hspace \\char \\over \\rule \\operatorname \\begingroup \\endgroup \\genfrac \\, \\hline \u{a0} \u{2003} pt \\begin{array} {c} {|} {} \\end{array}";

proptest! {
    #![proptest_config(Config { cases: 20_000, rng_seed: RngSeed::Fixed(2012), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_text_panics(pieces in prop::collection::vec(prop::sample::select(PIECES.split(' ').collect::<Vec<_>>()), 0..12)) {
        for text in [pieces.concat(), format!("${}$", pieces.concat())] {
            let ParsedLesson { lesson, mistakes, .. } = reading(&format!("## A\n\n#/data\n\n{text}"));
            prop_assert!(lesson.is_some() || !mistakes.is_empty());
        }
    }
}
