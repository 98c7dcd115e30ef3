### Reading files, and showing diagnostics.

## Reading a file.

file_too_large = { $name } is larger than { $limit }
script_too_large_help = keep a large world in a judge's input, and `load` that
input_too_large_help = split the cases over files of at most { $limit }
file_not_utf8 = { $name } is not UTF-8 text (see line { $line })
    .help = save the file as UTF-8; in Notepad that is Save As, Encoding
file_missing = cannot read { $name }: there is no such file
file_missing_help = check the spelling, and the folder that the path starts from
file_is_folder = cannot read { $name }: it is a folder
file_is_folder_help = name a file inside it
file_unreadable = cannot read { $name }: { $reason }
file_unreadable_help = check that it is a file that you may read

## Showing a diagnostic.

heading_warning = warning
heading_failure = failure
heading_error = error
help_label = help:
exhibit_heading = on this input:
