import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { href, navigate, returnTo, useKeptFrom, type ScreenProps } from '../../core/router';
import { colorName, isVariant, variantName, type Variant } from '../../core/rules';
import { field } from '../../core/storage/join';
import { Button, UserText } from '../../core/ui';
import { GameLoading, gameTitle, type Tool } from '../../shared/game-view';
import { hasLivePosition } from '../../shared/remote-game/use-is-live';
import { RulesAction, ShareAction } from '../../shared/study/actions';
import { ExerciseBoard } from '../../shared/study/ExerciseBoard';
import { coachText } from '../../shared/study/messages';
import { noteHelp } from '../../shared/study/note-help';
import { Remark, StudyLayout } from '../../shared/study/StudyLayout';
import { Unavailable } from '../../shared/study/Unavailable';
import { cardText } from './due-text';
import type { Headline } from './headline';
import { t } from './messages';
import { betterLine, MistakeExercise } from './mistake-exercise';
import { blunderName } from './mistake-text';
import { ownMistakes, type Mistake } from './mistakes';
import { MoveLine } from './MoveLine';
import { openNextDue } from './next';
import { NoSuchPuzzle } from './NoSuchPuzzle';
import { mistakePath, mistakesPath } from './paths';
import { readPractice } from './practice';
import { recordRepeat } from './record';
import { isOpen } from './schedule';
import { useOutcome } from './use-outcome';
import { useReviewedGames } from './use-reviewed-games';
import { useToday } from './use-today';

function headline({ engine, revealing, stage, missed, mistake }: MistakeExercise): Headline {
  if (engine.value !== 'idle') return { title: engine.value === 'failed' ? coachText('engineFailed') : t('mistakes.judging') };
  if (revealing.value) return { title: t('solution') };
  if (stage.value === 'solved') return { title: t('mistakes.good'), medal: 'check' };
  return missed.value ? { title: t('mistakes.bad'), tone: 'bad' } : { title: t('mistakes.toMove', { color: colorName(mistake.played.color) }) };
}

function Refusal({ variant, reason }: { variant: Variant; reason: string }): VNode {
  return <Unavailable title={t('mistakes.one')} reason={reason} href={href(mistakesPath(variant))} label={t('mistakes.title')} />;
}

function Solving({ mistake, mistakes, fromDue }: { mistake: Mistake; mistakes: readonly Mistake[]; fromDue: boolean }): VNode {
  const { id, saved, fault, played } = mistake;
  const { variant } = saved;
  const [exercise] = useKeptFrom('exercise', () => new MistakeExercise(mistake));
  const today = useToday();
  const { card } = useOutcome(exercise, (solved) => ({ card: recordRepeat(variant, 'mistakes', id, solved) })) ?? {};
  const stage = exercise.stage.value;
  const over = stage === 'solved';
  // Not the moves that led here, which many other games begin with too.
  const [game, better] = [exercise.game.value, useMemo(() => betterLine(mistake), [mistake])];
  useEffect(() => void noteHelp(game), [game]);
  useEffect(() => void (over && noteHelp(better)), [over]);
  if ([game, better].some(hasLivePosition)) return <Refusal variant={variant} reason={coachText('live')} />;

  const next = (): void => {
    if (fromDue) return openNextDue(variant, mistakePath(variant, id));
    const [cards, place] = [readPractice(variant).mistakes, mistakes.indexOf(mistake)];
    const other = [...mistakes.slice(place + 1), ...mistakes.slice(0, place)].find((candidate) => isOpen(field(cards, candidate.id), today));
    if (other) navigate(mistakePath(variant, other.id), { replace: true });
    else returnTo(href(mistakesPath(variant)));
  };
  const query = { ply: String(fault.ply + 1) };
  const tools: Tool[] = over
    ? [
        { icon: 'chart', label: t('mistakes.openGame'), run: () => navigate(`/review/${saved.id}`, { query }) },
        { icon: 'search', label: coachText('analyse'), run: () => navigate('/analysis', { query: { game: saved.id, ply: String(fault.ply) } }) },
      ]
    : [
        { icon: 'hint', label: coachText('hint'), run: () => exercise.hint(), disabled: stage !== 'asking' },
        { icon: 'play', label: t('solution'), run: () => exercise.reveal(), disabled: stage !== 'asking' },
        { icon: 'last', label: t('skip'), run: next },
      ];
  const nextActions = (
    <Button kind="primary" onClick={next}>
      {t('next')}
    </Button>
  );
  return (
    <StudyLayout
      title={t('mistakes.one')}
      notice={variantName(variant)}
      back={href(mistakesPath(variant))}
      actions={
        <>
          <RulesAction variant={variant} />
          <ShareAction position={{ variant, fen: played.before }} orientation={played.color} />
        </>
      }
      board={<ExerciseBoard exercise={exercise} solver={played.color} />}
      panel={
        <Remark {...headline(exercise)} actions={over && nextActions}>
          {over ? (
            <p>
              {t('mistakes.engineLine')} <MoveLine moves={fault.better.moves} />
            </p>
          ) : (
            <p>{t('mistakes.help', { move: blunderName(mistake) })}</p>
          )}
          {over && card && <p>{cardText(card, today)}</p>}
          <p class="muted puzzle-about puzzle-game">
            <UserText text={gameTitle(saved)} />
          </p>
        </Remark>
      }
      tools={tools}
    />
  );
}

function Opening({ variant, id, fromDue }: { variant: Variant; id?: string; fromDue: boolean }): VNode {
  const games = useReviewedGames(variant);
  if (!games) return <GameLoading />;
  if (games === 'unreadable') return <Refusal variant={variant} reason={t('mistakes.unreadable')} />;
  const mistakes = ownMistakes(games, readPractice(variant));
  const mistake = mistakes.find((candidate) => candidate.id === id);
  return mistake ? <Solving mistake={mistake} mistakes={mistakes} fromDue={fromDue} /> : <Refusal variant={variant} reason={t('mistakes.missing')} />;
}

export default function MistakeScreen({ params: { variant, id }, query }: ScreenProps): VNode {
  return isVariant(variant) ? <Opening variant={variant} id={id} fromDue={query.get('from') === 'due'} /> : <NoSuchPuzzle />;
}
