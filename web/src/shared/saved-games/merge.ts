// The one merge: for two tabs, backups, imports and the online history alike.
import { compare, field, join, joinFields } from '../../core/storage/join';
import type { ResultRecord } from './result-record';
import { versionKey, type StoredGame, type Version } from './stored-game';

function firstResult(a: ResultRecord | undefined, b: ResultRecord | undefined): ResultRecord | undefined {
  if (!a || !b) return a ?? b;
  const order = a.endedAt - b.endedAt || compare(a.color + a.outcome, b.color + b.outcome);
  if (order === 0) return join(a, b);
  return order < 0 ? a : b;
}

function withoutErasedNames(version: Version, { nameless }: StoredGame): Version {
  const player = (color: 'white' | 'black'): Version['white'] => (nameless?.[color] ? { ...version[color], name: undefined, deleted: true } : version[color]);
  return { ...version, white: player('white'), black: player('black') };
}

/**
 * Two records of one game as one. It is commutative, associative and idempotent, and no clock decides which moves
 * stay: a version goes only when a writer who had seen it has superseded it. Fields that are not named here,
 * a later release's too, are merged by `join`.
 */
export function merge(a: StoredGame, b: StoredGame): StoredGame {
  const joined = join<StoredGame>({ ...a, versions: [] }, { ...b, versions: [] });
  const versions = new Map<string, Version>();
  for (const version of [...a.versions, ...b.versions]) {
    if (version.revision <= (field(joined.superseded, version.writer) ?? -1)) continue;
    const [key, known] = [versionKey(version), versions.get(versionKey(version))];
    versions.set(key, known ? join(known, version) : version);
  }
  return {
    ...joined,
    versions: [...versions].sort(([x], [y]) => compare(x, y)).map(([, version]) => withoutErasedNames(version, joined)),
    marks: joinFields<number>(a.marks, b.marks, Math.min),
    result: firstResult(a.result, b.result),
  };
}
