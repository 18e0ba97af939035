import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { language } from '../../../core/i18n';
import { checkPdnSize, describeRefusal } from '../../../core/pdn';
import { href, navigate } from '../../../core/router';
import { variantName, VARIANTS, type Variant } from '../../../core/rules';
import { Button, Card, FileButton, LinkButton, Screen, Tray } from '../../../core/ui';
import { linkPath, pastedCode } from '../../../shared/game-link/address';
import { PdnWarningList } from '../../../shared/game-pdn/PdnWarningList';
import { GameLinks } from '../../../shared/study/GameLinks';
import { keepGamesQuietly } from '../../../shared/saved-games/keep';
import { t } from './messages';
import type { ImportJob, ImportReport } from './protocol';
import { withAnswer } from './report';
import { useTransfer } from './use-transfer';
import './transfer.css';

export { loadPdn as prepare } from '../../../core/pdn';

function Report({ report, onVariant }: { report: ImportReport; onVariant: (variant: Variant) => void }): VNode {
  const { added, known, refused, refusals, ambiguous, warnings, firstId } = report;
  return (
    <Card title={t('added', { count: added })}>
      {added + known + refused + ambiguous.length === 0 && <p>{t('nothing')}</p>}
      {known > 0 && <p>{t('known', { count: known })}</p>}
      {ambiguous.length > 0 && (
        <div class="stack">
          <p>{t('ambiguous', { count: ambiguous.length })}</p>
          {VARIANTS.map((variant) => (
            <Button key={variant} onClick={() => onVariant(variant)}>
              {variantName(variant)}
            </Button>
          ))}
        </div>
      )}
      {refused > 0 && (
        <div class="refusals">
          <p class="error">{t('refused', { count: refused })}</p>
          <ul>
            {refusals.map((refusal) => (
              <li key={refusal.game}>{describeRefusal(refusal)}</li>
            ))}
          </ul>
          {refused > refusals.length && <p>{t('moreRefused', { count: refused - refusals.length })}</p>}
        </div>
      )}
      <PdnWarningList warnings={warnings} />
      {/* Last, so that nobody leaves without passing what went wrong. */}
      {firstId && (
        <LinkButton kind="primary" href={href(added + known === 1 ? `/game/${firstId}` : '/games')}>
          {t(added + known === 1 ? 'open' : 'showAll')}
        </LinkButton>
      )}
      {firstId && added + known === 1 && <GameLinks id={firstId} />}
    </Card>
  );
}

export default function ImportScreen(): VNode {
  const [pasted, setPasted] = useState('');
  const [tooLarge, setTooLarge] = useState<string | undefined>(undefined);
  const [done, setDone] = useState<{ report: ImportReport; file: Blob } | undefined>(undefined);
  const transfer = useTransfer<ImportJob>((report, { file, answer }) => setDone({ report: answer && done ? withAnswer(done.report, report) : report, file }));
  const busy = transfer.progress !== undefined;
  const start = (file: Blob, answer?: ImportJob['answer']): void => {
    if (!answer) setDone(undefined);
    try {
      checkPdnSize(file.size);
    } catch (error) {
      return setTooLarge((error as Error).message);
    }
    setTooLarge(undefined);
    keepGamesQuietly();
    transfer.start({ kind: 'import', file, language: language.value, answer });
  };
  const importPasted = (): void => {
    const code = pastedCode(pasted);
    if (code) navigate(linkPath(code));
    else start(new Blob([pasted]));
  };
  const problem = tooLarge ?? transfer.error;
  return (
    <Screen title={t('title')} back={href('/games')}>
      <Tray>
        <p>{t('help')}</p>
        <FileButton disabled={busy} onFile={start}>
          {t('chooseFile')}
        </FileButton>
      </Tray>
      <Card>
        <label class="field">
          <span class="label">{t('paste')}</span>
          <textarea dir="ltr" rows={4} spellcheck={false} autocapitalize="off" placeholder="1. e3-e4 e6-e5 2. e4xe8" value={pasted} onInput={(event) => setPasted(event.currentTarget.value)} />
        </label>
        <Button kind="primary" disabled={busy || !pasted.trim()} onClick={importPasted}>
          {t('import')}
        </Button>
      </Card>
      <div aria-live="polite">
        {busy && (
          <Card title={t('importing')}>
            <progress aria-label={t('importing')} value={transfer.progress} />
            <p class="muted">{t('stopHelp')}</p>
            <Button onClick={transfer.cancel}>{t('stop')}</Button>
          </Card>
        )}
        {problem && <Card class="error">{problem}</Card>}
        {done && !busy && <Report report={done.report} onVariant={(variant) => start(done.file, { variant, games: done.report.ambiguous })} />}
      </div>
    </Screen>
  );
}
