reader_row = 행
reader_numbered_record = { $number }번째 { $noun }
reader_in_record = { $record }에서
reader_record_help = { $record }은 `{ $form }` 형태로 쓰세요
reader_row_of_tiles_help = 첫 줄에 적힌 대로, 행마다 타일 { $count }개를 띄어 써야 합니다
reader_row_of_values_help = 앞에 적힌 크기대로, 행마다 값이 { $count }개 있어야 합니다

reader_negative = { $name }은 { $value }일 수 없습니다
reader_too_large = { $word }은 64비트 범위를 넘습니다
reader_not_a_number = { $word }은 정수가 아닙니다
reader_dot_help = 채점 입력에서는 빈칸을 0으로 씁니다
reader_encoding_help = 읽을 수 없는 글자입니다. 파일을 UTF-8로 저장하세요
reader_dash_help = 빼기 기호와 닮은 다른 문자입니다. `-` 기호를 직접 입력하세요
reader_range = { $first } 이상 { $last } 이하
reader_beyond_limits = 문제의 제한에서 { $name }은 { $wanted }인데, 여기서는 { $found }입니다
reader_beyond_limits_label = 문제의 제한을 벗어남
reader_beyond_limits_help = `--strict`를 빼면 이 입력도 받습니다

reader_miscounted = { $record }에는 값이 { $needed }개 필요한데 { $count }개 있습니다
reader_short_line_label = 값이 { $count }개뿐임
reader_too_short = 너무 짧음
reader_too_many = 너무 많음
reader_empty = 입력이 비어 있습니다. { $record }부터 시작해야 합니다
reader_cut_off = { $record }이 나오기 전에 입력이 끝납니다
reader_cut_off_label = 이 뒤에 아무것도 없음
reader_cut_off_help = { $advice }. 입력을 끝까지 복사했는지 확인하세요
reader_values_left = 마지막 케이스 뒤에 값이 남아 있습니다
    .help = 첫 줄의 개수를 확인하세요. 정답까지 붙여 넣었다면 별도의 줄에 두어야 합니다

cases_count_line = 테스트 케이스의 수
cases_given_has_no_count = `given`에는 케이스의 수를 빼고 케이스 하나만 적습니다
cases_no_such_case = { $number }번 케이스는 없습니다
    .label = 입력에 없음
    .help = 입력에는 케이스가 { $count }개 있고, 번호는 1부터입니다
cases_cut_off = 입력이 케이스 { $count }개 뒤에 끝납니다
    .label = 여기에는 { $promised }개라고 적혀 있음
    .help = 입력을 끝까지 복사했는지 확인하거나, 케이스의 수를 고치세요
cases_none = 케이스의 수가 0입니다
    .help = 입력의 맨 처음에 케이스의 수를 적으세요
cases_fault_in_case = { $number }번 케이스: { $fault }

cases_no_input = 이 입력에는 수로 시작하는 줄이 없습니다
    .label = 문제의 입력이 아님
    .help = 문제의 입력을 UTF-8 텍스트로 주세요. 스크립트는 `tilesim run`으로 실행합니다
cases_leading_text = 입력 앞에 다른 글이 { $count }줄 있습니다
    .label = 수로 시작하지 않음
cases_trailing_text = 마지막 케이스 뒤에 줄이 남아 있습니다
    .label = 여기부터
    .help = 이 줄도 입력의 일부라면 앞에 적힌 개수가 너무 작은 것입니다
cases_strict_help = 그 부분을 지우거나 `--strict`를 빼세요
cases_ignored = 무시함: { $finding }

cases_of_other_problem = { $problems } 문제의 입력인 것 같습니다
cases_count_missing = 케이스의 수가 빠졌습니다. 입력 맨 위에 `1`을 한 줄 넣으세요
cases_count_missing_or_other_problem = 케이스의 수가 빠졌습니다. 입력 맨 위에 `1`을 한 줄 넣거나, { $problems } 문제로 읽으세요
