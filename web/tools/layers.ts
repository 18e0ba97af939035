// The rules for imports in `src`: they point down the layers, no feature imports another, and no folders form a cycle.
import { posix } from 'node:path';

/** From the top. The last two hold no code of ours, and are open to every layer. */
const LAYERS = ['app', 'features', 'shared', 'core', 'locales', 'generated'];

/** Static, type-only and dynamic imports, re-exports, globs, worker and asset addresses, and CSS's `@import` and `url()`. */
const REFERENCE = /(?:\bfrom|\bimport|\bimport\.meta\.glob(?:<.*>)?|\bnew URL|\burl)\s*\(?\s*['"`]?(\.\.?(?:\/[^'"`)?]*)?)['"`)?]/g;

interface Import {
  /** Both are paths from `src`. */
  file: string;
  target: string;
  /** The file, the line and what it names. */
  place: string;
}

const folders = (file: string): string[] => file.split('/').slice(0, -1);

function readImports(sources: Record<string, string>): Import[] {
  return Object.entries(sources).flatMap(([file, text]) =>
    [...text.matchAll(REFERENCE)].flatMap(({ 1: name = '', index }) => {
      const path = posix.join(posix.dirname(file), name);
      const target = [`${path}.ts`, `${path}.tsx`, posix.join(path, 'index.ts')].find((candidate) => candidate in sources) ?? path;
      const line = text.slice(0, index).split('\n').length;
      return target.startsWith('../') ? [] : { file, target, place: `${file}:${line} imports '${name}'` };
    }),
  );
}

function layerFaults({ file, target, place }: Import): string[] {
  const [[layer = '', feature], [targetLayer = '', targetFeature]] = [folders(file), folders(target)];
  if (LAYERS.indexOf(targetLayer) < LAYERS.indexOf(layer)) return [`${place}: ${layer}/ may not import ${targetLayer}/`];
  if (layer === 'features' && targetLayer === layer && feature !== targetFeature) return [`${place}: no feature may import another`];
  return [];
}

/**
 * An import joins the two folders at which the paths part, each with all that is below it.
 * A folder's own files count as one more folder beside its subfolders.
 */
function folderEdge({ file, target, place }: Import): { from: string; to: string; place: string } {
  const [from, to] = [folders(file), folders(target)];
  let depth = 0;
  while (depth < from.length && from[depth] === to[depth]) depth++;
  const name = (parts: string[]): string => parts.slice(0, depth + 1).join('/') + (parts.length > depth ? '/' : '/*');
  return { from: name(from), to: name(to), place };
}

function cycleFaults(imports: Import[]): string[] {
  const edges = new Map(imports.map(folderEdge).map((edge) => [`${edge.from} ${edge.to}`, edge]));
  const faults: string[] = [];
  const done = new Set<string>();
  const visit = (folder: string, trail: ReturnType<typeof folderEdge>[]): void => {
    const cycleStart = trail.findIndex(({ from }) => from === folder);
    if (cycleStart >= 0) faults.push(`Folders in a cycle: ${trail.slice(cycleStart).map(({ place }) => place).join(', and ')}`);
    if (cycleStart >= 0 || done.has(folder)) return;
    for (const edge of edges.values()) if (edge.from === folder && edge.to !== folder) visit(edge.to, [...trail, edge]);
    done.add(folder);
  };
  for (const { from } of edges.values()) visit(from, []);
  return faults;
}

/** Every breach of the rules in these files, which are keyed by their path from `src`. */
export function importFaults(sources: Record<string, string>): string[] {
  const strays = Object.keys(sources).filter((file) => !LAYERS.includes(folders(file)[0] ?? ''));
  const imports = readImports(sources);
  const faults = [...strays.map((file) => `${file} is in no layer`), ...imports.flatMap(layerFaults)];
  // An import that points up nearly always closes a cycle too, which would only repeat it.
  return faults.length > 0 ? faults : cycleFaults(imports);
}
