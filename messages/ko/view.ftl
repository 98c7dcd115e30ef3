picture_title = { $world } { $size }, { $moves }번째 이동: { $status }
picture_title_alone = { $world }, { $moves }번째 이동: { $status }
picture_key_stack = [아래 … 위]
picture_key_path = 경로
picture_key_end = 여기서 끝남
picture_key_touched = 이번 이동과 관련된 칸
picture_key_wormholes = 웜홀
picture_tall_stack = { $cell } 칸: [{ $stack }]
picture_outside = { $mark }: 격자 밖 { $cell }에 있음
picture_mistakes = 틀린 규칙으로 진행 중({ $names } 실수)
trace_move = { $number }번째 이동: { $words }

window_range = { $first }~{ $last }
window_of_plane = { $world }의 일부만 표시합니다: x { $x }, y { $y }
window_of_matrix = { $world }의 일부만 표시합니다: { $rows }행, { $cols }열

own_language = 한국어

replay_failed = 실패:
replay_line = { $number }번째 줄

replay_no_move = 처음 배치에서 이미 게임이 끝나 보여 줄 이동이 없습니다
replay_unplayable = 진행할 수 없습니다: { $reason }
replay_unfinished = 게임이 끝나지 않아 { GROUPED($end) }번째 이동에서 리플레이를 멈춥니다
replay_script_abridged = 스크립트가 너무 길어 일부만 보여 줍니다
replay_middle_kept = 이동 { GROUPED($end) }번 중 { GROUPED($first) }번째부터 { GROUPED($last) }번째까지만 담았습니다
replay_end_kept = 이동 { GROUPED($end) }번 중 마지막 { GROUPED($kept) }번만 담았습니다
replay_path_lost = { GROUPED($first) }번째 이동까지의 경로는 그리지 않습니다
replay_crowded = { $actor }이 너무 많아 그리거나 나열하지 않습니다
replay_twin_notice = 풀이의 규칙에서는 { $notice }
replay_twin_broken = { GROUPED($last) }번째 이동 뒤로 진행할 수 없습니다
replay_twin_endless = { GROUPED($played) }번 이동해도 끝나지 않아 { GROUPED($last) }번째 이동까지만 보여 줍니다
