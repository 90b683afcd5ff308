import type { storeErrors as english } from '../en/store-errors.ts';
import type { Translation } from '../translation.ts';

export const storeErrors: Translation<typeof english> = {
  'error.store-conflict': '다른 창에서 동시에 이 내용을 수정했습니다.',
  'error.store-unavailable': '보관함이 응답하지 않습니다.',
  'error.store-full': '저장할 공간이 없습니다. 디스크 공간을 확보하세요.',
  'error.store-failed': '보관함을 읽거나 쓸 수 없습니다({reason}).',
  'error.store-damaged':
    '보관함이 손상되었습니다. Sabot을 다시 시작하면 따로 옮겨 두고 읽을 수 있는 내용을 복구합니다.',
  'error.store-set-aside':
    '보관함이 손상되어 {folder}에 옮겨 두었습니다. 그 보관함과 자동 백업에서 {shoes, plural, =0 {복구한 슈는 없습니다} other {슈 #개를 복구했습니다}}.',
  'error.store-newer':
    '이 보관함은 더 새로운 Sabot에서 만들어져 그대로 두었습니다. 열려면 Sabot을 업데이트하세요.',
  'error.store-bad-shoe': '올바르지 않은 슈여서 저장할 수 없습니다({place}).',
  'error.store-bad-request': '보관함이 올바르지 않은 요청을 거부했습니다({place}).',
  'error.store-bad-pattern': '패턴은 B, P, T로 최대 {max}자이며, ?는 아무 결과나 뜻합니다.',
  'error.backup-unknown': '이 파일은 Sabot 백업이 아닙니다.',
  'error.backup-damaged':
    '백업이 {line, number}행에서 손상되었거나 잘렸습니다. 아무것도 복원하지 않았습니다.',
  'error.backup-newer': '더 새로운 Sabot에서 만든 백업입니다. 복원하려면 Sabot을 업데이트하세요.',
  'error.file-not-saved': '{name}을(를) 저장할 수 없습니다({reason}).',
};
