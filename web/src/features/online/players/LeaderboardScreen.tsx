import type { VNode } from 'preact';
import type { Account, Variant } from '../../../core/protocol/generated/wire';
import { Card, Empty, LinkButton, UserText } from '../../../core/ui';
import { chosenVariant } from '../../../shared/variant/chosen';
import { VariantChoice } from '../../../shared/variant/VariantChoice';
import { api } from '../api';
import { Frame, LoadingOrError } from '../Frame';
import { LOBBY, playerHref } from '../paths';
import { useRequest } from '../use-request';
import { t } from './messages';
import { Qualifying } from './Qualifying';
import './players.css';

const HONOURED_RANKS = 3;

function Rank({ rank }: { rank: number }): VNode {
  return <span class={rank <= HONOURED_RANKS ? 'leaderboard-rank brass' : 'leaderboard-rank'}>{rank}</span>;
}

function Table({ variant, me }: { variant: Variant; me: Account }): VNode {
  const result = useRequest(() => api.leaderboard(variant), variant);
  const rows = result.value;
  if (!rows) return <LoadingOrError {...result} />;
  if (rows.length === 0) {
    return (
      <Empty icon="trophy" title={t('noLeaders')} text={t('noLeadersHelp')}>
        <LinkButton kind="primary" href={LOBBY}>
          {t('findGame')}
        </LinkButton>
      </Empty>
    );
  }
  return (
    <Card>
      <table class="leaderboard">
        <thead>
          <tr>
            {(['rank', 'player', 'played', 'rating'] as const).map((column) => (
              <th key={column} scope="col" class="label">
                {t(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, rating, games }) => (
            <tr key={name} aria-current={name === me.name}>
              <td>
                <Rank rank={rows.findIndex((row) => row.rating === rating) + 1} />
              </td>
              <th scope="row">
                <a href={playerHref(name)}><UserText text={name} /></a>
              </th>
              <td>{games}</td>
              <td>{rating}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}

export default function LeaderboardScreen(): VNode {
  const variant = chosenVariant.value;
  return (
    <Frame title={t('leaderboard')}>
      {(me) => (
        <>
          <VariantChoice />
          <Table variant={variant} me={me} />
          <Qualifying variant={variant} me={me} />
        </>
      )}
    </Frame>
  );
}
