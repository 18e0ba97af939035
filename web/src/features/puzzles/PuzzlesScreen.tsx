import type { VNode } from 'preact';
import { href, navigate, type ScreenProps } from '../../core/router';
import { isVariant, variantChoices, type Variant } from '../../core/rules';
import { Card, Icon, LinkButton, Screen, Segmented } from '../../core/ui';
import { BoardThumbnail } from '../../shared/board';
import { lastSetup } from '../../shared/new-game/setup';
import { coachText } from '../../shared/study/messages';
import { dailyPuzzle, THEMES, type Puzzle } from './catalogue';
import { t, themeName } from './messages';
import { readProgress, streak } from './progress';
import { nextHref, puzzleHref, usePuzzles } from './use-puzzles';
import { useToday } from './use-today';
import './puzzles.css';

function Choices({ variant, puzzles }: { variant: Variant; puzzles: Puzzle[] }): VNode {
  const [progress, today] = [readProgress(), useToday()];
  const { rating, tried, solved, days, shown } = progress[variant];
  const daily = dailyPuzzle(puzzles, today);
  const figures = { rating, solved: t('outOf', { solved, tried: tried.length }), streak: t('days', { count: streak(progress, today) }) };
  return (
    <>
      <Card>
        <dl class="puzzle-figures">
          {(['rating', 'solved', 'streak'] as const).map((name) => (
            <div key={name}>
              <dt class="label">{t(name)}</dt>
              <dd>{figures[name]}</dd>
            </div>
          ))}
        </dl>
        <LinkButton kind="primary" icon="play" href={nextHref(puzzles)}>
          {t('start')}
        </LinkButton>
      </Card>
      <a class="card puzzle-daily" href={puzzleHref(daily)}>
        <span aria-hidden="true">
          <BoardThumbnail variant={variant} fen={daily.fen} />
        </span>
        <div>
          <h2>{t('daily')}</h2>
          <p class="muted">{t(days.includes(today) ? 'dailyDone' : shown.includes(today) ? 'dailyShown' : 'dailyHelp')}</p>
        </div>
        <Icon name={days.includes(today) ? 'check' : 'next'} />
      </a>
      <Card title={t('byTheme')}>
        <div class="puzzle-themes">
          {THEMES.map((theme) => {
            const count = puzzles.filter(({ themes }) => themes.includes(theme)).length;
            return (
              count > 0 && (
                <LinkButton key={theme} href={nextHref(puzzles, theme)}>
                  {themeName(theme)} <small class="muted">{count}</small>
                </LinkButton>
              )
            );
          })}
        </div>
      </Card>
    </>
  );
}

export default function PuzzlesScreen({ query }: ScreenProps): VNode {
  const named = query.get('variant');
  const variant = isVariant(named) ? named : lastSetup().variant;
  const puzzles = usePuzzles(variant);
  return (
    <Screen title={t('title')} back={href('/')}>
      <Segmented
        label={coachText('game')}
        hideLabel
        choices={variantChoices()}
        value={variant}
        onChange={(chosen) => navigate('/puzzles', { query: { variant: chosen }, replace: true })}
      />
      {puzzles && <Choices variant={variant} puzzles={puzzles} />}
    </Screen>
  );
}
