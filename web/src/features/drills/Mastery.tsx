import type { VNode } from 'preact';
import { t } from './messages';
import { CLEAN_TO_MASTER, type Standing } from './progress';
import './drills.css';

/** A brass stud for each position that was passed without help. */
export function Mastery({ standing: { clean, mastered } }: { standing: Standing }): VNode {
  return (
    <span class="drill-mastery">
      <span aria-hidden="true">
        {Array.from({ length: CLEAN_TO_MASTER }, (_, index) => (
          <i key={index} class={index < clean ? 'brass' : undefined} />
        ))}
      </span>
      {mastered ? t('state.mastered') : t('state.clean', { count: clean, needed: CLEAN_TO_MASTER })}
    </span>
  );
}
