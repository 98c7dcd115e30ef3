file_too_large = { $name }의 크기가 { $limit }보다 큽니다
script_too_large_help = 큰 월드는 문제의 입력 형식으로 파일에 저장하고 `load`로 불러오세요
input_too_large_help = 케이스를 { $limit } 이하의 파일 여러 개로 나누세요
file_not_utf8 = { $name } 파일은 UTF-8 텍스트가 아닙니다({ $line }번째 줄)
    .help = 파일을 UTF-8로 저장하세요. 메모장에서는 ‘다른 이름으로 저장’의 ‘인코딩’에서 고릅니다
file_missing = { $name } 파일이 없습니다
file_missing_help = 파일 이름의 철자와, 지금 어느 폴더에 있는지 확인하세요
file_is_folder = { $name }은 폴더라 읽을 수 없습니다
file_is_folder_help = 그 안의 파일을 지정하세요
file_unreadable = { $name } 파일을 읽을 수 없습니다: { $reason }
file_unreadable_help = 읽기 권한이 있는 파일인지 확인하세요

heading_warning = 경고
heading_failure = 실패
heading_error = 오류
help_label = 도움말:
exhibit_heading = 다음 입력에서:
