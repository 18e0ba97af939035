import { defineMessages, type KeysUnder } from '../../core/i18n';
import english from '../../locales/en/lessons.json';

export const t = defineMessages('lessons', english);

export type LessonName = KeysUnder<'lesson', typeof english>;
export type StepName = KeysUnder<'prompt', typeof english>;

export const lessonTitle = (lesson: LessonName): string => t(`lesson.${lesson}`);
/** What a step asks. */
export const stepPrompt = (step: StepName): string => t(`prompt.${step}`);
/** What is said once a step is done. */
export const stepAfterword = (step: StepName): string => t(`afterword.${step}`);
