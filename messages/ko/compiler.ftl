place_top_level = 최상위
misplaced_word = `{ $word }`은 { $place }에만 쓸 수 있습니다
    .help = { $place }으로 옮기거나 지우세요
not_allowed_label = 여기에는 쓸 수 없음
place_function = 함수 안
place_loop = 반복문 안
place_of_include = 최상위(경로는 일반 문자열)
needs_block = `{ $word }`에는 블록이 필요합니다
    .label = 뒤에 `{"{"}` 기호가 없음
    .help = `{ $example }`처럼 쓰고, `{"{"}` 기호를 이 줄에 두세요
takes_no_block = `{ $word }`에는 블록을 붙일 수 없습니다
    .help = 인수 블록은 { $words } 뒤에만 올 수 있습니다
no_such_rule = { $name }이라는 규칙은 없습니다
no_such_rule_label = 알 수 없는 규칙
unused_copy_help = 새 값을 돌려줄 뿐 아무것도 바꾸지 않습니다. `{ $variable } = { $call }`처럼 쓰세요
unused_value_help = `print`로 출력하거나 `let`으로 저장하세요
unused_in_function_help = 앞에 `return`을 쓰세요. 저절로 함수의 값이 되는 것은 마지막 줄뿐이고, `if`는 `else`가 있어야 값이 됩니다
unused_comparison_help = 검사하려면 `expect`를, 대입하려면 `=` 하나를 쓰세요
unused_literal_help = 값을 나열한 줄은 `deploy {"{"} {"}"}` 같은 블록 안에 씁니다. 채점용 입력은 `tilesim solve`에 주세요
unused_value = 이 값은 쓰이지 않습니다
    .label = 명령문이 아니라 값임
bad_take = `take`는 변수에서 원소를 꺼냅니다
    .label = 변수의 원소가 아님
    .help = `take(xs[0])`, `take(last(xs))`, `take(m[key])`처럼 쓰세요
list_times = `*` 연산자로는 리스트를 반복할 수 없습니다
    .label = 실행하면 오류가 남

bad_test_name = 테스트 이름은 값을 끼워 넣지 않은 일반 문자열이어야 합니다
    .help = 중괄호는 `\{"{"}`처럼 쓰고, 값은 `expect`의 메시지에 넣으세요
unknown_override = `--let`에 준 { $name }을 선언하는 최상위 `let`이 없습니다
unknown_override_help = 스크립트에 선언하세요: `let { $name } = …`

drawn_tile_help = 타일은 번호로 쓰고 사이를 띄우세요: { $legend }
ragged_drawing = 이 행은 타일이 { $length }개인데 첫 행은 { $first_length }개입니다
    .help = 모든 행의 길이를 맞추고 타일 사이를 띄우세요. `.` 기호는 0번 타일입니다
ragged_drawing_label = 타일 { $length }개
unnamed_given = `given`에는 문제 이름을 일반 문자열로 주어야 합니다
    .label = 어느 문제인가요?
    .help = `given "snake" {"{"} … {"}"}`처럼 쓰세요. 이름은 그 문제의 파일 안에서만 생략할 수 있습니다
tiles_of_world = { $world }의 타일은 { $legend }입니다
tile_of_no_world = { $tile }번 타일은 어느 월드에도 없습니다
    .label = 타일이 아님

part_twice_help = 둘을 하나로 합치세요
missing_input = 이 문제에는 `input`이 없습니다
    .label = 모든 문제에 필요함
    .help = `input {"{"} n in 1..=100 {"}"}`처럼 추가하세요
missing_game = 이 문제에는 규칙은 있는데 `game`이 없습니다
    .label = 규칙을 실행하는 곳이 없음
    .help = 규칙을 호출하고 `answer`를 내는 `game {"{"} … {"}"}`을 추가하세요
bare_answer = 이 `answer`에는 값이 없습니다
    .label = 아무것도 출력하지 않은 채 게임이 끝남
    .help = `answer VALUE`처럼 쓰거나, 그 전에 `output`으로 출력하세요
never_answers = 이 게임은 답을 내지 않습니다
    .label = 안에 `answer`가 없음
bad_sentence = 비어 있지 않은 일반 문자열이어야 합니다
    .label = 적은 그대로 표시됨
    .help = 중괄호는 `\{"{"}`처럼 쓰세요
bad_mistake_name = { $name }은 실수의 이름으로 쓸 수 없습니다
    .label = 파일 이름으로도 쓰임
    .help = "tail-first"처럼 글자, 숫자, `-` 기호만 쓰세요. "none"은 올바른 규칙을 뜻합니다
not_a_rule_label = 규칙이 아님
not_a_rule_help = 실수는 규칙의 본문을 대신합니다. `rule { $name }(…) "올바른 규칙" {"{"} {"}"}`처럼 쓰세요
mistake_of_no_rule = 이 실수는 어느 규칙에도 속하지 않습니다
    .label = 규칙 밖에 있고, 규칙 이름도 없음
    .help = 해당 규칙의 블록 안으로 옮기거나, `mistake "NAME" RULE "틀린 규칙" {"{"} {"}"}`처럼 쓰세요
misplaced_example = `example`은 `rule` 블록 바로 안에만 쓸 수 있습니다
    .help = 다른 곳에서는 `test "name" {"{"} given {"{"} … {"}"}; expect result == … {"}"}`처럼 쓰세요
place_part = `{ $part }` 안이나 거기서 호출하는 함수 안
take_in_tell = `tell`의 설명에서는 아무것도 바꿀 수 없습니다
    .label = 실행되지 않을 수 있음
    .help = 설명은 보는 사람이 있을 때만 계산합니다. 별도의 줄에서 하세요
chance_in_problem_help = 한 입력의 답은 항상 같아야 하므로, 난수는 `aim`과 거기서만 호출하는 함수에서만 쓸 수 있습니다
world_value_in_problem_help = 내장 월드의 값입니다. 직접 쓸 변수라면 `let { $word } = …`처럼 선언하세요
world_in_problem_help = 문제의 월드는 그 문제의 변수들입니다. 월드를 만들고 진행하는 일은 테스트와 스크립트가 합니다
refused_in_problem = `{ $word }`은 문제의 코드에 쓸 수 없습니다
reserved_in_problem = 문제의 코드에서는 `{ $name }`을 변수 이름으로 쓸 수 없습니다
    .label = 여기서는 문임
    .help = `best`, `total`, `sign` 같은 다른 이름을 고르세요
misplaced_part = `{ $keyword }`은 문제 파일의 최상위에만 쓸 수 있습니다
    .help = 문제 파일은 `problem "NAME"` 문으로 시작합니다

input_misuse_label = 여기서는 불가능함
some_of_several = `some`은 값 하나만 나타냅니다
    .help = `some NAME in DOMAIN` 형태로 쓰세요
input_reads_nothing = 이 `input`은 아무것도 읽지 않습니다
    .help = `n in 1..=100` 같은 줄을 추가하세요
fieldless_record = 레코드에는 필드가 있어야 합니다
    .help = `{"{"} at in cells(n, n) {"}"}`처럼 필드를 쓰세요
clause_on_single = 이 조건은 리스트나 격자의 원소에 붙이는 것입니다
    .help = `xs[n] in 1..=9 distinct`처럼 리스트나 격자 뒤에 쓰세요
with_on_records = `with`는 레코드가 아닌 단일 값에 쓰는 조건입니다
    .help = 레코드에는 `distinct`나 `require`를 쓰세요
reaching_on_records = `reaching`은 레코드가 아닌 수에 쓰는 조건입니다
    .help = 필드 하나의 범위 뒤에 쓰세요
inline_of_lines = `inline`은 리스트의 레코드들을 한 줄에 놓습니다
    .help = 레코드 안에 격자나 별도의 줄이 없는 리스트 뒤에 쓰세요
built_member = `aim`은 입력의 값 전체만 만들 수 있습니다
    .help = 이 값이 든 리스트를 통째로 만들거나, `in`으로 범위를 좁히세요
earlier_items_rising = 앞의 레코드를 참조하는 레코드에는 `rising`을 쓸 수 없습니다
    .help = `rising`을 빼고, 필드의 범위가 `last` 레코드의 값 다음부터 시작하게 하세요
earlier_items_implied = 앞의 레코드를 참조하는 레코드는 `some`에 의존할 수 없습니다
    .help = 리스트 아래에 `require`로 적으세요
unknown_input_field = 입력의 이 위치에는 { $name } 필드가 없습니다
    .label = 알 수 없는 필드
fieldless_clause_help = 필드는 레코드의 리스트에만 있습니다. 조건을 이름 없이 쓰세요
