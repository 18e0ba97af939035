import { defineMessages } from '../../core/i18n';
import type { ChatMessage, Preset } from '../../core/protocol/generated/wire';
import english from '../../locales/en/chat.json';

export const t = defineMessages('chat', english);

export const presetText = (preset: Preset): string => t(`preset.${preset}`);
export const chatText = (message: ChatMessage): string => (message.type === 'preset' ? presetText(message.preset) : message.text);
