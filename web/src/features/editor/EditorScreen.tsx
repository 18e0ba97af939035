import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { language } from '../../core/i18n';
import { linkTo } from '../../core/platform';
import { href, navigate, rewriteAddress, useKept, type ScreenProps } from '../../core/router';
import { opposite, setTurn, startFen, variantName, type Color, type Setup, type Variant } from '../../core/rules';
import { Button, Dialog, Segmented } from '../../core/ui';
import { RulesAction, ShareAction } from '../../shared/study/actions';
import { HomeworkAction } from '../../shared/study/homework';
import { coachText } from '../../shared/study/messages';
import { StudyLayout } from '../../shared/study/StudyLayout';
import { chosenVariant } from '../../shared/variant/chosen';
import { VariantChoice } from '../../shared/variant/VariantChoice';
import { readLink, readTyped, setupErrors, startingDraft, type Draft } from './draft';
import { EditorBoard } from './EditorBoard';
import { FenField } from './FenField';
import { t } from './messages';
import { SetupStatus } from './SetupStatus';
import { keepPosition, lastPosition } from './stored';
import { Tools, type Tool } from './Tools';
import './editor.css';

const EMPTY_BOARD = 'W:W:B';
/** Safari refuses more than a few changes of address a second. */
const ADDRESS_DELAY_MS = 350;

/** The position that was left unfinished, or else the start of the chosen game. */
function unnamedDraft(): ReturnType<typeof readLink> {
  const last = readLink(lastPosition());
  return last.draft.setup.fen === startFen(last.draft.variant) ? { draft: startingDraft(chosenVariant.peek()) } : last;
}

export default function EditorScreen({ query }: ScreenProps): VNode {
  const opened = useMemo(() => (String(query) ? readLink(query) : unnamedDraft()), [query]);
  const [drafts, setDrafts] = useKept('drafts', [opened.draft]);
  const [typed, setTyped] = useKept('typed', opened.typed);
  const [tool, setTool] = useKept<Tool>('tool', 'whiteMan');
  const [orientation, setOrientation] = useKept<Color>('orientation', 'white');
  const [sheet, setSheet] = useState<'game' | 'fen' | undefined>(undefined);

  const draft = drafts.at(-1)!;
  const { variant, setup } = draft;
  const named = { variant, fen: setup.fen };
  const link = linkTo(href('/editor', named));
  const errors = useMemo(() => setupErrors(draft), [draft, language.value]);

  // The address holds the position too, so that each tab reloads its own.
  useEffect(() => {
    if (drafts.length === 1 && typed) return undefined;
    keepPosition(named);
    const timer = setTimeout(() => location.hash.startsWith('#/editor') && rewriteAddress(href('/editor', named)), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [link]);

  const change = (next: Draft): void => {
    if (next.variant !== variant || next.setup.fen !== setup.fen) setDrafts([...drafts, next]);
    setTyped(undefined);
  };
  const arrange = (next: Setup): void => change({ variant, setup: next });
  const changeVariant = (next: Variant): void => change(setup.fen === startFen(variant) ? startingDraft(next) : { variant: next, setup });
  const type = (text: string): void => {
    const read = readTyped(text);
    if (read.setup) arrange(read.setup);
    setTyped(read);
  };
  const undo = (): void => {
    setDrafts(drafts.slice(0, -1));
    setTyped(undefined);
  };

  // While the field is refused, the board shows only what was typed before the slip.
  const isUnplayable = errors.length > 0 || typed?.error !== undefined;
  const close = (): void => setSheet(undefined);
  const done = (
    <Button kind="primary" onClick={close}>
      {t('done')}
    </Button>
  );
  // The sheet shows the field's own error.
  const complaints = typed?.error !== undefined && sheet !== 'fen' ? [typed.error] : errors.map(({ text }) => text);
  return (
    <StudyLayout
      class="editor"
      title={t('title')}
      notice={variantName(variant)}
      back={href('/games')}
      actions={
        <>
          <RulesAction variant={variant} />
          <HomeworkAction {...named} disabled={isUnplayable} />
          <ShareAction position={named} orientation={orientation} disabled={isUnplayable} />
        </>
      }
      board={<EditorBoard draft={draft} tool={tool} orientation={orientation} faults={errors.flatMap(({ square }) => square ?? [])} onChange={arrange} />}
      panel={
        <>
          <Tools tool={tool} onChange={setTool} />
          <Segmented<Color>
            label={t('turn')}
            hideLabel
            choices={(['white', 'black'] as const).map((value) => ({ value, label: t(`toMove.${value}`) }))}
            value={setup.turn}
            onChange={(turn) => arrange(setTurn(setup.fen, turn))}
          />
          <SetupStatus setup={setup} errors={complaints} />
          <p class="editor-help muted">{t('help')}</p>
          <div class="editor-buttons">
            <Button kind="primary" icon="play" disabled={isUnplayable} onClick={() => navigate('/new', { query: named })}>
              {t('play')}
            </Button>
            <Button icon="search" disabled={isUnplayable} onClick={() => navigate('/analysis', { query: named })}>
              {coachText('analyse')}
            </Button>
          </div>
        </>
      }
      tools={[
        { icon: 'undo', label: t('undo'), run: undo, disabled: drafts.length === 1, repeats: true },
        { icon: 'flip', label: coachText('flip'), run: () => setOrientation(opposite(orientation)) },
        { icon: 'trash', label: t('clear'), run: () => arrange(setTurn(EMPTY_BOARD, setup.turn)) },
        { icon: 'restart', label: t('reset'), run: () => change(startingDraft(variant)) },
        { icon: 'board', label: t('variant'), run: () => setSheet('game') },
        { icon: 'paste', label: t('fen'), run: () => setSheet('fen') },
      ]}
    >
      {sheet === 'game' && (
        <Dialog title={t('variant')} onClose={close} actions={done}>
          <VariantChoice value={variant} onChange={changeVariant} />
        </Dialog>
      )}
      {sheet === 'fen' && (
        <Dialog title={t('asText')} onClose={close} actions={done}>
          <FenField fen={setup.fen} typed={typed} link={link} onType={type} />
        </Dialog>
      )}
    </StudyLayout>
  );
}
