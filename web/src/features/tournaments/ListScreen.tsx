import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { href, navigate } from '../../core/router';
import { defaultTieBreaks, loadTournaments, type Tournament } from '../../core/tournament';
import { Button, Empty, FileButton, Row, Rows, Screen } from '../../core/ui';
import { onlinePlay } from '../../shared/limits';
import { keepGamesQuietly } from '../../shared/saved-games/keep';
import { warnOfStorage } from '../../shared/saved-games/warn';
import { readTrfFile } from './files';
import { t } from './messages';
import { DEFAULT_ROUNDS, SettingsSheet } from './SettingsSheet';
import { changeCount, createTournament, readTournament, tournamentIds } from './store';
import { summary } from './summary';
import { titleOf } from './view';
import './tournaments.css';

export const prepare = loadTournaments;

const blank = (): Tournament => ({ name: '', system: 'swiss', scoring: 'oneHalfZero', tieBreaks: defaultTieBreaks('swiss'), plannedRounds: DEFAULT_ROUNDS, topSeedBlack: false, players: [], rounds: [] });

function start(tournament: Tournament): void {
  try {
    navigate(`/tournaments/${createTournament(tournament)}`);
    keepGamesQuietly();
  } catch {
    warnOfStorage();
  }
}

export default function ListScreen(): VNode {
  const [isCreating, setCreating] = useState(false);
  const [problem, setProblem] = useState<string | undefined>(undefined);
  const stored = useMemo(
    () => tournamentIds().map((id) => ({ id, record: readTournament(id) })).sort((a, b) => (b.record?.createdAt ?? 0) - (a.record?.createdAt ?? 0)),
    [changeCount.value],
  );
  const open = async (file: File): Promise<void> => {
    const read = await readTrfFile(file);
    if ('problem' in read) setProblem(read.problem);
    else start(read.tournament);
  };
  const create = (
    <Button kind="primary" icon="plus" onClick={() => setCreating(true)}>
      {t('new')}
    </Button>
  );
  return (
    <Screen title={t('title')}>
      {stored.length === 0 ? (
        <Empty icon="trophy" title={t('emptyTitle')} text={t('empty')}>
          {create}
        </Empty>
      ) : (
        <>
          {create}
          <Rows title={t('onDevice')}>
            {stored.map(({ id, record }) => (
              <Row
                key={id}
                icon={record ? 'trophy' : 'warning'}
                title={record ? titleOf(record.tournament) : t('damagedTitle')}
                detail={record && t(record.fromBackup ? 'rowFromBackup' : 'row', { summary: summary(record.tournament), date: record.createdAt })}
                href={href(`/tournaments/${encodeURIComponent(id)}`)}
              />
            ))}
          </Rows>
        </>
      )}
      {onlinePlay.value !== 'off' && (
        <Rows>
          <Row icon="globe" title={t('online')} detail={t('onlineDetail')} href={href('/online/tournaments')} />
        </Rows>
      )}
      <FileButton onFile={(file) => void open(file)}>{t('openTrf')}</FileButton>
      <p class="error" role="alert">
        {problem}
      </p>
      {isCreating && <SettingsSheet title={t('new')} action={t('create')} tournament={blank()} onSave={(settings) => start({ ...blank(), ...settings })} onClose={() => setCreating(false)} />}
    </Screen>
  );
}
