import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Account, Bot, Player } from '../../../core/protocol/generated/wire';
import { isRefusal } from '../../../core/protocol/refusal';
import { href } from '../../../core/router';
import { Button, Dialog, Empty, LinkButton, Row, Rows } from '../../../core/ui';
import { isChild } from '../../../shared/limits';
import { nameOf } from '../../../shared/remote-game/record';
import { chosenVariant } from '../../../shared/variant/chosen';
import { Avatar } from '../Avatar';
import { ChallengeSheet } from '../challenges/ChallengeSheet';
import { Command } from '../Command';
import { Frame, LoadingOrError } from '../Frame';
import { t as common } from '../messages';
import { logInHref, playerHref } from '../paths';
import { useRefresh } from '../use-refresh';
import { useRequest } from '../use-request';
import { botsApi } from './api';
import { botCommand } from './bot-command';
import { t } from './messages';
import './bots.css';

function BotRow({ bot: { player, online, ratings }, onChallenge }: { bot: Bot; onChallenge?: () => void }): VNode {
  const rated = ratings.find(({ variant, games }) => variant === chosenVariant.value && games > 0);
  const detail = [common(online ? 'presence.online' : 'presence.offline'), rated && t('rating', { rating: String(rated.rating) })];
  return (
    <Row picture={<Avatar player={player} online={online} />} title={nameOf(player)} detail={detail.filter(Boolean).join(' · ')} href={playerHref(nameOf(player))}>
      {onChallenge && <Button onClick={onChallenge}>{common('challenge')}</Button>}
    </Row>
  );
}

function HowToRun({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog title={t('runOne')} onClose={onClose}>
      <ol class="bot-steps">
        {(['register', 'declare', 'run'] as const).map((step) => (
          <li key={step}>{t(`step.${step}`)}</li>
        ))}
      </ol>
      <Command text={botCommand('TOKEN')} />
      <p class="muted">{t('engines')}</p>
      <LinkButton href={href('/online/account')}>{common('account')}</LinkButton>
    </Dialog>
  );
}

function NoBots({ text }: { text: string }): VNode {
  return (
    <Empty icon="bot" text={text}>
      <LinkButton kind="primary" icon="computer" href={href('/')}>
        {common('playComputer')}
      </LinkButton>
    </Empty>
  );
}

function Content({ me }: { me: Account }): VNode {
  const result = useRequest(botsApi.list, me.id, useRefresh());
  const [opponent, setOpponent] = useState<Player | undefined>(undefined);
  const [explaining, setExplaining] = useState(false);
  const bots = result.value;
  // The server takes a challenge by name only from a member.
  const guest = me.kind === 'guest';
  if (isRefusal(result.error, 'notFound')) return <NoBots text={t('oldServer')} />;
  if (!bots) return <LoadingOrError {...result} />;
  return (
    <>
      {bots.length === 0 && <NoBots text={t('none')} />}
      {bots.length > 0 && (
        <>
          <p class="muted">{t('intro')}</p>
          {guest && (
            <LinkButton kind="primary" icon="challenge" href={logInHref()}>
              {t('logIn')}
            </LinkButton>
          )}
          <Rows>
            {bots.map((bot) => (
              <BotRow key={bot.player.id} bot={bot} onChallenge={guest || bot.player.id === me.id ? undefined : () => setOpponent(bot.player)} />
            ))}
          </Rows>
        </>
      )}
      {!isChild.value && (
        <Rows>
          <Row icon="computer" title={t('runOne')} detail={t('forProgrammers')} onClick={() => setExplaining(true)} />
        </Rows>
      )}
      {opponent && <ChallengeSheet me={me} opponent={opponent} onClose={() => setOpponent(undefined)} />}
      {explaining && <HowToRun onClose={() => setExplaining(false)} />}
    </>
  );
}

export default function BotsScreen(): VNode {
  return <Frame title={t('title')}>{(me) => <Content me={me} />}</Frame>;
}
