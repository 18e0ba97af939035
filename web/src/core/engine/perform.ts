// What an engine does for each kind of task.
import { GameHistory, type Analysis, type Engine } from '../../generated/wasm/engine';
import type { Answers, Job, Reply } from './protocol';

export function perform(engine: Engine, { variant, startFen, moves, task }: Job, reply: (message: Reply) => void): Answers[keyof Answers] {
  if (task.kind === 'prepare') return undefined;
  const history = new GameHistory(variant, startFen, moves);
  try {
    if (task.kind === 'play') return engine.play(history, task.rating, task.timeMs);
    if (task.kind === 'draw') return engine.acceptsDraw(history, task.side === 'white');
    if (task.kind === 'countSections') return history.sections();
    if (task.kind === 'section') return engine.searchSection(history, task.section, { report: (plies) => reply({ plies }) });
    if (task.kind === 'review') return engine.review(history, task.findings);
    if (task.kind === 'lastMove') return engine.reviewLastMove(history);
    if (task.kind === 'judgeEnding') return history.judgeEnding();
    if (task.kind === 'bestEndingMove') return history.bestEndingMove();
    const report = (progress: Analysis): void => reply({ progress });
    return engine.search(history, task.lines ?? 1, task.timeMs, task.nodes, task.depth, { report }, task.moves);
  } finally {
    history.free();
  }
}
