import { defineMessages } from '../../../core/i18n';
import english from '../../../locales/en/nearby-errors.json';
import type { ErrorReason } from '.';

const t = defineMessages('nearby-errors', english);

export const errorTitle = (reason: ErrorReason): string => t(`title.${reason}`);

export const errorHelp = (reason: ErrorReason): string => t(`help.${reason}`);
