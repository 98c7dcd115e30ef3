//! Files as people save and paste them.

use crate::harness::*;
use crate::judge::samples;

/// The forms that both scripts and a judge's inputs take.
fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let crlf = text.replace('\n', "\r\n");
    let mut forms =
        vec![utf_16(&crlf, u16::to_le_bytes), utf_16(text, u16::to_be_bytes), crlf.into()];
    forms.extend([format!("\u{feff}{text}"), text.trim_end().to_owned()].map(String::into_bytes));
    forms.extend(["\r", " \n", "\n\n\t\n"].map(|end| text.replace('\n', end).into_bytes()));
    forms.extend(
        ["\t", "\u{a0}", "\u{3000}", "  "].map(|space| text.replace(' ', space).into_bytes()),
    );
    forms
}

/// Every command that reads a judge's input must give `answer` for this form of it.
fn assert_reads(problem: &str, clean: &str, form: &[u8], answer: &str, warns: bool) {
    let folder = Folder::with(&[("clean.in", clean)]);
    folder.write("form.in", form);
    let shown = String::from_utf8_lossy(form);
    let solved = folder.run(&format!("solve {problem} form.in"));
    assert_eq!((solved.exits(0), solved.stderr.contains("warning[")), (answer, warns), "{shown}");
    let strict = folder.pipe(&format!("solve {problem} --strict"), form);
    assert_eq!(strict.exits(if warns { 2 } else { 0 }), if warns { "" } else { answer }, "{shown}");
    let read = |name: &str| {
        let imported = folder.run(&format!("import {problem} {name}")).exits(0).to_owned();
        imported
            + folder.pipe("run", format!("load \"{problem}\" \"{name}\"; print input")).exits(0)
    };
    assert_eq!(read("form.in"), read("clean.in"), "{shown}");
}

#[test]
fn the_way_an_input_is_saved_changes_nothing() {
    for (problem, clean, answer) in samples() {
        let mut forms = saved_forms(&clean);
        let typed = [
            clean.replace(' ', ","),
            clean.replace(' ', "; "),
            clean.replace('\n', " "),
            clean.to_lowercase(),
        ];
        forms.extend(typed.map(String::into_bytes));
        forms.iter().for_each(|form| assert_reads(problem, &clean, form, answer, false));
    }
}

#[test]
fn a_pasted_title_and_pasted_answers_are_ignored_with_a_warning() {
    let title_in_cp949 = b"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1\r\n";
    for (problem, clean, answer) in samples() {
        for form in [
            format!("예제 입력 1 복사\n{clean}").into_bytes(),
            format!("{clean}\n{answer}").into_bytes(),
            format!("Sample Input\n{}\nSample Output\n{answer}", clean.replace('\n', " "))
                .into_bytes(),
            [title_in_cp949, clean.as_bytes()].concat(),
        ] {
            assert_reads(problem, &clean, &form, answer, true);
        }
    }
}

#[test]
fn an_input_cut_off_at_any_line_says_what_is_missing() {
    for (problem, clean, _) in samples() {
        let lines: Vec<&str> = clean.lines().collect();
        for kept in 0..lines.len() {
            tilesim(&format!("solve {problem}"), lines[..kept].join("\n")).refuses("cut-off");
        }
    }
}

#[test]
fn a_short_or_long_line_is_an_error_on_that_line() {
    for (problem, clean, _) in samples() {
        let lines: Vec<&str> = clean.lines().collect();
        for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.contains(' ')) {
            for changed in [line.rsplit_once(' ').unwrap().0.to_owned(), format!("{line} 1")] {
                let input =
                    [&lines[..index], &[&*changed], &lines[index + 1..]].concat().join("\n");
                let ran = tilesim(&format!("solve {problem}"), &input);
                assert_eq!(ran.exits(2), "");
                assert!(
                    ran.stderr.contains(&format!("<stdin>:{}:", index + 1)),
                    "{input}\n{}",
                    ran.stderr
                );
            }
        }
    }
}

#[test]
fn another_problems_format_is_named() {
    let samples = samples();
    for (given, input, _) in &samples {
        for (asked, ..) in samples.iter().filter(|(_, own, _)| own != input) {
            let ran = tilesim(&format!("solve {asked}"), input);
            assert_eq!(ran.exits(2), "");
            assert_has(&ran.stderr, &format!("`{given}`"));
        }
    }
}

#[test]
fn the_way_a_script_is_saved_changes_nothing() {
    let clean = "board {\n  0 1 # 빨강\n  2 0\n}\ndeploy {\n  1 1 right\n}\nif true { step }\nprint piece(1).col, [1,\n  2]\n";
    for form in saved_forms(clean) {
        tilesim("run", &form).prints("2 [1, 2]\n");
        tilesim("check", &form).prints("");
        script(tilesim("fmt", &form).exits(0)).prints("2 [1, 2]\n");
    }
}

#[test]
fn a_script_in_a_legacy_encoding_is_told_to_be_saved_as_utf_8() {
    let (folder, cp949) = (Folder::new(), b"print  1\n# \xc5\xa9\xb1\xe2\n");
    folder.write("old.sim", cp949);
    for command in ["run", "check", "fmt"] {
        assert_has(folder.run(&format!("{command} old.sim")).refuses("not-utf-8"), "line 2");
    }
    assert_eq!(std::fs::read(folder.path("old.sim")).unwrap(), cp949);
}
