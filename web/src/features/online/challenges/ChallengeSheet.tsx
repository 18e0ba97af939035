import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Account, Audience, Player } from '../../../core/protocol/generated/wire';
import { Button, Dialog, LinkButton } from '../../../core/ui';
import { MembersOnly } from '../MembersOnly';
import { logInHref } from '../paths';
import { serverHasSlowGames } from '../running';
import { useIsShutOut } from '../site';
import { t } from './messages';
import { OpponentChoice } from './OpponentChoice';
import { TermsForm, type FirstTerms } from './TermsForm';
import './challenges.css';

interface ChallengeSheetProps extends FirstTerms {
  me: Account;
  opponent?: Player;
  to?: 'link';
  onClose: () => void;
}

/** To or from a guest, there is only a link. */
function givenAudience({ me, opponent, to }: ChallengeSheetProps): Audience | undefined {
  if (opponent?.kind === 'registered' && opponent.name) return { type: 'player', name: opponent.name };
  return opponent || to || me.kind === 'guest' ? { type: 'link' } : undefined;
}

/** Sends a challenge, and opens its screen. Without `opponent` or `to` it asks for whom. */
export function ChallengeSheet(props: ChallengeSheetProps): VNode {
  const { me, onClose } = props;
  const [chosen, setChosen] = useState<Audience | undefined>(undefined);
  const to = givenAudience(props) ?? chosen;
  const isShutOut = useIsShutOut(me);
  if (isShutOut || !serverHasSlowGames.value) {
    return (
      <Dialog title={t('title')} onClose={onClose}>
        {isShutOut ? <MembersOnly /> : <p>{t('refused.oldServer')}</p>}
      </Dialog>
    );
  }
  if (!to) return <OpponentChoice me={me} onChoose={setChosen} onClose={onClose} />;
  if (to.type === 'player' && me.kind === 'guest') {
    return (
      <Dialog title={t('sheet.player', to)} onClose={onClose}>
        <p>{t('nameNeedsAccount', to)}</p>
        <LinkButton kind="primary" href={logInHref()}>
          {t('logIn')}
        </LinkButton>
      </Dialog>
    );
  }
  return (
    <Dialog title={t(`sheet.${to.type}`, to)} onClose={onClose}>
      <TermsForm me={me} to={to} first={props} onSent={onClose} />
      {chosen && (
        <Button kind="quiet" class="challenge-aside" onClick={() => setChosen(undefined)}>
          {t('someoneElse')}
        </Button>
      )}
      {me.kind === 'guest' && (
        <>
          <small class="muted">{t('guestHelp')}</small>
          <LinkButton kind="quiet" class="challenge-aside" href={logInHref()}>
            {t('logIn')}
          </LinkButton>
        </>
      )}
    </Dialog>
  );
}
