import type { VNode } from 'preact';
import { t } from './messages';
import { ODDS_MEN } from './odds';
import { chosenOdds, GIVERS, type Setup } from './setup';

const key = (odds: Setup['odds']): string => (odds ? `${odds.giver}-${odds.men}` : 'none');

export function OddsChoice({ setup, onChange }: { setup: Setup; onChange: (odds: Setup['odds']) => void }): VNode {
  const choices = [undefined, ...GIVERS[setup.opponent].flatMap((giver) => ODDS_MEN.map((men) => ({ giver, men })))];
  const chosen = chosenOdds(setup);
  return (
    <label class="setup-odds" data-given={chosen !== undefined}>
      {t('odds')}
      <select value={key(chosen)} onChange={(event) => onChange(choices[event.currentTarget.selectedIndex])}>
        {choices.map((odds) => (
          <option key={key(odds)} value={key(odds)}>
            {odds ? t('gives', odds) : t('noOdds')}
          </option>
        ))}
      </select>
    </label>
  );
}
