import { signal } from '@preact/signals';
import { readPdn, writePdn, type PdnGame } from '../../core/pdn';
import { Game, readMove, type Color } from '../../core/rules';
import { newId } from '../../core/storage/database';
import { findDraft, keepDraft, type Draft } from './drafts';
import { addChild, branchOf, cut, descend, endAfter, fromLine, graft, movesTo, pathTo, reach, toLine, walk, type TreeNode } from './tree';

/** What the board shows. A new one is made for every change, to the tree too. */
interface View {
  root: TreeNode;
  node: TreeNode;
  game: Game;
}

/** The analysis in hand: its tree, and the place in it. Once it has been edited, every change is kept as a draft. */
export class Study {
  readonly view;
  readonly firstMover: Color;
  /** The name of its draft. It changes if another tab got in first, and this one's work becomes a copy. */
  readonly source;
  private readonly played: Draft['played'];
  /** The draft's PDN when this study last read or wrote it. */
  private draftPdn: string | undefined;

  /** `draft` is the one that `record` was read from. Throws a `RulesError` if the start or a move on the way is not legal. */
  constructor(
    source: string,
    private readonly record: PdnGame,
    branches: readonly number[],
    draft?: Draft,
  ) {
    const root = fromLine(record.mainLine);
    const node = descend(root, branches);
    this.view = signal<View>({ root, node, game: this.gameAt(node) });
    this.firstMover = this.gameAt(root).turn;
    this.source = signal(source);
    this.played = draft?.played ?? (record.result && { moves: record.mainLine.plies.map(({ move }) => move), result: record.result });
    this.draftPdn = draft?.pdn;
  }

  /** The result belongs to the moves that were played, so it stands while they begin the main line. */
  get pdn(): string {
    const { played, record } = this;
    const line = toLine(this.view.peek().root);
    if (!played?.moves.every((move, ply) => move === line.plies[ply]?.move)) return writePdn({ ...record, mainLine: line, result: undefined });
    return writePdn({ ...record, mainLine: endAfter(line, played.moves.length), result: played.result });
  }

  goTo(node: TreeNode): void {
    this.show(node);
    // Looking around must not bring back a draft that was deleted or changed elsewhere.
    if (this.draftPdn !== undefined && findDraft(this.source.peek())?.pdn === this.draftPdn) this.store(this.draftPdn);
  }

  /** Follows the move if the tree has it, and otherwise adds it. */
  play(notation: string): void {
    const { node, game } = this.view.peek();
    const known = this.childFor(node, game.fen, notation);
    if (known) this.goTo(known);
    else this.edit(() => addChild(node, notation));
  }

  /** Goes to the position after these moves, wherever edits have put them. Any that were deleted are added again. */
  showLine(moves: readonly string[]): void {
    let node = this.view.peek().root;
    let added = false;
    for (const { before, notation } of Game.from(this.record.variant, this.record.startFen, moves).moves) {
      const known = this.childFor(node, before, notation);
      added ||= !known;
      node = known ?? addChild(node, notation);
    }
    if (added) this.edit(() => node);
    else this.goTo(node);
  }

  /** `change` returns the node to show next. */
  edit(change: () => TreeNode): void {
    this.show(change());
    this.keep();
  }

  /** Deletes a move and all that follows it. Returns the way to put them back, among whatever has been added since. */
  remove(node: TreeNode): () => void {
    const parent = node.parent!;
    const [moves, branch] = [movesTo(parent), branchOf(node)];
    const restorePreface = cut(node);
    this.edit(() => parent);
    return () => {
      this.followDraft();
      restorePreface();
      this.edit(() => graft(reach(this.view.peek().root, moves), node, branch));
    };
  }

  /** Starts keeping a draft, or brings it up to date. One that was changed elsewhere is never overwritten. */
  keep(): void {
    const { pdn } = this;
    const stored = findDraft(this.source.peek())?.pdn;
    if (stored !== undefined && stored !== this.draftPdn && stored !== pdn) this.source.value = newId();
    this.store(pdn);
  }

  /** Takes over what was done to the draft elsewhere, and stays at the same move if that is still there. */
  followDraft(): void {
    const draft = findDraft(this.source.peek());
    if (!draft || draft.pdn === this.draftPdn) return;
    const [entry] = readPdn(draft.pdn);
    if (entry?.kind !== 'read') return;
    const root = fromLine(entry.game.mainLine);
    const node = walk(root, movesTo(this.view.peek().node));
    this.draftPdn = draft.pdn;
    this.view.value = { root, node, game: this.gameAt(node) };
  }

  private show(node: TreeNode): void {
    const view = this.view.peek();
    this.view.value = { ...view, node, game: node === view.node ? view.game : this.gameAt(node) };
  }

  private store(pdn: string): void {
    this.draftPdn = pdn;
    const branches = pathTo(this.view.peek().node).map(branchOf);
    keepDraft({ version: 2, source: this.source.peek(), pdn, branches, usedAt: Date.now(), played: this.played });
  }

  /** Positions are compared, since one capture can have several routes. */
  private childFor(node: TreeNode, fen: string, notation: string): TreeNode | undefined {
    const after = (move: string): string => readMove(this.record.variant, fen, move).after;
    return node.children.find(({ move }) => move === notation || after(move) === after(notation));
  }

  /** Not 1 if the record takes up a game in its middle. */
  get firstNumber(): number {
    return Number(this.record.tags.find(([name]) => name === 'FirstMoveNumber')?.[1] ?? 1);
  }

  private gameAt(node: TreeNode): Game {
    return Game.from(this.record.variant, this.record.startFen, movesTo(node));
  }
}
