import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { locale } from '../../core/i18n';
import { useKept } from '../../core/router';
import { colorName, variantName, VARIANTS } from '../../core/rules';
import { Button, Card, ConfirmDialog, Loading, Screen, Segmented } from '../../core/ui';
import { t as setupText } from '../../shared/new-game/messages';
import { strengthName } from '../../shared/new-game/summary';
import { outcomeName } from '../../shared/outcomes/messages';
import { Bar, Figure, OUTCOMES } from '../../shared/outcomes/Outcomes';
import { EmptyState } from '../../shared/saved-games/EmptyState';
import { flushJournal } from '../../shared/saved-games/journal';
import { clearResults, listResults, type ResultRecord } from '../../shared/saved-games/results';
import { warnOfStorage } from '../../shared/saved-games/warn';
import { Breakdown, TimeChart } from './charts';
import { t } from './messages';
import { Ratings, Suggestions } from './NextGame';
import { byStrength, score, streaks, tally } from './tally';
import './statistics.css';

interface Results {
  results: readonly ResultRecord[];
}

function Overview({ results }: Results): VNode {
  const counts = tally(results);
  const { current, best } = streaks(results);
  const lengths = results.map(({ plies }) => Math.ceil(plies / 2));
  const most = (values: number[]): number => values.reduce((a, b) => Math.max(a, b));
  return (
    <Card>
      <dl class="figures figures-large">
        {OUTCOMES.map((outcome) => (
          <Figure key={outcome} label={outcomeName(outcome)} value={counts[outcome]} outcome={outcome} />
        ))}
      </dl>
      <Bar counts={counts} />
      <dl class="figures">
        <Figure label={t('score')} value={score(results).toLocaleString(locale.value, { style: 'percent' })} />
        <Figure label={t('currentStreak')} value={current} />
        <Figure label={t('bestStreak')} value={best} />
        <Figure label={t('averageLength')} value={Math.round(lengths.reduce((a, b) => a + b) / lengths.length)} />
        <Figure label={t('longestGame')} value={most(lengths)} />
        <Figure label={t('longestCapture')} value={most(results.map((result) => result.longestCapture))} />
      </dl>
    </Card>
  );
}

function Details({ results }: Results): VNode {
  const where = <Field extends keyof ResultRecord>(field: Field, value: ResultRecord[Field]): ResultRecord[] =>
    results.filter((result) => result[field] === value);
  const strengths = byStrength(results).map(([strength, games]) => [strengthName(strength), games] as const);
  const people = (['online', 'nearby'] as const).map((opponent) => [t(opponent), where('opponent', opponent)] as const);
  return (
    <>
      <Overview results={results} />
      <Ratings results={results} />
      <Suggestions results={results} />
      <TimeChart results={results} />
      <Breakdown title={t('byVariant')} groups={VARIANTS.map((variant) => [variantName(variant), where('variant', variant)])} />
      <Breakdown title={t('byOpponent')} groups={[...strengths, [setupText('matchMe'), where('matched', true)], ...people]} />
      <Breakdown title={t('byColor')} groups={(['white', 'black'] as const).map((color) => [colorName(color), where('color', color)])} />
    </>
  );
}

function Report({ results, onReset }: Results & { onReset: () => void }): VNode {
  const kinds = { unassisted: results.filter(({ assisted }) => !assisted), assisted: results.filter(({ assisted }) => assisted) };
  const [kind, setKind] = useKept<keyof typeof kinds>('kind', kinds.unassisted.length > 0 ? 'unassisted' : 'assisted');
  const [confirming, setConfirming] = useState(false);
  const choices = (['unassisted', 'assisted'] as const).map((value) => ({ value, label: t(value, { count: kinds[value].length }) }));
  return (
    <>
      <Segmented label={t('kind')} hideLabel choices={choices} value={kind} onChange={setKind} />
      {kind === 'assisted' && <p class="muted">{t('assistedHelp')}</p>}
      {kinds[kind].length > 0 ? <Details results={kinds[kind]} /> : <EmptyState icon="chart" text={t('none')} />}
      <Button kind="quiet" icon="trash" onClick={() => setConfirming(true)}>
        {t('reset')}
      </Button>
      {confirming && (
        <ConfirmDialog title={t('resetTitle')} confirmLabel={t('reset')} danger onConfirm={onReset} onClose={() => setConfirming(false)}>
          <p>{t('resetHelp')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

export default function StatisticsScreen(): VNode {
  const [results, setResults] = useState<ResultRecord[] | 'blocked' | undefined>(undefined);
  useEffect(() => void flushJournal().then(listResults).then(setResults, () => setResults('blocked')), []);
  const reset = (): void => void clearResults().then(() => setResults([]), warnOfStorage);
  return (
    <Screen title={t('title')} back="#/me">
      {!results && <Loading />}
      {results === 'blocked' && <EmptyState icon="warning" text={t('blocked')} />}
      {Array.isArray(results) && results.length > 0 && <Report results={results} onReset={reset} />}
      {results?.length === 0 && <EmptyState icon="chart" text={t('empty')} />}
    </Screen>
  );
}
