usage_no_subcommand = '{ $word }'이라는 명령은 없습니다
usage_is_a_solution = 이 풀이가 어디서 틀리는지 찾으려면 이렇게 입력하세요: tilesim stress { $file }
usage_unexpected = '{ $argument }' 인수는 여기에 쓸 수 없습니다
usage_no_value = '{ $argument }'에 값이 필요합니다
usage_bad_value = '{ $argument }'의 값으로 '{ $value }'을 쓸 수 없습니다. { $reason }
usage_missing = 필요한 인수가 빠졌습니다: { $argument }
usage_repeated = '{ $argument }' 인수는 한 번만 쓸 수 있습니다
usage_conflict = '{ $argument }' 인수는 '{ $other }' 인수와 함께 쓸 수 없습니다
usage_not_utf8 = UTF-8 텍스트가 아닌 인수가 있습니다
usage_more = 자세한 사용법은 '--help'로 볼 수 있습니다.
usage_number = 이 옵션이 받는 범위의 정수를 쓰세요
usage_tip = 도움말: { $tip }
usage_seconds = 2나 0.5처럼 0보다 큰 시간을 초 단위로 쓰세요
usage_jobs = 1 이상의 정수를 쓰세요
usage_let = size=5처럼 이름=값 형태로 쓰세요
no_threads = 스레드를 시작할 수 없습니다: { $reason }
    .help = `--jobs`를 줄여 보세요

clap_usage = 사용법:
clap_commands = 명령:
clap_arguments = 인수:
clap_options = 옵션:
clap_default = [기본값:
clap_choices = [가능한 값:
clap_help_command = 이 도움말이나, 지정한 명령의 도움말을 보여 줍니다
clap_help = 도움말을 보여 줍니다
clap_version = 버전을 보여 줍니다

type_into_stdin = 내용을 입력하거나 붙여 넣은 뒤 { $is_windows ->
        [true] Ctrl-Z와 Enter
       *[false] Ctrl-D
    }를 누르세요.
no_scripts = { $folders } 아래에 .sim 파일이 없습니다
    .help = 경로를 확인하세요. { $hidden } 문자로 시작하는 이름은 건너뜁니다
report_to_stdout = 이 보고서는 표준 출력으로 내보낼 수 없습니다
    .help = `out.{ $extension }` 같은 파일 이름을 주세요
file_is_no_report = { $path } 파일이 이미 있고, tilesim이 만든 보고서가 아닙니다
    .help = 다른 이름을 고르거나, 그 파일을 먼저 지우세요
file_unwritable = { $path }에 쓸 수 없습니다: { $reason }
    .help = 폴더가 있는지, 쓰기 권한이 있는지, 디스크에 공간이 있는지 확인하세요

file_read_only = 읽기 전용 파일입니다
file_link_cycle = 링크가 서로를 가리키며 순환합니다
output_reader_left = 스크립트의 검사가 끝나기 전에 출력을 읽던 프로그램이 종료되었습니다

audit_searching = 탐색 중
audit_slip_left_out = `{ $written }` 생략
audit_slip_replaced = `{ $written }` 대신 `{ $replacement }`
audit_hidden_slips = 다음 코드 변형은 어떤 입력에서도 드러나지 않았습니다. 답을 바꾸지 않는 변형이거나, 필요한 입력을 찾지 못한 것입니다:
audit_verdict = { $findings ->
        [0] 점검 통과.
       *[other] 점검 실패: 문제점 { $findings }개.
    }
audit_exposed_mistakes = 실수 { $mistakes }개 중 { $exposed }개가 입력으로 드러났습니다.
audit_exposed_both = 실수 { $mistakes }개 중 { $exposed }개, 코드 변형 { $slips }개 중 { $exposed_slips }개가 입력으로 드러났습니다.

doctor_started = 언어마다 작은 프로그램을 빌드해 실행해 보는 중입니다…
doctor_found = 있음
doctor_missing = 없음
doctor_one_is_enough = 풀이에 쓰는 언어 하나만 있으면 됩니다.
doctor_none_works = `stress`를 쓰려면 이 중 하나를 설치하거나, `--` 뒤에 실행 명령을 주어야 합니다.

fmt_not_formatted = 서식이 정리되지 않음
fmt_once_formatted = 서식을 정리한 { $file }

gen_file_differs = { $path } 파일이 이미 있고, 내용이 다릅니다
    .help = 다른 폴더를 고르거나, 예전 테스트 데이터를 먼저 지우세요
gen_wrote = 입력 { $count }개와 정답을 { $folder }에 저장했습니다.

mistakes_none = 이 문제에는 등록된 실수가 없습니다.
mistakes_wrong = 잘못된 규칙: { $wrong }
mistakes_right = 올바른 규칙: { $right }
problems_mistakes = 실수 { $count }개
problems_no_file = `{ $name }`은 내장 문제라 파일이 없습니다
    .help = 참고할 파일이 필요하면 `tilesim problems snake`를 실행해 보세요

solve_case_title = { $file }, { $number }번 케이스
case_as_script = 스크립트로 쓰면

input_as_script = 스크립트로 바꾼 이 입력
