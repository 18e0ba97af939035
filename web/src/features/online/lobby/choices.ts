import type { Variant } from '../../../core/protocol/generated/wire';
import { VARIANTS } from '../../../core/rules';
import { flag, oneOf, shape } from '../../../core/storage/checks';
import { readLocal, writeLocal } from '../../../core/storage/local';
import { lastSetup } from '../../../shared/new-game/setup';

const KEY = 'dama.online.choices';

export interface Choices {
  format: 1;
  variant: Variant;
  /** Takes effect once the player is registered. */
  rated: boolean;
}

const isChoices = shape<Choices>({ format: oneOf([1]), variant: oneOf(VARIANTS), rated: flag });

export function lastChoices(): Choices {
  const stored = readLocal(KEY);
  return isChoices(stored) ? stored : { format: 1, variant: lastSetup().variant, rated: true };
}

export const rememberChoices = (choices: Choices): void => writeLocal(KEY, choices);
