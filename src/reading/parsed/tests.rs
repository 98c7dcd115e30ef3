use super::{Grammar, Parsed};

fn edited_lines(text: &str, grammar: Grammar) -> Vec<String> {
    let edits = Parsed::new(text, grammar).edits();
    edits.iter().map(|edit| edit.before_and_after(text)[1].trim().to_owned()).collect()
}

#[test]
fn a_loop_reaches_to_the_end_of_its_body() {
    let found = |text, grammar| {
        Vec::from_iter(
            Parsed::new(text, grammar).loops().into_iter().map(|it| (it.lines, it.is_counted)),
        )
    };
    let python = "while a:\n  x = [b\nfor b in c]\n# no\n  for d in e: f()\n  g()\nh('while')";
    assert_eq!(found(python, Grammar::PYTHON), [(1..=6, false), (5..=5, true)]);
    let cpp = "void f() { for (;;) {\n for (i = 0; i < 3; i++)\n  if (a) b;\n  else c;\n d; }\ndo {\n} while (e); }";
    assert_eq!(found(cpp, Grammar::CPP), [(1..=5, false), (2..=4, true), (6..=7, false)]);
}

#[test]
fn tokens_leave_comments_out_and_look_inside_macros() {
    let text = "# include <a.h>\n// \"no\"\n#define IN open(\"b.txt\")\n";
    let tokens = Parsed::new(text, Grammar::CPP).tokens();
    let words = Vec::from_iter(tokens.iter().map(|it| (it.text, it.line)));
    assert_eq!(words[..4], [("include", 1), ("<a.h>", 1), ("define", 3), ("IN", 3)]);
    assert_eq!(Vec::from_iter(tokens.iter().filter_map(|it| it.quoted())), ["<a.h>", "b.txt"]);
}

#[test]
fn every_kind_of_edit_is_offered() {
    let python = "def f(row, rows, col):\n    for i in range(rows):\n        if row < 3 and g(row, col):\n            col -= i\n            print(col)\n";
    let lines = edited_lines(python, Grammar::PYTHON);
    for wanted in [
        "if rows < 3 and g(row, col):",
        "if row <= 3 and g(row, col):",
        "if row < 4 and g(row, col):",
        "if row < 3 and g(col, row):",
        "if row < 3:",
        "while row < 3 and g(row, col):",
        "for i in range(rows + 1):",
        "col += i",
        "pass",
        "print(col)",
        "print(col)\n            break",
    ] {
        assert!(lines.iter().any(|it| it == wanted), "{wanted}: {lines:#?}");
    }
}

#[test]
fn a_variable_is_replaced_only_by_one_of_its_type_that_can_be_seen() {
    let cpp = "int nx, ny, na[3];\nvoid g() { int nz; }\nvoid f(bool nb) {\n use(nx);\n int nw;\n}";
    let uses = edited_lines(cpp, Grammar::CPP).into_iter().filter(|it| it.starts_with("use("));
    assert_eq!(Vec::from_iter(uses), ["use(ny);"]);
}

#[test]
fn an_error_in_a_copy_with_switches_is_traced_to_its_edit() {
    let parsed = Parsed::new("int main() {\n if (1 < 2) return 0;\n}", Grammar::CPP);
    let edits = parsed.edits();
    let switched = parsed.with_switches(edits.iter().enumerate());
    let line = 1 + switched.text.lines().position(|it| it.contains("1 <= 2")).unwrap();
    let blamed = switched.edits_on([1, line]);
    assert_eq!(Vec::from_iter(blamed.iter().map(|&it| &*edits[it].text)), ["<="]);
}
