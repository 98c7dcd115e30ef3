### Words that many parts share.

list_and = { $others } and { $last }
list_clauses = { $first }; { $second }
list_or = { $others } or { $last }

## Advice.

did_you_mean = did you mean `{ $word }`?
choose_from = choose from { $choices }
help_line = help: { $help }
