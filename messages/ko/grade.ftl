grade_table_file = 파일
grade_table_verdict = 결과
grade_table_seconds = 초
grade_table_finding = 진단
grade_going_on = 중단된 채점을 이어서 합니다. 이미 나온 결과 { $count }개는 그대로 둡니다.
grade_score = 풀이 { $total }개 중 { $passed }개가 맞았습니다.{ $unjudged ->
        [0] {""}
       *[other] {" "}{ $unjudged }개는 채점하지 못했습니다.
    }
grade_interrupted = 풀이 { $left }개를 남기고 중단되었습니다. 같은 명령을 다시 실행하면 이어서 채점합니다.
grade_shared_rule = 풀이 { $count }개가 똑같이 { $name } 실수를 했습니다: { $wrong }.
grade_shared_parting = 풀이 { $count }개가 같은 곳에서 처음 틀립니다: { $rule }.
grade_passed_over = 제출물의 일부로 보아 따로 채점하지 않은 파일: { $files }.
grade_more_files = 그 밖의 { $count }개
grade_book_score = { $problem } 성적표: { $score }
grade_open_index = { $index } 파일을 열면 틀린 풀이마다 보고서를 볼 수 있습니다. { $sheet } 파일도 같은 폴더에 있습니다.

grade_index_title = { $names } – tilesim 채점 결과
grade_index_file = 파일
grade_index_verdict = 결과
grade_index_finding = 진단
grade_index_seconds = 초
grade_incomplete = 채점 미완료:
grade_still_due = 풀이 { $count }개가 남았습니다. 채점이 중단되었다면 같은 명령을 다시 실행해 이어서 할 수 있습니다.
# This one is HTML.
grade_shared_mistake = 풀이 { $count }개가 똑같이 { $name } 실수를 했습니다.
grade_their_rule = 학생의 규칙
grade_right_rule = 올바른 규칙
grade_made_by = 해당 풀이
grade_file_gone = 이 파일은 채점한 뒤에 옮겨지거나 삭제되었습니다.
grade_earlier_verdict = 이전 채점의 결과입니다.
grade_verdicts = 결과의 뜻
grade_not_judged = 채점하지 못함(이유는 진단 칸에 표시)

grade_no_solutions = 이 경로에는 풀이가 없습니다
    .help = { $languages } 파일이나, 그런 파일이 든 폴더 또는 압축 파일을 주세요
grade_waiting = { $path }에 기록 중인 다른 채점이 끝나기를 기다립니다…
grade_sheet_edited = { $path } 파일이 tilesim이 저장한 뒤에 바뀌었습니다
    .help = `--out`으로 다른 폴더를 고르거나, 그 파일을 먼저 옮기세요. 그래도 채점 결과는 사라지지 않습니다
grade_journal_missing = { $path }에는 채점 결과가 있는데, 같은 폴더에 그것을 담은 { $journal } 파일이 없습니다
    .help = `--out`으로 다른 폴더를 고르거나, 그 파일을 되돌려 놓으세요
grade_journal_unreadable = { $path } 파일을 읽을 수 없습니다: { $reason }
    .help = 그 폴더는 건드리지 않았습니다. `--out`으로 다른 폴더를 고르세요
grade_journal_newer = 더 새로운 버전의 tilesim이 만든 파일입니다
grade_journal_bad_page = { $number }번째 줄이 폴더 밖의 페이지를 가리킵니다
grade_journal_damaged = { $number }번째 줄이 손상되었습니다

grade_guess_failed = 파일 이름으로는 언어를 알 수 없고, { $language } 코드로 보고 컴파일해도 실패합니다
submission_no_source = 소스 파일이 아닙니다
submission_empty = 비어 있습니다
submission_holds_only = 소스 파일이 없고 다음 파일만 있습니다: { $files }
submission_unreadable = 읽을 수 없습니다: { $reason }
submission_foreign_language = tilesim은 .{ $extension } 파일을 실행할 수 없습니다
submission_foreign_archive = tilesim은 .{ $extension } 파일을 열 수 없습니다. 압축을 푼 뒤 다시 채점하세요
archive_unreadable = 압축을 풀 수 없습니다: { $reason }
archive_too_large = 크기가 1 GB를 넘거나 파일이 100,000개를 넘습니다
archive_source_too_large = 4 MB보다 큽니다
archive_too_deep = 압축 파일이 너무 여러 겹입니다
