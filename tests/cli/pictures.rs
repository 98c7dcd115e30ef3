//! What a problem's `picture` can draw, in the terminal.

use crate::harness::*;

/// With a game of one move, which touches these cells.
fn drawn(touched: &str, picture: &str) -> Ran {
    let game = format!("game {{ tell \"acts\", {touched}; answer n }}");
    Folder::with_problem(&format!("input {{ n in 1..=9 }}\n{game}\n{picture}"))
        .pipe("run", "given \"p.sim\" { 3 }; step; show")
}

#[test]
fn outlines_fences_arrows_and_touched_cells_need_no_colour() {
    let picture = r#"picture 3 4 {
        outline [(1, 2), (2, 2), (2, 3)] "blue" "a shape"
        fence [(3, 1), (3, 2)] "red" "a door"
        arrows [(3, 2), (3, 3), (1, 4)] "green" "a way"
        mark (2, 2) 7
    }"#;
    insta::assert_snapshot!(drawn("[(2, 2), (9, 9)]", picture).exits(0));
}

#[test]
fn panels_have_their_own_cells_and_rulers() {
    let picture = r#"picture 2 2 {
        rulers "y" "x" [10, -10] ["a", "long"]
        mark (1, 1) "M"
        panel "from 0" (0..2) (0..2)
        paint (0, 0) "red" "here"
        panel "bare" 1 n
        rulers none none
        mark (1, n) n
    }"#;
    insta::assert_snapshot!(drawn("(1, 1)", picture).exits(0));
}

#[test]
fn a_drawing_that_cannot_be_made_says_why() {
    for (touched, statement, code) in [
        ("none", "fence [(1, 1), (2, 2)] \"red\"", "bad-argument"),
        ("none", "outline [(1, 1)] \"rde\"", "bad-colour"),
        ("none", "arrows [1, 2, 3] \"red\"", "wrong-type"),
        ("none", "panel \"wide\" 1 101", "value-too-large"),
        ("none", "repeat 13 { panel \"one\" 1 1 }", "value-too-large"),
        ("none", "rulers \"y\" \"x\" 5", "wrong-type"),
        ("[(1, 1), 2]", "", "wrong-type"),
    ] {
        drawn(touched, &format!("picture 2 2 {{ {statement} }}")).refuses(code);
    }
}

#[test]
fn a_problem_may_use_the_statements_words_for_its_own_names() {
    let code = r#"fn fence(n) { n + 1 }
        fn outline() { let panel = fence(2); panel }
        picture 1 1 { let arrows = outline(); mark (1, 1) "<{arrows}>" }"#;
    assert_has(drawn("none", code).exits(0), "<3>");
}
