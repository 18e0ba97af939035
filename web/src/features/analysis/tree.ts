// A game with variations. Nodes are changed in place; only variations recurse, since a line can be very long.
import type { PdnLine, PdnPly } from '../../core/pdn';

export interface TreeNode {
  /** Empty at the root, which stands for the starting position. */
  move: string;
  /** How many moves lead here. */
  ply: number;
  nags: number[];
  comment: string;
  /** The text before the move, if it starts a variation. */
  preface: string;
  parent?: TreeNode;
  /** The main line first. */
  children: TreeNode[];
}

export function addChild(parent: TreeNode, move: string): TreeNode {
  const child = { move, ply: parent.ply + 1, nags: [], comment: '', preface: '', parent, children: [] };
  parent.children.push(child);
  return child;
}

/** Whether a variation only repeats the last move of a line in order to go on from it, as `endAfter` writes it. */
function goesOn({ comment, plies: [first, next] }: PdnLine, last: PdnPly): boolean {
  return first?.move === last.move && next !== undefined && !comment && !first.comment && !first.nags?.length && !first.variations?.length;
}

function addLine(from: TreeNode, plies: readonly PdnPly[], preface = ''): void {
  let parent = from;
  for (const ply of plies) {
    const { move, nags = [], comment = '', variations = [] } = ply;
    const node = Object.assign(addChild(parent, move), { nags, comment, preface: parent === from ? preface : '' });
    for (const line of variations) {
      if (ply === plies.at(-1) && goesOn(line, ply)) addLine(node, line.plies.slice(1));
      else addLine(parent, line.plies, line.comment);
    }
    parent = node;
  }
}

export function fromLine({ plies, comment = '' }: PdnLine): TreeNode {
  const root = { move: '', ply: 0, nags: [], comment, preface: '', children: [] };
  addLine(root, plies);
  return root;
}

/** A node, and the main line after it. */
export function lineFrom(first: TreeNode | undefined): TreeNode[] {
  const nodes = [];
  for (let node = first; node; node = node.children[0]) nodes.push(node);
  return nodes;
}

/** The variations that branch off in place of a move. Only the main one of several moves has any. */
export const alternativesTo = (node: TreeNode): TreeNode[] => (node.parent?.children[0] === node ? node.parent.children.slice(1) : []);

function toPlies(first: TreeNode | undefined): PdnPly[] {
  return lineFrom(first).map((node) => ({
    move: node.move,
    nags: node.nags,
    comment: node.comment,
    variations: alternativesTo(node).map((other) => ({ comment: other.preface, plies: toPlies(other) })),
  }));
}

export const toLine = (root: TreeNode): PdnLine => ({ comment: root.comment, plies: toPlies(root.children[0]) });

/** Ends a line where the game did. Later moves become a variation of its last one, PDN's only place for them. */
export function endAfter(line: PdnLine, length: number): PdnLine {
  const last = line.plies[length - 1];
  if (!last || line.plies.length === length) return line;
  const variations = [...(last.variations ?? []), { plies: [{ move: last.move }, ...line.plies.slice(length)] }];
  return { ...line, plies: [...line.plies.slice(0, length - 1), { ...last, variations }] };
}

/** The moves that lead to a node, itself included. */
export function pathTo(node: TreeNode): TreeNode[] {
  const path = [];
  for (let step = node; step.parent; step = step.parent) path.push(step);
  return path.reverse();
}

export const movesTo = (node: TreeNode): string[] => pathTo(node).map(({ move }) => move);

export const branchOf = (node: TreeNode): number => node.parent?.children.indexOf(node) ?? 0;

export const isMainLine = (node: TreeNode): boolean => pathTo(node).every((step) => branchOf(step) === 0);

/** Follows a branch at each ply, for as long as there is one. */
export function descend(root: TreeNode, branches: readonly number[]): TreeNode {
  let node = root;
  for (const branch of branches) {
    const child = node.children[branch];
    if (!child) break;
    node = child;
  }
  return node;
}

const childWith = (node: TreeNode, move: string): TreeNode | undefined => node.children.find((child) => child.move === move);

/** Follows moves for as long as the tree has them. */
export function walk(root: TreeNode, moves: readonly string[]): TreeNode {
  let node = root;
  for (const move of moves) {
    const child = childWith(node, move);
    if (!child) break;
    node = child;
  }
  return node;
}

/** Follows moves, and adds those that the tree lacks. */
export const reach = (root: TreeNode, moves: readonly string[]): TreeNode => moves.reduce((node, move) => childWith(node, move) ?? addChild(node, move), root);

export function makeMainLine(node: TreeNode): void {
  for (const step of pathTo(node).filter(branchOf)) {
    const siblings = step.parent!.children;
    siblings.unshift(...siblings.splice(branchOf(step), 1));
    keepPreface(step);
  }
}

/** Removes a move and all that follows it. Returns the way to undo what that did to the text of the move that takes its place. */
export function cut(node: TreeNode): () => void {
  const siblings = node.parent!.children;
  siblings.splice(branchOf(node), 1);
  const [heir] = siblings;
  if (!heir) return () => undefined;
  const { comment, preface } = heir;
  keepPreface(heir);
  const joined = heir.comment;
  return () => void (heir.comment === joined && Object.assign(heir, { comment, preface }));
}

/** Puts a node that was cut back, as branch number `branch`. Moves that have been played again since keep both texts. */
export function graft(parent: TreeNode, node: TreeNode, branch: number): TreeNode {
  const pending = [{ parent, node, branch }];
  for (const { parent: under, node: old, branch: index } of pending) {
    const again = childWith(under, old.move);
    if (again) {
      under.children.splice(branchOf(again), 1);
      const comment = [...new Set([old.comment, again.comment])].join(' ').trim();
      Object.assign(again, { comment, preface: again.preface || old.preface, nags: again.nags.length > 0 ? again.nags : old.nags });
      pending.push(...old.children.map((child, place) => ({ parent: again, node: child, branch: place })));
    }
    under.children.splice(index, 0, Object.assign(again ?? old, { parent: under }));
    keepPreface(under.children[0]!);
  }
  return childWith(parent, node.move)!;
}

/** PDN has no place before a move in the middle of a line. */
function keepPreface(node: TreeNode): void {
  Object.assign(node, { comment: `${node.preface} ${node.comment}`.trim(), preface: '' });
}
