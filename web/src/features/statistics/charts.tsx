import type { VNode } from 'preact';
import { locale } from '../../core/i18n';
import { Card } from '../../core/ui';
import { outcomeName } from '../../shared/outcomes/messages';
import { Bar, OUTCOMES, type Tally } from '../../shared/outcomes/Outcomes';
import type { ResultRecord } from '../../shared/saved-games/results';
import { t } from './messages';
import { resultsOverTime, tally } from './tally';

const total = ({ win, draw, loss }: Tally): number => win + draw + loss;

export function TimeChart({ results }: { results: readonly ResultRecord[] }): VNode {
  const { unit, periods } = resultsOverTime(results);
  const most = Math.max(...periods.map(total));
  const dates = new Intl.DateTimeFormat(locale.value, unit === 'month' ? { month: 'short', year: 'numeric' } : { day: 'numeric', month: 'short' });
  return (
    <Card title={t('overTime', { unit })}>
      <div class="time-chart" dir="ltr">
        {periods.map(({ start, ...counts }) => {
          const label = t('period', { date: dates.format(start), ...counts });
          return total(counts) === 0 ? (
            <div key={label} />
          ) : (
            <div key={label} role="img" aria-label={label} title={label} style={{ height: `${(total(counts) / most) * 100}%` }}>
              <small>{total(counts)}</small>
              <Bar counts={counts} />
            </div>
          );
        })}
      </div>
      <div class="time-axis muted" dir="ltr">
        <bdi>{dates.format(periods[0]?.start)}</bdi>
        <bdi>{dates.format(periods.at(-1)?.start)}</bdi>
      </div>
    </Card>
  );
}

interface BreakdownProps {
  title: string;
  /** A row's name, and its games. Empty rows are left out. */
  groups: readonly (readonly [string, readonly ResultRecord[]])[];
}

export function Breakdown({ title, groups }: BreakdownProps): VNode {
  return (
    <Card>
      <table class="breakdown" aria-label={title}>
        <thead>
          <tr>
            <th scope="col">
              <h2>{title}</h2>
            </th>
            {OUTCOMES.map((outcome) => (
              <th key={outcome} scope="col">
                {outcomeName(outcome)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {groups.map(([name, results]) => {
            const counts = tally(results);
            return (
              results.length > 0 && (
                <tr key={name}>
                  <th scope="row">
                    {name}
                    <Bar counts={counts} />
                  </th>
                  {OUTCOMES.map((outcome) => (
                    <td key={outcome}>{counts[outcome]}</td>
                  ))}
                </tr>
              )
            );
          })}
        </tbody>
      </table>
    </Card>
  );
}
