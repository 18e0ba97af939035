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

function addLine(from: TreeNode, plies: readonly PdnPly[], preface = ''): void {
  let parent = from;
  for (const { move, nags = [], comment = '', variations = [] } of plies) {
    const node = Object.assign(addChild(parent, move), { nags, comment, preface: parent === from ? preface : '' });
    for (const line of variations) addLine(parent, line.plies, line.comment);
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

/** The moves that lead to a node, itself included. */
export function pathTo(node: TreeNode): TreeNode[] {
  const path = [];
  for (let step = node; step.parent; step = step.parent) path.push(step);
  return path.reverse();
}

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

export function makeMainLine(node: TreeNode): void {
  for (const step of pathTo(node).filter(branchOf)) {
    const siblings = step.parent!.children;
    siblings.unshift(...siblings.splice(branchOf(step), 1));
    keepPreface(step);
  }
}

/** Removes a move and all that follows it. */
export function cut(node: TreeNode): void {
  const siblings = node.parent!.children;
  siblings.splice(branchOf(node), 1);
  if (siblings[0]) keepPreface(siblings[0]);
}

/** PDN has no place before a move in the middle of a line. */
function keepPreface(node: TreeNode): void {
  Object.assign(node, { comment: `${node.preface} ${node.comment}`.trim(), preface: '' });
}
