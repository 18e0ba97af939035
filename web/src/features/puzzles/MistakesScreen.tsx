import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolate } from '../../core/i18n';
import { href, useKept, type ScreenProps } from '../../core/router';
import { colorName, isVariant, variantName, type Variant } from '../../core/rules';
import { field } from '../../core/storage/join';
import { Button, Card as Paper, Empty, LinkButton, Loading, Row, Rows, Screen, Segmented, Tray } from '../../core/ui';
import { BoardThumbnail } from '../../shared/board';
import { gameTitle, playersLine } from '../../shared/game-view';
import { Figures } from './Figures';
import { t } from './messages';
import { blunderName } from './mistake-text';
import { nameSide, ownMistakes, sideIn, type Mistake, type ReviewedGame } from './mistakes';
import { NoSuchPuzzle } from './NoSuchPuzzle';
import { mistakePath } from './paths';
import { readPractice, SIDES, type Practice, type Side } from './practice';
import { dueDay, isOpen, type Card } from './schedule';
import { useReviewedGames } from './use-reviewed-games';
import { useToday } from './use-today';

const PAGE = 12;

/** The first of many items, and a button that shows more. */
function usePage<Item>(name: string, items: readonly Item[]): [Item[], VNode | null] {
  const [length, setLength] = useKept(name, PAGE);
  return [items.slice(0, length), items.length > length ? <Button onClick={() => setLength(length + PAGE)}>{t('mistakes.more')}</Button> : null];
}

function stateText(card: Card | undefined, today: number): string {
  if (!card) return t('mistakes.new');
  const day = dueDay(card);
  return day === undefined ? t('mistakes.solved') : t('mistakes.back', { days: Math.max(0, day - today) });
}

function OwnMistakes({ variant, mistakes, practice }: { variant: Variant; mistakes: readonly Mistake[]; practice: Practice }): VNode {
  const today = useToday();
  const cardOf = ({ id }: Mistake): Card | undefined => field(practice.mistakes, id);
  const open = mistakes.filter((mistake) => isOpen(cardOf(mistake), today));
  const [listed, more] = usePage('mistakes', [...new Set([...open, ...mistakes])]);
  return (
    <>
      <Tray>
        <Figures
          figures={[
            [t('mistakes.open'), open.length],
            [t('mistakes.all'), mistakes.length],
          ]}
        />
        {open[0] ? (
          <LinkButton kind="primary" icon="play" href={href(mistakePath(variant, open[0].id))}>
            {t('mistakes.start')}
          </LinkButton>
        ) : (
          <>
            <p class="puzzle-centred">{t('mistakes.allDone')}</p>
            <LinkButton href={href('/games')}>{t('mistakes.toGames')}</LinkButton>
          </>
        )}
      </Tray>
      <Rows title={variantName(variant)}>
        {listed.map((mistake) => (
          <Row
            key={mistake.id}
            picture={<BoardThumbnail variant={variant} fen={mistake.played.before} orientation={mistake.played.color} />}
            title={gameTitle(mistake.saved)}
            detail={
              <>
                <bdi dir="ltr">{blunderName(mistake)}??</bdi> · {stateText(cardOf(mistake), today)}
              </>
            }
            href={href(mistakePath(variant, mistake.id))}
          />
        ))}
      </Rows>
      {more}
    </>
  );
}

function SideQuestions({ games, practice, onNamed }: { games: readonly ReviewedGame[]; practice: Practice; onNamed: () => void }): VNode {
  // The order is that of the moment of opening, so that a game does not move away under the finger.
  const [first] = useState(practice);
  const [listed, more] = usePage('games', [...new Set([...games.filter((game) => !sideIn(game, first)), ...games])]);
  const choices = SIDES.map((side) => ({ value: side, label: side === 'neither' ? t('mistakes.neither') : colorName(side) }));
  return (
    <Paper title={t('mistakes.whichSide')} class="puzzle-sides">
      <p class="muted">{t('mistakes.whichSideHelp')}</p>
      {listed.map((game) => (
        <Segmented<Side | ''>
          key={game.saved.id}
          label={[...new Set([gameTitle(game.saved), playersLine(game.saved)])].map(isolate).join(' · ')}
          choices={choices}
          value={sideIn(game, practice) ?? ''}
          onChange={(side) => {
            if (side) nameSide(game.saved, side);
            onNamed();
          }}
        />
      ))}
      {more}
    </Paper>
  );
}

function Mistakes({ variant }: { variant: Variant }): VNode {
  const games = useReviewedGames(variant);
  const [, redraw] = useState({});
  if (!games) return <Loading />;
  if (games === 'unreadable') return <Empty icon="warning" text={t('mistakes.unreadable')} />;
  const practice = readPractice(variant);
  const mistakes = ownMistakes(games, practice);
  const sideUnknown = games.filter(({ ownSide, blunders }) => !ownSide && blunders.length > 0);
  const unanswered = sideUnknown.some((game) => !sideIn(game, practice));
  return (
    <>
      {mistakes.length > 0 && <OwnMistakes variant={variant} mistakes={mistakes} practice={practice} />}
      {mistakes.length === 0 && !unanswered && (
        <Empty icon="chart" title={t(games.length > 0 ? 'mistakes.noBlunders' : 'mistakes.noReviews')} text={t('mistakes.howTo', { game: variantName(variant) })}>
          <LinkButton kind="primary" href={href('/games')}>
            {t('mistakes.toGames')}
          </LinkButton>
        </Empty>
      )}
      {sideUnknown.length > 0 && <SideQuestions games={sideUnknown} practice={practice} onNamed={() => redraw({})} />}
    </>
  );
}

export default function MistakesScreen({ params: { variant } }: ScreenProps): VNode {
  if (!isVariant(variant)) return <NoSuchPuzzle />;
  return (
    <Screen title={t('mistakes.title')} back={href('/puzzles', { variant })}>
      <Mistakes variant={variant} />
    </Screen>
  );
}
