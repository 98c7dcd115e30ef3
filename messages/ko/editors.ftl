ide_hover_wrong = 잘못된 규칙: { $rule }
ide_hover_right = 올바른 규칙: { $rule }
ide_mistake_of = { $rule } 규칙의 실수

rename_not_own = 스크립트에서 직접 만든 변수와 함수만 이름을 바꿀 수 있습니다
rename_bad_name = { $name }은 이름으로 쓸 수 없습니다
rename_name_in_use = { $name }은 이미 쓰이고 있어서 스크립트의 뜻이 달라집니다
rename_has_errors = 먼저 { $file }의 오류를 고치세요. 오류가 난 곳에서 이 이름을 쓰고 있을 수 있습니다
rename_field = 레코드의 필드입니다. 어느 레코드에 있는지는 실행해야 알 수 있어 이름을 바꿀 수 없습니다

lsp_fix = `{ $text }`으로 고치기
lsp_run_test = 이 테스트 실행
lsp_show_world = 이 줄까지 실행한 월드 보기
ide_not_in_test = 커서가 테스트 안에 있지 않습니다
ide_passed = 통과
ide_test_passed = 테스트를 통과했습니다.
ide_label = { $code }: { $label }
ide_not_below_world = 커서를 월드를 만드는 줄 아래나 테스트 안에 두세요
ide_line_not_reached = 스크립트가 이 줄의 끝까지 실행되지 않습니다
ide_no_world = 이 줄까지 실행해도 아직 월드가 없습니다
ide_error_at = { $error } ({ $file }의 { $line }번째 줄)

lsp_not_open = { $uri } 문서가 열려 있지 않습니다
lsp_check_timed_out = { $seconds }초 안에 이 파일을 끝까지 검사하지 못했습니다
lsp_check_timed_out_help = `tilesim check`에는 시간 제한이 없습니다
lsp_check_failed = 이 파일을 검사하지 못했습니다. tilesim의 버그입니다
lsp_bug = tilesim의 버그입니다
lsp_unknown_command = tilesim에는 `{ $command }` 명령이 없습니다
lsp_unknown_method = tilesim은 `{ $method }` 요청을 지원하지 않습니다
lsp_not_initialized = `initialize` 요청이 먼저 와야 합니다
lsp_initialized_twice = `initialize` 요청은 한 번만 보낼 수 있습니다
lsp_shut_down = `shutdown` 뒤에는 `exit`만 올 수 있습니다
lsp_not_an_edit = 인수가 편집 내용이어야 합니다
lsp_not_a_request = 요청이 아닙니다
