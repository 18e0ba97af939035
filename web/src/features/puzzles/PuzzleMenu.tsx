import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { linkTo } from '../../core/platform';
import { href } from '../../core/router';
import { Button, copyText, Dialog, IconButton } from '../../core/ui';
import type { Exercise } from '../../shared/study/exercise';
import { HomeworkLink } from '../../shared/study/homework';
import { t } from './messages';
import { puzzlePath } from './paths';
import type { Puzzle } from './puzzle';

export function PuzzleMenu({ puzzle: { variant, id, fen, lines }, exercise }: { puzzle: Puzzle; exercise: Exercise }): VNode {
  const [open, setOpen] = useState(false);
  const stage = exercise.stage.value;
  const copyLink = (): void => {
    setOpen(false);
    void copyText(linkTo(href(puzzlePath(variant, id))));
  };
  // Homework shows its teacher the solution, so that must have been found or asked for.
  const known = stage === 'solved' || exercise.revealing.value;
  return (
    <>
      <IconButton icon="more" label={t('menu')} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t('menu')} onClose={() => setOpen(false)}>
          <div class="menu">
            <Button icon="link" onClick={copyLink}>
              {t('copyLink')}
            </Button>
            {known ? (
              <HomeworkLink variant={variant} fen={fen} lines={lines} />
            ) : (
              <Button icon="lesson" disabled={stage !== 'asking'} onClick={() => exercise.reveal()}>
                {t('homeworkReveal')}
              </Button>
            )}
          </div>
          {!known && <p class="muted">{t('homeworkHelp')}</p>}
        </Dialog>
      )}
    </>
  );
}
