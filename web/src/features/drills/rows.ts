/** The cells of a file that `dama-lab drills` wrote. Throws unless it is of this kind, and of version 1. */
export function readRows(kind: 'starts' | 'scripts', file: string): string[][] {
  const [header, ...rows] = file.trimEnd().split(/\r?\n/);
  if (header !== `dama-drill-${kind}\t1`) throw new Error(`Not version 1 of the drills' ${kind}: ${header}`);
  return rows.map((row) => row.split('\t'));
}
