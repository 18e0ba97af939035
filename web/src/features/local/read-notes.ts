// Apart from `Notes`, so that a game's screen loads without the PDN reader.
import { isolate } from '../../core/i18n';
import { GLYPHS, loadPdn, prose, readPdn, type PdnLine, type PdnPly } from '../../core/pdn';

const join = (parts: string[]): string => parts.filter(Boolean).join(' ');
const remark = (comment: string | undefined): string => isolate(prose(comment));
const lineText = (line: PdnLine): string => join([remark(line.comment), ...line.plies.map(plyText)]);

function plyText({ move, nags = [], comment, variations = [] }: PdnPly): string {
  const glyphs = [...new Set(nags)].map((nag) => GLYPHS[nag] ?? '').join('');
  return join([move + glyphs, remark(comment), ...variations.map((line) => `(${lineText(line)})`)]);
}

/** For each ply from 0, what the record says there, or nothing. */
export async function readNotes(pdn: string): Promise<string[]> {
  await loadPdn();
  const [entry] = readPdn(pdn);
  if (entry?.kind !== 'read') return [];
  const { comment, plies } = entry.game.mainLine;
  return [prose(comment), ...plies.map(plyText).map((text, at) => (text === plies[at]!.move ? '' : text))];
}
