### The values of an input, and the ways to misread them.

## What the values of a problem's input are called: one of them, and all of them.

value_some_member = some `{ $member }` in `{ $list }`
value_each_member = each `{ $member }` in `{ $list }`
value_one_item = one of `{ $list }`
value_each_item = each of `{ $list }`
value_row_of = the row of { $cell }
value_column_of = the column of { $cell }

## Ways to misread an input. Each follows "behaves as if".

misread_swapped = { $one } and { $other } were swapped
misread_one_more = { $values } were one more than the input says
misread_one_less = { $values } were one less than the input says
misread_traded = { $one } and { $other } were traded, as { $value }
misread_confused = each { $one } were { $other }, as { $value }
misread_last_dropped = { $count } were one less, and the last of them were left out
