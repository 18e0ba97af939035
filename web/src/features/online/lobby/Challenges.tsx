import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Account, Color, Lobby, Pool } from '../../../core/protocol/generated/wire';
import { showRefusal } from '../../../core/protocol/refusal';
import { colorName, opposite } from '../../../core/rules';
import { Button, Card, ConfirmDialog } from '../../../core/ui';
import { mayStart } from '../../../shared/limits';
import { ClockChoice, clockOf, ColorChoice, type Time } from '../../../shared/new-game/Choices';
import { search, startSearch } from '../activity';
import { channel } from '../connection';
import { t as common } from '../messages';
import { playerText, Row, settingsText } from '../parts';
import { t } from './messages';
import { samePool, type Terms } from './QuickPairing';

function NewChallenge({ terms, onClose }: { terms: Terms; onClose: () => void }): VNode {
  const [time, setTime] = useState<Time>('10+5');
  const [color, setColor] = useState<Color | null>(null);
  const clock = clockOf(time);
  const post = (): void => {
    if (clock) startSearch({ type: 'challenge', pool: { ...terms, clock }, color });
    scrollTo(0, 0);
  };
  return (
    <ConfirmDialog title={t('post')} confirmLabel={t('postIt')} onConfirm={post} onClose={onClose}>
      <p class="muted">{settingsText({ ...terms, clock })}</p>
      <ClockChoice value={time} onChange={setTime} />
      <ColorChoice value={color} onChange={setColor} />
    </ConfirmDialog>
  );
}

/** Open challenges, and those who wait for a quick pairing: on a quiet server they would not find each other otherwise. */
export function Challenges({ me, lobby, terms }: { me: Account; lobby: Lobby | undefined; terms: Terms }): VNode {
  const [posting, setPosting] = useState(false);
  const own = search.value;
  const challenges = lobby?.challenges.filter(({ host }) => host.id !== me.id) ?? [];
  const pools = lobby?.pools.filter(({ pool }) => own?.type !== 'seek' || !samePool(pool, own.pool)) ?? [];
  const play = (pool: Pool, run: () => void): VNode => {
    if (pool.rated && me.kind === 'guest') return <small class="muted">{t('needsAccount')}</small>;
    if (!mayStart(pool.clock)) return <small class="muted">{t('tooLong')}</small>;
    return (
      <Button kind="primary" onClick={run}>
        {t('play')}
      </Button>
    );
  };
  return (
    <Card title={t('challenges')}>
      {challenges.length + pools.length === 0 ? (
        <p class="muted">{lobby ? t('noChallenges') : common('loading')}</p>
      ) : (
        <ul class="online-list">
          {challenges.map(({ id, host, pool, color }) => (
            <Row key={id} title={playerText(host)} detail={settingsText(pool) + (color ? ` · ${t('youPlay', { color: colorName(opposite(color)) })}` : '')}>
              {play(pool, () => void channel.request({ type: 'acceptChallenge', challenge: id }).catch(showRefusal))}
            </Row>
          ))}
          {pools.map(({ pool, waiting }) => (
            <Row key={settingsText(pool)} title={t('playersWaiting', { count: waiting })} detail={settingsText(pool)}>
              {play(pool, () => startSearch({ type: 'seek', pool }))}
            </Row>
          ))}
        </ul>
      )}
      <Button icon="plus" onClick={() => setPosting(true)}>
        {t('post')}
      </Button>
      {posting && <NewChallenge terms={terms} onClose={() => setPosting(false)} />}
    </Card>
  );
}
