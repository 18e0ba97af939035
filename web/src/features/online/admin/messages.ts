import { defineMessages } from '../../../core/i18n';
import english from '../../../locales/en/online-admin.json';

export const t = defineMessages('online-admin', english);

/** A later server may log more kinds of action. */
export const isKnownAction = (action: string): boolean => Object.hasOwn(english, `did.${action}`);
