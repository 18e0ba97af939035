import type { VNode } from 'preact';
import { downloadFile } from '../../../core/platform';
import type { Account } from '../../../core/protocol/generated/wire';
import { showRefusal } from '../../../core/protocol/refusal';
import { Button, ConfirmDialog, Dialog, LinkButton, toast, type IconName } from '../../../core/ui';
import { TOURNAMENTS } from '../paths';
import { isStaff, useSite } from '../site';
import { tournamentApi } from './api';
import { Invitation } from './Invitation';
import { t } from './messages';
import { removable, RemoveDialog } from './Players';
import { perform } from './refusals';
import { hasEnded, type Tournament } from './sheet';

export type MenuSheet = 'menu' | 'share' | 'leave' | 'remove' | 'cancel';

interface MenuProps {
  me: Account;
  tournament: Tournament;
  sheet: MenuSheet;
  onSheet: (sheet: MenuSheet | undefined) => void;
}

async function downloadGames(id: string): Promise<void> {
  const games = await tournamentApi.pdn(id);
  if (games.size === 0) toast(t('noGamesYet'));
  else downloadFile('dama-tournament.pdn', games);
}

function Choices({ me, tournament, onSheet }: MenuProps): VNode {
  const { summary } = tournament;
  const site = useSite(me).value;
  const [isHost, goesOn] = [summary.host.id === me.id, !hasEnded(summary)];
  const close = (): void => onSheet(undefined);
  const choice = (sheet: 'leave' | 'remove' | 'cancel', icon: IconName): VNode => (
    <Button icon={icon} onClick={() => onSheet(sheet)}>
      {t(`${sheet}.action`)}
    </Button>
  );
  return (
    <Dialog title={t('menu')} onClose={close}>
      <div class="menu">
        <LinkButton icon="trophy" href={TOURNAMENTS}>
          {t('toList')}
        </LinkButton>
        {summary.round > 0 && (
          <Button icon="download" onClick={() => void downloadGames(summary.id).then(close, showRefusal)}>
            {t('pdn')}
          </Button>
        )}
        {goesOn && summary.you === 'playing' && choice('leave', 'flag')}
        {goesOn && isHost && removable(tournament).length > 0 && choice('remove', 'person')}
        {/* An offensive name outlasts the last round. */}
        {(isHost ? goesOn : isStaff(site) && (goesOn || summary.name !== null)) && choice('cancel', 'close')}
      </div>
    </Dialog>
  );
}

/** The tournament's menu, or a dialog that it leads to. */
export function Menu(props: MenuProps): VNode {
  const { me, tournament, sheet, onSheet } = props;
  const { summary } = tournament;
  const close = (): void => onSheet(undefined);
  if (sheet === 'menu') return <Choices {...props} />;
  if (sheet === 'remove') return <RemoveDialog tournament={tournament} onClose={close} />;
  if (sheet === 'share') {
    return (
      <Dialog title={t('share')} onClose={close}>
        <Invitation summary={summary} />
      </Dialog>
    );
  }
  return (
    <ConfirmDialog title={t(`${sheet}.title`)} confirmLabel={t(`${sheet}.action`)} danger onConfirm={() => void perform(tournamentApi[sheet](summary.id))} onClose={close}>
      <p>{t(`${sheet}.help`)}</p>
      {sheet === 'cancel' && summary.host.id !== me.id && <p>{t('cancel.staffHelp')}</p>}
    </ConfirmDialog>
  );
}
