is_a_value_help = `{ $name }`은 값입니다. `print { $name }`처럼 쓰세요
is_a_function_help = `{ $name }`은 함수입니다. 여는 괄호 앞을 띄우지 말고 `{ $name }(…)`처럼 호출하세요
is_a_builtin_help = `{ $name }`은 함수입니다. 여는 괄호 앞을 띄우지 말고 { $usage } 형태로 쓰세요
is_a_problem_statement_help = `{ $name }`은 `problem "NAME"`으로 시작하는 문제 파일에서 쓰는 명령문입니다
is_a_statement_help = `{ $name }`은 명령문입니다. 한 줄에 따로 쓰며, 값이 없습니다
unknown_name = 여기에는 { $name }이라는 이름이 없습니다
    .label = 알 수 없는 이름
declared_later_label = 여기서야 선언됨
declared_later_help = `let`을 사용하는 곳보다 위로 옮기세요
bare_word_help = 글자 그대로를 뜻한다면 따옴표를 쓰세요: `"{ $name }"`
unknown_name_help = 먼저 선언하세요: `let { $name } = …`
read_only_value = 내장 값 `{ $name }`에는 대입할 수 없습니다
    .label = 읽기 전용
    .help = 같은 이름의 변수를 만들려면 `let { $name } = …`처럼 선언하세요
read_only_of_problem = 여기서는 문제의 변수 `{ $name }`에 대입할 수 없습니다
    .label = 읽기 전용
    .help = 이 변수는 문제의 이동으로만 바뀝니다. 다른 상태가 필요하면 다른 입력을 주세요
own_function_as_place = 직접 만든 `{ $name }` 함수의 호출에는 대입할 수 없습니다
    .label = 복사본을 돌려줌
    .help = 변수의 일부를 가리키는 것은 내장 함수 `first`, `last`, `row`, `column`뿐입니다
unknown_function = { $name }이라는 함수는 없습니다
    .label = 알 수 없는 함수
unknown_function_help = `fn name(a, b) {"{"} {"}"}`처럼 정의하세요
repl_command_help = REPL 명령은 콜론으로 시작합니다: `:undo`, `:vars`, `:reload`
unknown_word = { $name }이라는 명령문이나 값은 없습니다
unknown_word_label = 알 수 없는 명령문이나 값
unknown_statement = { $name }이라는 명령문은 없습니다
unknown_statement_label = 알 수 없는 명령문
unknown_statement_help = 쓸 수 있는 명령문은 { $statements }입니다

defined_twice =
    { $kind ->
        [function] 함수
        [parameter] 매개변수
        [field] 필드
        [test] 테스트
        [part] 블록
        [observation] 관찰 값
        [mistake] 실수
       *[name] 이름
    } { $name }이 두 번 정의되었습니다
    .label = 여기서 다시 정의됨
    .help = 둘 중 하나의 이름을 바꾸세요
defined_twice_first = 여기서 처음 정의됨
builtin_not_variable = 여기서 `{ $name }`은 내장 함수입니다
    .label = 직접 만든 변수가 아님
    .help = `let`을 사용하는 곳보다 위로 옮기거나, 변수 이름을 바꾸세요
builtin_not_problems_variable = 여기서 `{ $name }`은 내장 값입니다
    .label = 문제의 변수가 아님
    .help = 문제의 변수는 `state.{ $name }`처럼 쓰세요
builtin_not_problems_function = 여기서 `{ $name }`은 내장 함수입니다
    .label = 문제의 함수가 아님
    .help = 문제의 함수를 여기서 호출하려면 그 함수의 이름을 바꾸세요
valueless_block = 이 블록은 값으로 끝나야 합니다
    .label = 값이 없음
    .help = `if`를 값으로 쓸 때는 모든 블록이 값으로 끝나야 합니다: `if c {"{"} a {"}"} else {"{"} b {"}"}`
statement_not_variable = `{ $name }`만 따로 쓰면 변수가 아니라 명령문으로 읽힙니다
    .label = 명령문이 실행됨
    .help = 변수의 값은 `({ $name })`, 명령문은 `{ $name }()`처럼 쓰세요
function_defined_here = 여기서 정의됨
field_of_no_record = { $name } 필드가 있는 레코드가 없습니다

lost_change = { $name }에 가한 이 변경은 사라집니다
    .label = 결과를 저장하는 곳이 없음
lost_change_copy = 복사본임
lost_call = { $function }에서 바꾼 내용이 사라집니다
    .label = 복사본을 바꾸는데, 반환값을 쓰지 않음
    .help = `{ $variable } = { $call }`처럼 반환값을 저장하세요
lost_parameter_help = 함수 끝에 `return { $name }`을 쓰고, `{ $name } = { $call }`처럼 호출하세요
lost_argument_help = `{ $name }`을 함수의 반환값에 담아 돌려주고, 그 값을 대입하세요
lost_capture_help = `|…|` 함수는 주변 변수를 복사합니다. 최상위의 `{ $name }`은 `fn`에서만 바꿀 수 있습니다
lost_counter_help = `{ $name }`은 반복할 때마다 새로 정해집니다. 다음 값을 직접 정하려면 `while`을 쓰세요
lost_nested_item_help = `{ $holder }`도 반복문의 복사본입니다. 인덱스로 반복하면서 `xs[i][j] = …`처럼 대입하세요
lost_part_help = 원래 있는 곳에서 바꾸세요: `{ $code }`
lost_entry_help = `{ $holder }`이 맵이나 격자이면 `{ $code }`처럼 쓰고, 쌍의 리스트이면 `{ $holder }[i][1]`에 대입하세요
lost_item_help = `xs[i] = { $name }`처럼 원래 있던 곳에 대입하세요
