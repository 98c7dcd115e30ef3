list_and = { $others }과 { $last }
list_clauses = { $first }. { $second }
list_or = { $others } 또는 { $last }

did_you_mean = 혹시 `{ $word }`인가요?
choose_from = { $choices } 중에서 고르세요
help_line = 도움말: { $help }
