### The file that has the Korean for a problem's own strings.

translation_broken = { $file } is broken, so the problem's own words are shown
translation_no_string = expected a string in double quotes, alone on its line
translation_no_korean = its Korean must follow on an indented line
translation_bad_hole = a hole is a number in braces, and the English has { $count } of them
translation_twice = this string has an entry already
translation_missing = { $file } has no Korean for this string
    .label = not translated
    .help = add the line { $english } there, and below it an indented line with the Korean
translation_stale = the problem has no such string
    .label = out of date
    .help = copy the string as the problem now writes it, or remove this entry
