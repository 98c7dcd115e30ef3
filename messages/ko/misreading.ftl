value_some_member = `{ $list }`의 어떤 `{ $member }`
value_each_member = `{ $list }`의 모든 `{ $member }`
value_one_item = `{ $list }`의 한 원소
value_each_item = `{ $list }`의 모든 원소
value_row_of = { $cell }의 행
value_column_of = { $cell }의 열

# Each stands before "것처럼 동작합니다".
misread_swapped = { $one }과 { $other }을 서로 바꿔 읽은
misread_one_more = { $values }을 입력보다 1 크게 읽은
misread_one_less = { $values }을 입력보다 1 작게 읽은
misread_traded = { $value }에서 { $one }과 { $other }의 뜻을 서로 바꿔 읽은
misread_confused = { $value }에서 { $one }을 모두 { $other }으로 읽은
misread_last_dropped = { $count }을 1 작게 읽어 마지막 하나를 빠뜨린
