import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readPdn, type PdnWarnings } from '../../core/pdn';
import { href, navigate } from '../../core/router';
import type { Variant } from '../../core/rules';
import { Button, Dialog, LinkButton, toast } from '../../core/ui';
import { importGame } from '../../shared/game-import/importer';
import { warnOfStorage } from '../../shared/saved-games/warn';
import { PdnWarningList } from '../../shared/game-pdn/PdnWarningList';
import { HomeworkLink } from '../../shared/study/homework';
import { coachText } from '../../shared/study/messages';
import { VariantChoice } from '../../shared/variant/VariantChoice';
import { t } from './messages';
import { startDraft } from './open';
import { readPasted } from './pasted';
import type { Study } from './study';

export function NewAnalysisDialog({ variant: current, onClose }: { variant: Variant; onClose: () => void }): VNode {
  const [variant, setVariant] = useState(current);
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  const [warned, setWarned] = useState<{ text: string; variant: Variant; warnings: PdnWarnings } | undefined>(undefined);
  const warnings = warned?.text === text && warned.variant === variant ? warned.warnings : undefined;
  const open = (): void => {
    try {
      const pasted = text.trim() ? readPasted(text, variant) : undefined;
      setProblem('');
      if (pasted?.warnings.shown.length && !warnings) return setWarned({ text, variant, warnings: pasted.warnings });
      navigate('/analysis', { query: { draft: startDraft(variant, pasted?.game) } });
      onClose();
    } catch (error) {
      setProblem((error as Error).message);
    }
  };
  const action = (
    <>
      <LinkButton href={href('/analyses')}>{t('drafts')}</LinkButton>
      <Button kind="primary" onClick={open}>
        {warnings ? t('openAnyway') : coachText('analyse')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('new')} onClose={onClose} actions={action}>
      <VariantChoice value={variant} onChange={setVariant} />
      <label class="field">
        <span class="label">{t('paste')}</span>
        <textarea dir="ltr" rows={4} spellcheck={false} autocapitalize="off" value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <p class={problem ? 'error' : 'muted'} role="status">
        {problem || t('pasteHelp')}
      </p>
      <div aria-live="polite">{warnings && <PdnWarningList warnings={warnings} />}</div>
    </Dialog>
  );
}

export function AnalysisMenu({ study, onOpen, onClose }: { study: Study; onOpen: (sheet: 'share' | 'rules') => void; onClose: () => void }): VNode {
  const { variant, fen } = study.view.value.game;
  const [entry] = readPdn(study.pdn);
  const save = (): void => {
    if (entry?.kind === 'read') importGame(entry, t('title')).then((isNew) => toast(t(isNew ? 'saved' : 'savedAlready')), warnOfStorage);
    onClose();
  };
  return (
    <Dialog title={t('menu')} onClose={onClose}>
      <div class="menu">
        <Button icon="share" onClick={() => onOpen('share')}>
          {coachText('share')}
        </Button>
        {entry?.kind === 'read' && (
          <Button icon="folder" onClick={save}>
            {t('save')}
          </Button>
        )}
        <LinkButton icon="search" href={href('/analyses')}>
          {t('drafts')}
        </LinkButton>
        <LinkButton icon="play" href={href('/new', { variant, fen })}>
          {t('playOn')}
        </LinkButton>
        <LinkButton icon="edit" href={href('/editor', { variant, fen })}>
          {t('edit')}
        </LinkButton>
        <HomeworkLink variant={variant} fen={fen} />
        <Button icon="book" onClick={() => onOpen('rules')}>
          {coachText('rules')}
        </Button>
      </div>
    </Dialog>
  );
}
