import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { href, useKept } from '../../core/router';
import { opposite, readMove, variantName } from '../../core/rules';
import { IconButton } from '../../core/ui';
import { Board } from '../../shared/board';
import type { Tool } from '../../shared/game-view';
import { useArrowKeys } from '../../shared/game-view/MoveList';
import { ownLiveGames } from '../../shared/remote-game/own-games';
import { useIsLive } from '../../shared/remote-game/use-is-live';
import { RulesSheet } from '../../shared/rules-guide/RulesButton';
import { coachText } from '../../shared/study/messages';
import { Remark, StudyLayout } from '../../shared/study/StudyLayout';
import { AnalysisMenu, NewAnalysisDialog } from './AnalysisMenu';
import { AnalysisShare } from './AnalysisShare';
import { BestLines, EvaluationBar } from './Evaluation';
import { Closed } from './explorer/Closed';
import { Explorer } from './explorer/Explorer';
import type { SiteApi } from './explorer/site-source';
import { t } from './messages';
import { MoveDialog } from './MoveDialog';
import type { Opened } from './open';
import { branchOf, lineFrom, type TreeNode } from './tree';
import { TreeView } from './TreeView';
import { BEST_LINES, useAnalysis } from './use-analysis';
import { useDraft } from './use-draft';
import { useExploring } from './use-exploring';
import { verdictOf } from './verdicts';
import './analysis.css';

export function AnalysisView({ study, site, ...opened }: Opened & { site: SiteApi }): VNode {
  const { root, node, game } = study.view.value;
  const [orientation, setOrientation] = useKept('orientation', opened.orientation);
  const [engineOn, setEngineOn] = useKept('engine', true);
  const [dialog, setDialog] = useState<'menu' | 'move' | 'new' | 'rules' | 'share' | undefined>(undefined);
  const close = (): void => setDialog(undefined);
  const stored = useDraft(study);
  const live = useIsLive(game);
  const [exploring, setExploring] = useExploring();
  // Whatever the position: an opening that is looked up now can be played a moment later.
  const [ownGame] = ownLiveGames('online', 'nearby');
  const explorerIsOpen = exploring && !ownGame && !live;
  const thinking = engineOn && !live && !game.outcome;
  const analysis = useAnalysis(thinking ? game : undefined, explorerIsOpen);
  const lines = typeof analysis === 'object' ? analysis.lines : [];

  const targets: Record<string, TreeNode | undefined> = {
    Home: node.parent && root,
    ArrowLeft: node.parent,
    ArrowRight: node.children[0],
    End: lineFrom(node.children[0]).at(-1),
    ArrowUp: node.parent?.children[branchOf(node) - 1],
    ArrowDown: node.parent?.children[branchOf(node) + 1],
  };
  const go = (key: string): boolean => {
    if (targets[key]) study.goTo(targets[key]);
    return targets[key] !== undefined;
  };
  useArrowKeys(go);
  const step = (icon: 'first' | 'previous' | 'next' | 'last', key: string): Tool => ({ icon, label: t(icon), run: () => go(key), disabled: !targets[key], repeats: true });

  return (
    <StudyLayout
      class={explorerIsOpen ? 'analysis analysis-exploring' : 'analysis'}
      title={t('title')}
      notice={stored ? variantName(game.variant) : t('notSaved')}
      back={href('/learn')}
      actions={
        <>
          <IconButton icon="chart" label={t('explorer')} pressed={exploring} onClick={() => setExploring(!exploring)} />
          <IconButton icon="computer" label={t('engine')} pressed={engineOn} onClick={() => setEngineOn(!engineOn)} />
          <IconButton icon="plus" label={t('new')} onClick={() => setDialog('new')} />
          <IconButton icon="more" label={t('menu')} onClick={() => setDialog('menu')} />
        </>
      }
      top={<EvaluationBar game={game} analysis={analysis} off={!engineOn || live} />}
      board={
        <Board
          variant={game.variant}
          fen={game.fen}
          lastMove={game.lastMove}
          orientation={orientation}
          movable={game.outcome ? undefined : 'both'}
          onMove={(move) => study.play(move.notation)}
          arrows={lines.slice(0, BEST_LINES).map(({ moves }, rank) => ({ path: readMove(game.variant, game.fen, moves[0]!).path, tone: rank ? 'info' : 'good', faint: rank > 0 }) as const).reverse()}
        />
      }
      panel={
        <>
          {exploring && !explorerIsOpen && <Closed game={ownGame} />}
          {live && <Remark title={coachText('live')} />}
          {thinking && <BestLines game={game} analysis={analysis} onPlay={(move) => study.play(move)} />}
          {explorerIsOpen && (
            <Explorer
              game={game}
              site={site}
              verdictOf={(move) => verdictOf(game, lines, move)}
              engineProblem={analysis === 'failed' ? coachText('engineFailed') : undefined}
              onPlay={(move) => study.play(move)}
            />
          )}
          <TreeView study={study} />
        </>
      }
      tools={[
        { icon: 'flip', label: coachText('flip'), run: () => setOrientation(opposite(orientation)) },
        step('first', 'Home'),
        step('previous', 'ArrowLeft'),
        step('next', 'ArrowRight'),
        step('last', 'End'),
        { icon: 'edit', label: t('annotate'), run: () => setDialog('move') },
      ]}
    >
      {dialog === 'menu' && <AnalysisMenu study={study} onOpen={setDialog} onClose={close} />}
      {dialog === 'share' && <AnalysisShare study={study} orientation={orientation} onClose={close} />}
      {dialog === 'rules' && <RulesSheet variant={game.variant} onClose={close} />}
      {dialog === 'move' && <MoveDialog study={study} onClose={close} />}
      {dialog === 'new' && <NewAnalysisDialog variant={game.variant} onClose={close} />}
    </StudyLayout>
  );
}
