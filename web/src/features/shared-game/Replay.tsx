import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { navigate, useKept } from '../../core/router';
import { Game, opposite, variantName, type Color } from '../../core/rules';
import { IconButton } from '../../core/ui';
import { Board } from '../../shared/board';
import { seatName, titleOf } from '../../shared/game-link/labels';
import type { SharedGame } from '../../shared/game-link/shared-game';
import { GameLayout, MoveList, PlayerBar, resultSentence, Toolbar, type Tool } from '../../shared/game-view';
import { RulesSheet } from '../../shared/rules-guide/RulesButton';
import { ShareSheet } from '../../shared/share/ShareSheet';
import { t } from './messages';
import { toSavedGame } from './save';
import { useAutoplay } from './use-autoplay';
import { useSaveTool } from './use-save-tool';

export function Replay({ shared }: { shared: SharedGame }): VNode {
  const { game, title } = shared;
  const { variant } = game;
  const saved = useMemo(() => toSavedGame(shared), [shared]);
  const [ply, setPly] = useKept('ply', shared.ply);
  const [orientation, setOrientation] = useKept('orientation', shared.orientation);
  const [sheet, setSheet] = useState<'rules' | 'share' | undefined>(undefined);
  const shown = useMemo(() => game.upTo(ply), [game, ply]);
  const ending = ply === game.moves.length ? (shared.result ?? game.outcome) : undefined;
  // By the position alone: a new game does not inherit repetitions.
  const isDecided = useMemo(() => Game.from(variant, shown.fen).outcome !== undefined, [shown]);
  const autoplay = useAutoplay(game, ply, setPly);
  const saveTool = useSaveTool(saved);

  const openSheet = (name: typeof sheet): void => {
    autoplay.stopAt(ply);
    setSheet(name);
  };
  const line = { variant, fen: game.startFen, moves: saved.moves.join(' '), ply: String(ply) };
  const tools: Tool[] = [
    ...(game.moves.length > 0 ? [saveTool] : []),
    { icon: 'search', label: t('analyse'), run: () => navigate('/analysis', { query: line }) },
    { icon: 'piece', label: t('playOn'), run: () => navigate('/new', { query: { variant, fen: shown.fen } }), disabled: isDecided },
    { icon: 'book', label: t('rules'), run: () => openSheet('rules') },
    { icon: 'share', label: t('share'), run: () => openSheet('share') },
  ];
  const seat = (color: Color): VNode => {
    const active = !ending && shown.turn === color;
    const status = active ? t('toMove') : ending?.winner === color ? t('winner') : undefined;
    return <PlayerBar color={color} name={seatName(shared, color)} status={status} active={active} fen={shown.fen} />;
  };
  const closeSheet = (): void => setSheet(undefined);
  return (
    <GameLayout
      title={titleOf(shared)}
      notice={title ? variantName(variant) : t(game.moves.length > 0 ? 'title' : 'position')}
      alert={ending && { tone: 'chat', text: resultSentence(ending) }}
      actions={
        <>
          {game.moves.length > 0 && <IconButton icon={autoplay.running ? 'pause' : 'play'} label={t(autoplay.running ? 'pause' : 'watch')} onClick={autoplay.toggle} />}
          <IconButton icon="flip" label={t('flip')} repeats onClick={() => setOrientation(opposite(orientation))} />
        </>
      }
      top={seat(opposite(orientation))}
      bottom={seat(orientation)}
      board={<Board variant={variant} fen={shown.fen} lastMove={shown.lastMove} orientation={orientation} />}
      moves={<MoveList moves={saved.moves} firstMover={game.moves[0]?.color ?? game.turn} ply={ply} onPly={autoplay.stopAt} />}
      footer={<Toolbar tools={tools} />}
    >
      {sheet === 'rules' && <RulesSheet variant={variant} onClose={closeSheet} />}
      {sheet === 'share' && <ShareSheet game={saved} ply={ply} orientation={orientation} onClose={closeSheet} />}
    </GameLayout>
  );
}
