import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button, fieldDirection, FileButton } from '../../core/ui';
import { keepDraft, readDraft } from './draft';
import { edit, type Editing } from './edit';
import { readText } from './files';
import { t } from './messages';
import { addPlayers } from './players';
import { mostPlayers } from './progress';
import { MAX_PLAYERS } from './record';
import { LONGEST_NAME } from './roster/cells';
import { guessRoles, readGrid, type Role } from './roster/grid';
import { readLines, withDistinctNames } from './roster/lines';
import { ColumnRoles, RosterLines } from './RosterPreview';

/** More rows than this are not shown, since no tournament could take them. */
const MOST_ROWS = MAX_PLAYERS + 50;

/** Takes names as they are typed, pasted or saved, and shows what it made of them before it adds anybody. */
export function AddPlayers({ id, tournament, onDone }: Editing & { onDone: () => void }): VNode {
  const [text, setText] = useState(() => readDraft(id));
  const [chosenRoles, setRoles] = useState<Role[] | undefined>(undefined);
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const [problem, setProblem] = useState<string | undefined>(undefined);
  const grid = useMemo(() => readGrid(text), [text]);
  const isTooLong = grid.rows.length > MOST_ROWS;
  const guessed = useMemo(() => (isTooLong ? [] : guessRoles(grid)), [grid]);
  const roles = chosenRoles?.length === guessed.length ? chosenRoles : guessed;
  const taken = tournament.players.map(({ name }) => name);
  const lines = isTooLong ? [] : readLines(grid, roles, taken);

  // By the row's words, so that a tick outlasts typing elsewhere in the list.
  const repeats = new Map<string, number>();
  const keys = lines.map((line) => `${repeats.set(line.text, (repeats.get(line.text) ?? 0) + 1).get(line.text)} ${line.text}`);
  const isTicked = (index: number): boolean => lines[index]!.name.length <= LONGEST_NAME && (ticks[keys[index]!] ?? !lines[index]!.leftOut);
  const entrants = lines.filter((_, index) => isTicked(index));
  const tooMany = isTooLong || taken.length + entrants.length > mostPlayers(tournament);

  const write = (next: string): void => {
    setText(next);
    setProblem(undefined);
    keepDraft(id, next);
    if (!next) setRoles(undefined);
  };
  const open = async (file: File): Promise<void> => {
    const read = await readText(file, t('file.notList'));
    if ('problem' in read) return setProblem(read.problem);
    if (!read.text.trim()) return setProblem(t('file.empty'));
    write(read.text);
    setRoles(undefined);
  };
  const add = (): void => {
    if (!addPlayers(tournament, entrants)) return setProblem(t('add.noSeat'));
    if (!edit(id, (stored) => (stored.players.length === taken.length ? addPlayers(stored, withDistinctNames(entrants, taken)) : undefined))) return;
    write('');
    onDone();
  };
  return (
    <>
      <label class="field">
        <span class="label">{t('add.names')}</span>
        <textarea rows={6} spellcheck={false} autocomplete="off" autocapitalize="words" placeholder={t('add.example')} dir={fieldDirection(text)} value={text} onInput={({ currentTarget }) => write(currentTarget.value)} />
      </label>
      <p class="otb-note">{t(tournament.rounds.length === 0 ? 'add.help' : tournament.system === 'swiss' ? 'add.lateSwiss' : 'add.lateRoundRobin')}</p>
      {!text && <FileButton onFile={(file) => void open(file)}>{t('add.file')}</FileButton>}
      <ColumnRoles grid={grid} roles={roles} onChange={setRoles} />
      {lines.length > 0 && <RosterLines lines={lines} isTicked={isTicked} onTick={(index, ticked) => setTicks({ ...ticks, [keys[index]!]: ticked })} />}
      <p class="error form-problem" role="alert">
        {tooMany ? t('tooMany', { most: mostPlayers(tournament) }) : problem}
      </p>
      {text && (
        <div class="dialog-actions">
          <Button onClick={() => write('')}>{t('add.clear')}</Button>
          <Button kind="primary" icon="personAdd" disabled={entrants.length === 0 || tooMany} onClick={add}>
            {t('add.confirm', { count: entrants.length })}
          </Button>
        </div>
      )}
    </>
  );
}
