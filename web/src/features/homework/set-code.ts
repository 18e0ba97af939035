// The code in a set's link, as docs/homework.md lays it out. Links that were sent must open for ever, so version 1 may not change.
import { westernDigits } from '../../core/i18n';
import { RulesError, type Variant } from '../../core/rules';
import { BitReader, BitWriter } from '../../shared/game-link/bits';
import { LONGEST_CODE, seal, unseal, type LinkProblem } from '../../shared/game-link/envelope';
import { pick, readMove, readPosition, writeMove, writePosition } from '../../shared/game-link/format-1';
import { tidyText } from '../../shared/game-link/shared-game';
import { LONGEST_TASK_TEXT, LONGEST_TITLE, MOST_TASKS, replayed, taskId, type Goal, type HomeworkSet, type HomeworkTask } from './task';

const VERSION = 1;
const VARIANTS: readonly Variant[] = ['turkish', 'dameo', 'dameo-diagonal'];
const GOALS: readonly Goal[] = ['win', 'hold'];

function writeText(bits: BitWriter, text: string, longest: number): void {
  const bytes = new TextEncoder().encode(tidyText(text, longest));
  bits.write(bytes.length, 9);
  for (const byte of bytes) bits.write(byte, 8);
}

const readText = (bits: BitReader, longest: number): string => tidyText(new TextDecoder().decode(Uint8Array.from({ length: bits.read(9) }, () => bits.read(8))), longest);

/** A list is never empty, so its length is written less one. */
function writeList<Item>(bits: BitWriter, width: number, items: readonly Item[], write: (item: Item) => void): void {
  bits.write(items.length - 1, width);
  for (const item of items) write(item);
}

const readList = <Item>(bits: BitReader, width: number, read: () => Item): Item[] => Array.from({ length: bits.read(width) + 1 }, read);

function writeTask(bits: BitWriter, { variant, goal, fen, text, lines }: HomeworkTask): void {
  bits.write(VARIANTS.indexOf(variant), 4);
  bits.write(GOALS.indexOf(goal), 2);
  writePosition(bits, fen);
  writeText(bits, text, LONGEST_TASK_TEXT);
  writeList(bits, 4, lines, (line) => writeList(bits, 5, line, (move) => writeMove(bits, move)));
}

const readTask = (bits: BitReader): HomeworkTask => ({
  variant: pick(VARIANTS, bits.read(4)),
  goal: pick(GOALS, bits.read(2)),
  fen: readPosition(bits),
  text: readText(bits, LONGEST_TASK_TEXT),
  lines: readList(bits, 4, () => readList(bits, 5, () => readMove(bits))),
});

/** Undefined for a set that is empty, or too large for a link. */
export function writeSetCode({ id, title, tasks }: HomeworkSet): string | undefined {
  if (tasks.length === 0 || tasks.length > MOST_TASKS) return undefined;
  const bits = new BitWriter();
  bits.write(parseInt(id, 16), 28);
  writeText(bits, title, LONGEST_TITLE);
  writeList(bits, 5, tasks, (task) => writeTask(bits, task));
  return seal(VERSION, bits.bytes());
}

/** Nothing is compressed, so the work is in proportion to the code's length, which is limited. */
export function readSetCode(text: string): (HomeworkSet & { code: string }) | LinkProblem {
  const opened = unseal(VERSION, text);
  if ('problem' in opened) return opened;
  try {
    const bits = new BitReader(opened.contents);
    const id = bits.read(28).toString(16).padStart(7, '0');
    const title = readText(bits, LONGEST_TITLE);
    const tasks = readList(bits, 5, () => readTask(bits));
    if (bits.left >= 8 || tasks.length > MOST_TASKS || new Set(tasks.map(taskId)).size < tasks.length) return { problem: 'damaged' };
    return { id, title, tasks: tasks.map(replayed), code: opened.code };
  } catch (error) {
    if (error instanceof RulesError) return { problem: 'illegal', cause: error.message };
    if (error instanceof RangeError) return { problem: 'damaged' };
    throw error;
  }
}

/** The code of a set's link in a message, even if a mail program has broken it over lines or escaped it. */
export function pastedSetCode(text: string): string | undefined {
  const found = /(?:#|%23)(?:\/|%2F)h(?:\/|%2F)([\w\s>\p{Cf}-]+)/iu.exec(westernDigits(text));
  return found?.[1]?.replaceAll(/[^\w-]/g, '').slice(0, LONGEST_CODE) || undefined;
}
