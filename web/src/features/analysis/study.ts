import { signal } from '@preact/signals';
import { writePdn, type PdnGame } from '../../core/pdn';
import { Game, readMove, type Color } from '../../core/rules';
import { keepDraft } from './drafts';
import { addChild, branchOf, descend, fromLine, pathTo, toLine, type TreeNode } from './tree';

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
  private draftPdn: string | undefined;

  /** Throws a `RulesError` if the start or a move on the way is not legal. */
  constructor(
    private readonly source: string,
    private readonly record: PdnGame,
    branches: readonly number[],
  ) {
    const root = fromLine(record.mainLine);
    const node = descend(root, branches);
    this.view = signal<View>({ root, node, game: this.gameAt(node) });
    this.firstMover = this.gameAt(root).turn;
  }

  get pdn(): string {
    const mainLine = toLine(this.view.peek().root);
    const moves = ({ plies }: typeof mainLine): string => plies.map(({ move }) => move).join();
    // The result belongs to the moves that were played.
    return writePdn({ ...this.record, mainLine, result: moves(mainLine) === moves(this.record.mainLine) ? this.record.result : undefined });
  }

  goTo(node: TreeNode): void {
    const view = this.view.peek();
    this.view.value = { ...view, node, game: node === view.node ? view.game : this.gameAt(node) };
    this.store();
  }

  /** Follows the move if the tree has it, and otherwise adds it. */
  play(notation: string): void {
    const { node, game } = this.view.peek();
    const after = (move: string): string => readMove(game.variant, game.fen, move).after;
    const known = node.children.find((child) => after(child.move) === after(notation));
    if (known) this.goTo(known);
    else this.edit(() => addChild(node, notation));
  }

  /** `change` returns the node to show next. The result of `edit` takes the change back, and any made since. */
  edit(change: (node: TreeNode) => TreeNode): () => void {
    const { root, node } = this.view.peek();
    const before = { line: toLine(root), branches: pathTo(node).map(branchOf) };
    this.show(root, change(node));
    return () => {
      const restored = fromLine(before.line);
      this.show(restored, descend(restored, before.branches));
    };
  }

  /** Starts keeping a draft, or brings it up to date. */
  keep(): void {
    this.draftPdn = this.pdn;
    this.store();
  }

  private show(root: TreeNode, node: TreeNode): void {
    this.view.value = { ...this.view.peek(), root };
    this.goTo(node);
    this.keep();
  }

  private store(): void {
    if (this.draftPdn) keepDraft({ source: this.source, pdn: this.draftPdn, branches: pathTo(this.view.peek().node).map(branchOf) });
  }

  /** Not 1 if the record takes up a game in its middle. */
  get firstNumber(): number {
    return Number(this.record.tags.find(([name]) => name === 'FirstMoveNumber')?.[1] ?? 1);
  }

  private gameAt(node: TreeNode): Game {
    return Game.from(this.record.variant, this.record.startFen, pathTo(node).map(({ move }) => move));
  }
}
