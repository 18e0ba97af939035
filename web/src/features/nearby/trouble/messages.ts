import { defineMessages } from '../../../core/i18n';
import english from '../../../locales/en/nearby-errors.json';
import type { Trouble } from '.';

const t = defineMessages('nearby-errors', english);

export const troubleTitle = (trouble: Trouble): string => t(`title.${trouble}`);

export const troubleText = (trouble: Trouble): string => t(`help.${trouble}`);
