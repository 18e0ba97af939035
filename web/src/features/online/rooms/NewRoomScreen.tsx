import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { language } from '../../../core/i18n';
import type { Account, Color } from '../../../core/protocol/generated/wire';
import { href, navigate, type ScreenProps } from '../../../core/router';
import { Game, isVariant, startFen } from '../../../core/rules';
import { Card, LinkButton, Switch } from '../../../core/ui';
import { ClockChoice, clockOf, ColorChoice, VariantChoice, type Time } from '../../../shared/new-game/Choices';
import { readGame } from '../../../shared/new-game/read-game';
import { ownRooms } from '../activity';
import { api } from '../api';
import { Frame } from '../Frame';
import { lastChoices } from '../lobby/choices';
import { RatedSwitch } from '../parts';
import { roomPath } from '../paths';
import { RequestForm } from '../RequestForm';
import { t } from './messages';
import { Position } from './Position';

function Form({ me, query }: { me: Account; query: URLSearchParams }): VNode {
  const linked = query.get('variant');
  const [variant, setVariant] = useState(isVariant(linked) ? linked : lastChoices().variant);
  const [time, setTime] = useState<Time>('10+5');
  const [color, setColor] = useState<Color | null>(null);
  const [rated, setRated] = useState(false);
  const [spectators, setSpectators] = useState(true);
  const [custom, setCustom] = useState(query.has('fen'));
  const [typed, setTyped] = useState(query.get('fen') ?? '');
  const game = useMemo(() => readGame(variant, (custom && typed.trim()) || undefined), [variant, custom, typed, language.value]);

  const create = async (): Promise<void> => {
    const fen = game instanceof Game ? game.fen : typed;
    const settings = { variant, clock: clockOf(time), rated: rated && !custom && me.kind === 'registered', fen: fen === startFen(variant) ? null : fen };
    const room = await api.createRoom({ game: settings, color, spectators });
    ownRooms.value = [...ownRooms.peek(), room];
    navigate(roomPath(room.code), { replace: true });
  };
  return (
    <Card>
      <RequestForm action={t('create')} send={create}>
        <VariantChoice value={variant} onChange={setVariant} />
        <ClockChoice value={time} onChange={setTime} orNone />
        <ColorChoice value={color} onChange={setColor} />
        <RatedSwitch me={me} checked={rated} onChange={setRated} barred={custom ? t('customIsCasual') : undefined} />
        <Switch label={t('spectators')} description={t('spectatorsHelp')} checked={spectators} onChange={setSpectators} />
        <Switch label={t('custom')} checked={custom} onChange={setCustom} />
        {custom && (
          <>
            <label class="field">
              <span class="label">{t('fen')}</span>
              <input
                value={typed}
                placeholder="W:Wc4,c5,Kd1:Bf6,h7"
                spellcheck={false}
                autocapitalize="off"
                aria-invalid={!(game instanceof Game)}
                onInput={(event) => setTyped(event.currentTarget.value)}
              />
            </label>
            <div role="status">{game instanceof Game ? <Position variant={variant} fen={game.fen} /> : <p class="error">{game}</p>}</div>
            <LinkButton icon="edit" href={href('/editor', { variant, fen: game instanceof Game ? game.fen : typed })}>
              {t('editor')}
            </LinkButton>
          </>
        )}
      </RequestForm>
    </Card>
  );
}

/** `#/online/new?variant=…&fen=…` fills in a position. */
export default function NewRoomScreen({ query }: ScreenProps): VNode {
  return <Frame title={t('title')}>{(me) => <Form key={String(query)} me={me} query={query} />}</Frame>;
}
