import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeRefusal, isRefusal } from '../../../core/protocol/refusal';
import { navigate } from '../../../core/router';
import { Dialog } from '../../../core/ui';
import { AsyncForm } from '../../../core/ui/AsyncForm';
import { api } from '../api';
import { challengePath, roomPath, tournamentPath } from '../paths';
import { readChallengeLink, readCode, readTournamentCode } from './code';
import { t } from './messages';

interface CodeSheetProps {
  /** Back then skips the screen under the sheet. */
  replace?: boolean;
  /** Only the words differ: every kind of code opens. */
  forTournament?: boolean;
  onClose: () => void;
}

/** A wrong code is refused here, where it can be mended. */
export function CodeSheet({ replace, forTournament, onClose }: CodeSheetProps): VNode {
  const [typed, setTyped] = useState('');
  const [code, tournament, challenge] = [readCode(typed), readTournamentCode(typed), readChallengeLink(typed)];
  const path = code ? roomPath(code) : tournament ? tournamentPath(tournament) : challenge && challengePath(challenge);
  const open = async (): Promise<string | undefined> => {
    if (!path) return t(forTournament ? 'notATournamentCode' : 'notACode');
    if (tournament) await api.tournament(tournament);
    if (code) await api.room(code).catch((error: unknown) => isRefusal(error, 'roomFull') || Promise.reject(error));
    onClose();
    navigate(path, { replace });
    return undefined;
  };
  const explain = (error: unknown): string => (isRefusal(error, 'notFound') ? t('noTournament') : describeRefusal(error));
  return (
    <Dialog title={t('joinByCode')} onClose={onClose}>
      <AsyncForm action={t(forTournament ? 'openTournament' : 'openCode')} onSubmit={() => open().catch(explain)}>
        <label class="field">
          <span class="label">{t(forTournament ? 'tournamentCodeOrLink' : 'codeOrLink')}</span>
          <input dir="ltr" autocapitalize="characters" autocomplete="off" spellcheck={false} value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
        </label>
      </AsyncForm>
    </Dialog>
  );
}
