import type { VNode } from 'preact';
import { UserText } from '../../core/ui';
import { t } from './messages';
import { LONGEST_NAME } from './roster/cells';
import type { Grid, Role } from './roster/grid';
import type { Line } from './roster/lines';

const ROLES: Role[] = ['name', 'rating', 'unused'];
const LONGEST_QUOTE = 120;

/** Shows what each column was taken for, to be corrected. */
export function ColumnRoles({ grid, roles, onChange }: { grid: Grid; roles: Role[]; onChange: (roles: Role[]) => void }): VNode | null {
  const sample = (column: number): string | undefined => grid.rows.slice(Math.max(0, grid.header)).find(({ cells }) => cells[column])?.cells[column];
  const columns = roles.flatMap((role, column) => (sample(column) ? { role, column } : []));
  const choose = (column: number, chosen: Role): void => onChange(roles.map((role, at) => (at === column ? chosen : role === 'rating' && chosen === 'rating' ? 'unused' : role)));
  if (columns.length < 2) return null;
  return (
    <fieldset class="otb-group otb-columns">
      <legend class="label">{t('add.columns')}</legend>
      {columns.map(({ role, column }) => (
        <label key={column} class="field">
          <small><UserText class="one-line" text={sample(column)} /></small>
          <select value={role} onChange={({ currentTarget }) => choose(column, ROLES[currentTarget.selectedIndex]!)}>
            {ROLES.map((each) => (
              <option key={each} value={each}>
                {t(`role.${each}`)}
              </option>
            ))}
          </select>
        </label>
      ))}
    </fieldset>
  );
}

interface LinesProps {
  lines: Line[];
  isTicked: (index: number) => boolean;
  onTick: (index: number, ticked: boolean) => void;
}

/** Every row as it was understood. The ticked ones become players. */
export function RosterLines({ lines, isTicked, onTick }: LinesProps): VNode {
  return (
    <fieldset class="otb-group otb-lines">
      <legend class="label">{t('add.understood')}</legend>
      {lines.map(({ text, name, rating, leftOut, doubt }, index) => {
        const ticked = isTicked(index);
        return (
          <label key={index} class={ticked ? undefined : 'muted'}>
            <input type="checkbox" checked={ticked} disabled={name.length > LONGEST_NAME} onChange={({ currentTarget }) => onTick(index, currentTarget.checked)} />
            <span>
              <UserText text={ticked ? name : text.slice(0, LONGEST_QUOTE)} />{' '}
              {leftOut && !ticked && <small>{t(`leftOut.${leftOut}`, { most: LONGEST_NAME })}</small>}
              {doubt && ticked && <small class="error">{t(`doubt.${doubt}`, { text: text.slice(0, LONGEST_QUOTE) })}</small>}
            </span>{' '}
            {ticked && rating}
          </label>
        );
      })}
    </fieldset>
  );
}
