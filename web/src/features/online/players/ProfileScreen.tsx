import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { locale } from '../../../core/i18n';
import type { Account, Player, Profile, Variant, VariantProfile } from '../../../core/protocol/generated/wire';
import { isRefusal } from '../../../core/protocol/refusal';
import { href, useKept, type ScreenProps } from '../../../core/router';
import { Card, Empty, LinkButton } from '../../../core/ui';
import { chosenVariant } from '../../../shared/variant/chosen';
import { VariantChoice } from '../../../shared/variant/VariantChoice';
import { outcomeName } from '../../../shared/outcomes/messages';
import { Bar, Figure, OUTCOMES } from '../../../shared/outcomes/Outcomes';
import { api } from '../api';
import { ChallengeButton } from '../challenges/ChallengeButton';
import { Frame, LoadingOrError } from '../Frame';
import { AddFriendButton } from '../friends/AddFriendButton';
import { ScoreWith } from '../friends/ScoreWith';
import { ModerationButtons, ModerationDialog, type ModerationAction } from '../Moderation';
import { news } from '../news';
import { decodePart } from '../paths';
import { useRequest } from '../use-request';
import { GameList } from './GameList';
import { t } from './messages';
import { RatingChart } from './RatingChart';
import './players.css';

const played = ({ wins, draws, losses }: VariantProfile): number => wins + draws + losses;

function Standing({ profile, own }: { profile: VariantProfile; own: boolean }): VNode {
  const counts = { win: profile.wins, draw: profile.draws, loss: profile.losses };
  return (
    <Card>
      <p class="profile-rating">
        <b>{profile.rating.rating}</b> <span class="muted">{t('afterGames', { count: profile.rating.games })}</span>
      </p>
      {profile.history.length > 0 && <RatingChart profile={profile} />}
      {own && profile.rating.games > 0 && <small class="muted">{t('repeats')}</small>}
      <dl class="figures">
        {OUTCOMES.map((outcome) => (
          <Figure key={outcome} label={outcomeName(outcome)} value={counts[outcome]} outcome={outcome} />
        ))}
      </dl>
      {played(profile) > 0 && <Bar counts={counts} />}
      {played(profile) > 0 && <small class="muted">{t(own ? 'countsOwn' : 'countsPublic')}</small>}
    </Card>
  );
}

/** The chosen game, unless this player has played only others. */
function firstShown({ variants }: Profile): Variant {
  const mostFirst = variants.filter(played).sort((a, b) => played(b) - played(a)).map(({ rating }) => rating.variant);
  return mostFirst.includes(chosenVariant.value) ? chosenVariant.value : (mostFirst[0] ?? chosenVariant.value);
}

function Together({ profile: { id, name }, me }: { profile: Profile; me: Account }): VNode {
  const player: Player = { id, kind: 'registered', name, rating: null };
  return (
    <>
      <div class="dialog-actions">
        <ChallengeButton me={me} player={player} />
        <AddFriendButton me={me} player={player} />
      </div>
      <ScoreWith me={me} player={player} />
    </>
  );
}

function Moderation({ profile: { id, name }, me }: { profile: Profile; me: Account }): VNode {
  const [moderation, setModeration] = useState<ModerationAction | undefined>(undefined);
  const blocked = useRequest(api.blocks, me.id, news.value).value;
  return (
    <>
      <div class="dialog-actions">
        <ModerationButtons isBlocked={blocked?.some((player) => player.id === id)} onChoose={setModeration} />
      </div>
      {moderation && <ModerationDialog moderation={moderation} player={id} name={name} game={null} onClose={() => setModeration(undefined)} />}
    </>
  );
}

function Details({ profile, me }: { profile: Profile; me: Account }): VNode {
  const [variant, setVariant] = useKept('variant', firstShown(profile));
  const standing = profile.variants.find(({ rating }) => rating.variant === variant);
  const own = profile.id === me.id;
  return (
    <>
      {!own && <Together profile={profile} me={me} />}
      <VariantChoice value={variant} onChange={setVariant} />
      {standing && <Standing profile={standing} own={own} />}
      <GameList profile={profile} own={own} />
      <p class="profile-since muted">{t('since', { date: new Date(profile.createdAt).toLocaleDateString(locale.value, { dateStyle: 'long' }) })}</p>
      {!own && <Moderation profile={profile} me={me} />}
    </>
  );
}

/** One's own profile lists one's private games, so it counts them too, unless the server is too old to. */
async function lookUp(name: string, me: Account): Promise<Profile> {
  const profile = await api.profile(name);
  if (profile.id !== me.id) return profile;
  return api.ownProfile().catch((error: unknown) => (isRefusal(error, 'notFound') ? profile : Promise.reject(error)));
}

function Lookup({ name, me }: { name: string; me: Account }): VNode {
  const result = useRequest(() => lookUp(name, me), `${me.id} ${name}`);
  if (result.value) return <Details profile={result.value} me={me} />;
  if (!isRefusal(result.error, 'notFound')) return <LoadingOrError {...result} />;
  return (
    <Empty icon="person" text={t('unknown')}>
      <LinkButton kind="primary" href={href('/online/leaderboard')}>
        {t('leaderboard')}
      </LinkButton>
    </Empty>
  );
}

export default function ProfileScreen({ params }: ScreenProps): VNode {
  const name = decodePart(params.name);
  return <Frame title={name}>{(me) => <Lookup name={name} me={me} />}</Frame>;
}
