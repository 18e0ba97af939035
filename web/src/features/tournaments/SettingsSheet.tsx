import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { defaultTieBreaks, type TieBreak, type Tournament } from '../../core/tournament';
import { Button, Dialog, fieldDirection, IconButton, Segmented } from '../../core/ui';
import { tableText } from '../../shared/tournament';
import { t } from './messages';
import { mostPlayers } from './progress';
import { MAX_ROUNDS, SYSTEMS, TIE_BREAKS } from './record';
import { tidy } from './roster/cells';

export type Settings = Pick<Tournament, 'name' | 'system' | 'scoring' | 'tieBreaks' | 'plannedRounds'>;

export const DEFAULT_ROUNDS = 5;

function TieBreaks({ chosen, onChange }: { chosen: TieBreak[]; onChange: (chosen: TieBreak[]) => void }): VNode {
  const toggle = (tieBreak: TieBreak): void => onChange(chosen.includes(tieBreak) ? chosen.filter((other) => other !== tieBreak) : [...chosen, tieBreak]);
  const raise = (index: number): void => onChange([...chosen.slice(0, index - 1), chosen[index]!, chosen[index - 1]!, ...chosen.slice(index + 1)]);
  return (
    <details class="otb-tie-breaks">
      <summary>{t('settings.tieBreaks')}</summary>
      <p class="otb-note">{t('settings.tieBreaksHelp')}</p>
      {[...new Set([...chosen, ...TIE_BREAKS])].map((tieBreak, index) => (
        <div key={tieBreak} class="otb-lines">
          <label>
            <input type="checkbox" checked={index < chosen.length} onChange={() => toggle(tieBreak)} />
            <span>{tableText(`tieBreak.${tieBreak}`)}</span>
          </label>
          {index > 0 && index < chosen.length && <IconButton icon="previous" label={t('settings.raise', { name: tableText(`tieBreak.${tieBreak}`) })} onClick={() => raise(index)} />}
        </div>
      ))}
    </details>
  );
}

interface SettingsProps {
  title: string;
  action: string;
  tournament: Tournament;
  onSave: (settings: Settings) => void;
  onClose: () => void;
  children?: ComponentChildren;
}

export function SettingsSheet({ title, action, tournament, onSave, onClose, children }: SettingsProps): VNode {
  const [{ name, system, scoring, tieBreaks, plannedRounds }, setAll] = useState<Settings>(tournament);
  const settings = { name, system, scoring, tieBreaks, plannedRounds };
  const set = (part: Partial<Settings>): void => setAll({ ...settings, ...part });
  const fewest = Math.max(1, tournament.rounds.length);
  const tooMany = system !== tournament.system && tournament.players.length > mostPlayers(settings);
  const submit = (event: Event): void => {
    event.preventDefault();
    onSave({ ...settings, name: tidy(name) });
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          <span class="label">{t('settings.name')}</span>
          <input maxLength={80} autocomplete="off" placeholder={t('untitled')} dir={fieldDirection(name)} value={name} onInput={({ currentTarget }) => set({ name: currentTarget.value })} />
        </label>
        {tournament.rounds.length === 0 && (
          <>
            <Segmented
              label={t('settings.system')}
              choices={SYSTEMS.map((value) => ({ value, label: tableText(`system.${value}`) }))}
              value={system}
              onChange={(next) => set({ system: next, tieBreaks: defaultTieBreaks(next), plannedRounds: next === 'swiss' ? DEFAULT_ROUNDS : undefined })}
            />
            <p class={tooMany ? 'error' : 'otb-note'}>{tooMany ? t('tooMany', { most: mostPlayers(settings) }) : t(`about.${system}`)}</p>
          </>
        )}
        {system === 'swiss' && (
          <label class="field">
            <span class="label">{t('settings.rounds')}</span>
            <select value={plannedRounds ?? ''} onChange={({ currentTarget }) => set({ plannedRounds: Number(currentTarget.value) || undefined })}>
              <option value="">{t('settings.roundsOpen')}</option>
              {Array.from({ length: MAX_ROUNDS - fewest + 1 }, (_, index) => (
                <option key={index} value={fewest + index}>
                  {fewest + index}
                </option>
              ))}
            </select>
          </label>
        )}
        <Segmented
          label={t('settings.scoring')}
          choices={[{ value: 'oneHalfZero', label: '1 – ½ – 0' }, { value: 'twoOneZero', label: '2 – 1 – 0' }]}
          value={scoring}
          onChange={(next) => set({ scoring: next })}
        />
        <TieBreaks chosen={tieBreaks} onChange={(next) => set({ tieBreaks: next })} />
        <Button kind="primary" type="submit" disabled={tooMany}>
          {action}
        </Button>
        {children}
      </form>
    </Dialog>
  );
}
