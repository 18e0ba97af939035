import type { VNode } from 'preact';
import { href } from '../../../core/router';
import { variantName, type Variant } from '../../../core/rules';
import { Button, Loading, Row, Rows, Screen, Tray } from '../../../core/ui';
import { BoardThumbnail } from '../../../shared/board';
import { Figures } from '../Figures';
import { t, themeName } from '../messages';
import { puzzlePath } from '../paths';
import { readPractice } from '../practice';
import type { Puzzle } from '../puzzle';
import { scoreOf, type Run } from './run';

function Answers({ run, solved, puzzles }: { run: Run; solved: boolean; puzzles: ReadonlyMap<string, Puzzle> }): VNode | null {
  const rows = run.answers.flatMap((answer, place) => {
    const puzzle = puzzles.get(answer.id);
    if (!puzzle || answer.solved !== solved) return [];
    const { variant, id, fen, rating, themes } = puzzle;
    return (
      <Row
        key={id}
        picture={<BoardThumbnail variant={variant} fen={fen} orientation={fen.startsWith('B') ? 'black' : 'white'} />}
        title={t('run.puzzle', { number: place + 1 })}
        detail={[t('run.difficulty', { rating }), ...(solved ? themes.map(themeName) : [])].join(' · ')}
        href={href(puzzlePath(variant, id), { from: 'run' })}
      />
    );
  });
  return rows.length > 0 ? <Rows title={t(solved ? 'run.solvedTitle' : 'run.missedTitle')}>{rows}</Rows> : null;
}

interface RunSummaryProps {
  variant: Variant;
  /** The last run, which is over. */
  run?: Run;
  /** Until all have arrived no run can start, so the clock never waits for the network. */
  puzzles?: ReadonlyMap<string, Puzzle>;
  onStart: () => void;
}

/** The way into a run, with the results of the last one. */
export function RunSummary({ variant, run, puzzles, onStart }: RunSummaryProps): VNode {
  const score = run ? scoreOf(run) : 0;
  const best = Math.max(readPractice(variant).best, score);
  const isRecord = run !== undefined && score > run.toBeat && score === best;
  return (
    <Screen title={t('run.title')} back={href('/puzzles', { variant })}>
      <Tray title={isRecord ? t('run.newBest') : variantName(variant)} class="puzzle-centred">
        {(run || best > 0) && <Figures figures={[...(run ? [[t('run.last'), score] as const] : []), [t('run.best'), best]]} />}
        <p>{t('run.help')}</p>
        {puzzles ? (
          <Button kind="primary" icon="play" onClick={onStart}>
            {t(run ? 'run.again' : 'run.start')}
          </Button>
        ) : (
          <Loading />
        )}
      </Tray>
      {run && puzzles && [false, true].map((solved) => <Answers key={solved} run={run} solved={solved} puzzles={puzzles} />)}
    </Screen>
  );
}
