//! Feeds mutated sources and reports to their readers.

use super::LANGUAGES;
use super::languages::c::instruments::defects;
use crate::fuzz::fuzz;
use crate::reading::parsed::Parsed;
use crate::reading::screening::tries;
use crate::reading::{file_names, reports};

#[test]
fn the_readers_of_solutions() {
    let sources = [
        "#include <a.h>\n#define F \"in.txt\"\nstruct P { int x; } p[3];\nint f(int &a) {\n  for (int i = 0; i < a; i++) if (p[i].x >= 1) a -= 1; else break;\n  return a; // 끝\n}",
        "import a, b\ndef f(x, y):\n    while x < y and not g[x][y]:\n        x += 1\n    y = open('in.txt')  # 끝\n",
        "public class A { static int[] a = {1, -1};\n void f(int b) { for (int c : a) { b = Math.max(b, c); } } }",
        "const a = require('./a'); mod b; fun main() { println(`x`) }",
    ];
    fuzz(&sources.map(String::from), 20, |text, random| {
        let language = random.pick(&LANGUAGES);
        let parsed = Parsed::new(text, language.grammar);
        let tokens = parsed.tokens();
        assert!(tokens.iter().all(|token| text[token.start..].starts_with(token.text)));
        file_names::in_bytes(text.as_bytes());
        file_names::in_stderr(text);
        (language.imports)(&tokens);
        assert!(parsed.loops().iter().all(|found| !found.lines.is_empty()));
        assert_eq!(parsed.with_probes().lines().count(), text.lines().count());
        let edits = parsed.edits();
        edits.iter().for_each(|edit| drop((edit.applied_to(text), edit.before_and_after(text))));
        parsed.with_switches(edits.iter().enumerate());
        let names = file_names::in_source(text, language.grammar);
        assert!(names.iter().all(|name| name.line <= Some(text.split('\n').count())));
        !edits.is_empty()
    });
}

#[test]
fn the_readers_of_what_tools_report() {
    let reports = [
        "Traceback (most recent call last):\n  File \"a.c\", line 4, in f\nIndexError: x\n",
        "Exception in thread \"main\" java.lang.Error: 5\n\tat A.f(a.c:12)\n",
        "a.c:3\nTypeError: x\n    at f (a.c:3:1)\npanicked at a.c:2:1:\nx\n",
        "./a.c:9:5: runtime error: index 3\n==1==ERROR: AddressSanitizer: SEGV on\n #0 f a.c:7\n",
        "./a.c:7:5: error: x\nerror[E1]: y\n --> a.c:8:1\n",
        "Timeout (x)\n a.c:1\nTimeout (x)\n\x001\nout\0\n\x002\n",
    ];
    fuzz(&reports.map(String::from), 20, |text, random| {
        let language = random.pick(&LANGUAGES);
        let exception = (language.exception)(text, "a.c").map(|it| it.line);
        let error = reports::compile_error(text, "a.c").map(|(line, _)| line);
        let found = defects(text, "a.c").into_iter().map(|it| it.line).chain(error);
        let lines =
            Vec::from_iter(found.chain(exception).chain(reports::samples(text, "a.c").concat()));
        assert!(lines.iter().all(|line| text.contains(&line.to_string())));
        !lines.is_empty() || !tries(text).is_empty()
    });
}
