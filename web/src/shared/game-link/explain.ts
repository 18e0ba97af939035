import { LONGEST_CODE, type LinkProblem } from './envelope';
import { t } from './messages';

/** What is wrong with a link, and what to do about it. */
export function explain(refusal: LinkProblem): { title: string; help: string } {
  const values = { limit: LONGEST_CODE, cause: 'cause' in refusal ? refusal.cause : '' };
  return { title: t(`${refusal.problem}.title`), help: t(`${refusal.problem}.help`, values) };
}
