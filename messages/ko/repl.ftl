repl_banner = tilesim { $version }. `field 5 5`나 `:help`를 입력해 보세요. 끝내려면 Ctrl-D를 누르세요.
repl_not_utf8 = UTF-8 텍스트가 아니어서 무시했습니다.
repl_broken_terminal = 터미널을 읽을 수 없습니다: { $reason }
repl_no_history = { $path } 파일을 쓸 수 없어 입력 기록을 저장하지 않습니다: { $reason }

repl_help =
    스크립트처럼 명령문을 입력하세요. 식만 입력하면 그 값을 출력합니다.
    빈 줄은 마지막 `step`, `back`, `play`를 반복합니다. Tab은 자동 완성, Ctrl-C는 실행 중단입니다.
repl_words = 언어의 낱말:
manual_example = 예:
manual_prints = 출력:
repl_no_entry = 설명서에 { $word } 항목이 없습니다
    .help = 낱말 목록은 `:help`로 볼 수 있습니다

repl_job_help = 언어의 낱말을 예와 함께 설명합니다(영어)
repl_job_load = 스크립트를 여기서 실행하거나 문제 파일을 엽니다
repl_job_reload = 문제 파일을 다시 읽고 같은 이동까지 진행합니다
repl_job_vars = 내 변수와 문제의 변수를 보여 줍니다
repl_job_rules = 마지막 이동에 적용된 규칙을 보여 줍니다
repl_job_save = 지금 상태를 재현하는 스크립트를 저장합니다
repl_job_force_save = 파일에 무엇이 있든 덮어써서 저장합니다
repl_job_html = 브라우저로 볼 수 있는 월드의 리플레이를 저장합니다
repl_job_undo = 상태를 바꾼 마지막 입력을 취소합니다
repl_job_reset = 모두 지웁니다. `:undo`로 되돌릴 수 있습니다
repl_job_quit = Ctrl-D처럼 REPL을 끝냅니다

repl_usage = `{ $usage }` 형태로 입력하세요
    .help = 이 명령은 { $job }
repl_no_command = { $command } 명령은 없습니다
    .help = 명령 목록은 `:help`로 볼 수 있습니다
repl_nothing_to_undo = 취소할 것이 없습니다.
repl_no_variables = 변수가 없습니다.
repl_nothing_to_reload = 불러온 파일이 없습니다
    .help = `:load FILE`을 입력하세요
repl_played_again = 같은 입력을 { $moves }번째 이동까지 다시 진행했습니다.
repl_saved_amendment = 스크립트에서는 { $address } 문제의 정의를 바꿀 수 없습니다. 그 문제의 파일에 넣으세요:
repl_saved = { $path }에 저장했습니다.
repl_wrote = { $path }에 저장했습니다.
repl_file_changed = { $path } 파일이 이미 있고, `:save`로 저장한 내용과 다릅니다
    .help = 다른 이름을 고르거나, `:save! { $path }` 명령으로 덮어쓰세요

pasted_input = 명령문이 아니라 문제의 입력입니다
pasted_input_help =
    이 입력으로 월드를 만들려면 이렇게 쓰세요:
    { $statement }
pasted_input_also = { $problems } 문제의 입력으로도 읽힙니다
pasted_input_unknown_help =
    이 입력을 끝까지 읽을 수 있는 문제가 없습니다. 이유를 보려면 문제를 지정하세요:
    { $statement }
