import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { language, plainCode } from '../../core/i18n';
import { href } from '../../core/router';
import { Game, startFen, type Variant } from '../../core/rules';
import { LinkButton, Switch } from '../../core/ui';
import { t } from './messages';
import { readGame } from './read-game';
import { StartPosition } from './StartPosition';

export interface ChosenPosition {
  isCustom: boolean;
  typed: string;
  /** Or why it cannot be played. */
  game: Game | string;
  /** Null for the usual start. What was typed, if it cannot be played. */
  fen: string | null;
  setCustom: (isCustom: boolean) => void;
  setTyped: (typed: string) => void;
}

/** Begins with the `fen` of the address, if it has one. */
export function useStartPosition(variant: Variant, query: URLSearchParams): ChosenPosition {
  const [isCustom, setCustom] = useState(query.has('fen'));
  const [typed, setTyped] = useState(query.get('fen') ?? '');
  const game = useMemo(() => readGame(variant, (isCustom && plainCode(typed).replaceAll('،', ',').trim()) || undefined), [variant, isCustom, typed, language.value]);
  const fen = game instanceof Game ? game.fen : typed;
  return { isCustom, typed, game, fen: fen === startFen(variant) ? null : fen, setCustom, setTyped };
}

export function PositionChoice({ variant, position }: { variant: Variant; position: ChosenPosition }): VNode {
  const { isCustom, typed, game, setCustom, setTyped } = position;
  return (
    <>
      <Switch label={t('custom')} checked={isCustom} onChange={setCustom} />
      {isCustom && (
        <>
          <label class="field">
            <span class="label">{t('fen')}</span>
            <input
              dir="ltr"
              value={typed}
              placeholder="W:Wc4,c5,Kd1:Bf6,h7"
              spellcheck={false}
              autocapitalize="off"
              aria-invalid={!(game instanceof Game)}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
          <div role="status">{game instanceof Game ? <StartPosition variant={variant} fen={game.fen} /> : <p class="error">{game}</p>}</div>
          <LinkButton icon="edit" href={href('/editor', { variant, fen: game instanceof Game ? game.fen : typed })}>
            {t('editor')}
          </LinkButton>
        </>
      )}
    </>
  );
}
