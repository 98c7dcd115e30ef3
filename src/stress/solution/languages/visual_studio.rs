//! What compiles in Visual Studio, and on no judge.

use crate::english::listed;
use crate::stress::solution::code::Code;
use crate::stress::{Hint, HintKind};

/// Each name, and what to do about it.
const OWN: [(&str, &str); 17] = [
    ("pch.h", "remove `pch.h`"),
    ("stdafx.h", "remove `stdafx.h`"),
    ("conio.h", "remove `conio.h`"),
    ("windows.h", "remove `windows.h`"),
    ("tchar.h", "remove `tchar.h`"),
    ("scanf_s", "write `scanf`"),
    ("sscanf_s", "write `sscanf`"),
    ("fscanf_s", "write `fscanf`"),
    ("printf_s", "write `printf`"),
    ("sprintf_s", "write `snprintf`"),
    ("gets_s", "write `fgets`"),
    ("strcpy_s", "write `strcpy`"),
    ("memcpy_s", "write `memcpy`"),
    ("fopen_s", "read stdin"),
    ("freopen_s", "read stdin"),
    ("__int64", "write `long long`"),
    ("_tmain", "write `main`"),
];

/// Names all such names in the code, if the compiler tripped over any: it stops at a missing header.
pub fn explain(code: &Code, messages: &str) -> Option<Hint> {
    let tokens: Vec<_> = code.tokens().collect();
    let mut found = Vec::new();
    for (name, remedy) in OWN {
        let stem = name.trim_end_matches(".h");
        let first_use = tokens.windows(3).find(|window| {
            let [before, token, after] = [0, 1, 2].map(|index| window[index].text);
            window[1].quoted() == Some(name)
                || (token.eq_ignore_ascii_case(stem)
                    && (stem == name || (before, after) == ("<", ".")))
        });
        let first_use = first_use.filter(|window| window[0].text != "define");
        found.extend(first_use.map(|window| (name, remedy, window[1].line)));
    }
    let errors =
        messages.lines().filter(|line| line.contains("error") || line.contains("undefined"));
    errors
        .map(str::to_lowercase)
        .find(|error| found.iter().any(|(name, ..)| error.contains(name)))?;
    let message = format!(
        "Only Visual Studio has {}, and the judge's compiler does not: {}.",
        listed(found.iter().map(|(name, ..)| format!("`{name}`")), "and"),
        listed(found.iter().map(|(_, remedy, _)| remedy), "and"),
    );
    Some(HintKind::CompilerWarning.says(message).at(found.iter().map(|&(.., line)| line)))
}
