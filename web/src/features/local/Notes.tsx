import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from './messages';

function Note({ text, muted }: { text: string; muted: boolean }): VNode {
  return (
    <section class="notes" aria-label={t('notes')} tabIndex={0}>
      <p class={muted ? 'muted' : undefined} dir="auto" aria-live="polite">
        {text}
      </p>
    </section>
  );
}

/** An imported game's comments and variations at the ply that is shown. Nothing if the game has none. */
export function Notes({ pdn, ply }: { pdn: string; ply: number }): VNode | null {
  const [notes, setNotes] = useState<string[] | 'failed'>([]);
  useEffect(() => {
    import('./read-notes')
      .then(({ readNotes }) => readNotes(pdn))
      .then(setNotes, () => setNotes('failed'));
  }, [pdn]);
  if (notes === 'failed') return <Note muted text={t('notesFailed')} />;
  return notes.some(Boolean) ? <Note muted={!notes[ply]} text={notes[ply] || t('noNote')} /> : null;
}
