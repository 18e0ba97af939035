//! Alpha-beta search. `root` deepens it, `node` is the tree's inside and `quiescence` its edge.

mod endings;
mod hash;
mod node;
mod ordering;
mod quiescence;
mod root;
mod tactics;
mod timer;
mod tuning;

pub use hash::HashTable;
pub use timer::Timer;
pub use tuning::Tuning;

use crate::eval::layout::material;
use crate::eval::{Accumulators, Network, Simd};
use crate::score::WIN;
use crate::style::{FULL_JUDGEMENT, Style};
use crate::{Analysis, Request, Tables};
use dama_rules::kernel::{Board, Rules};
use dama_rules::{Game, Move, MoveList};
use ordering::Ordering;
use std::marker::PhantomData;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

const MAX_PLY: usize = 126;
const NODES_BETWEEN_POLLS: u64 = 256;

/// What one thread keeps from search to search.
pub struct Memory {
    ordering: Ordering,
    accumulators: Accumulators,
}

impl Memory {
    pub fn new(network: Network) -> Self {
        Self { ordering: Ordering::new(), accumulators: Accumulators::new(network, MAX_PLY + 1) }
    }

    pub fn clear(&mut self) {
        self.ordering.clear();
    }
}

/// What the threads of one search share.
pub struct Job<'a> {
    pub game: &'a Game,
    pub request: &'a Request,
    pub style: Style,
    pub tuning: Tuning,
    pub seed: u64,
    pub hash: &'a HashTable,
    pub tables: Option<&'a Tables>,
    pub finished: AtomicBool,
    pub helper_nodes: AtomicU64,
}

/// The thread that keeps the time and gives the answer. The others only fill the hash table.
pub struct MainThread<'a> {
    pub timer: Timer,
    pub report: &'a mut dyn FnMut(&Analysis),
}

pub fn run<'a, R: Rules, S: Simd>(
    simd: S,
    job: &'a Job<'a>,
    memory: &'a mut Memory,
    main_thread: Option<MainThread<'a>>,
) -> Analysis {
    let since_progress = job.game.positions().iter().rev().take(job.game.plies_without_progress() as usize + 1).rev();
    let mut keys: Vec<u64> = since_progress.map(|position| hash::key(position.board())).collect();
    let root_index = keys.len() - 1;
    keys.resize(root_index + MAX_PLY + 2, 0);
    memory.ordering.begin_search();
    let mut search = Search::<R, S> {
        simd,
        job,
        ordering: &mut memory.ordering,
        accumulators: &mut memory.accumulators,
        main_thread,
        table_pieces: job.tables.map_or(0, Tables::pieces),
        keys,
        root_index,
        lines: vec![Vec::new(); MAX_PLY + 2],
        captures: Vec::with_capacity(256),
        generated: MoveList::default(),
        nodes: 0,
        nodes_shared: 0,
        next_poll: 0,
        node_limit: u64::MAX,
        aborted: false,
        rules: PhantomData,
    };
    search.deepen()
}

/// A position in the tree.
#[derive(Clone, Copy)]
struct Node {
    board: Board,
    ply: usize,
    /// Plies since the last progress.
    idle: u32,
    /// The move that led here, packed. Zero at the root and after a pass.
    last: u16,
    /// The move before that one.
    previous: u16,
    /// The evaluation before the last move, if that took nothing.
    estimate_before: Option<i32>,
}

impl Node {
    fn root(board: Board, idle: u32) -> Self {
        Self { board, ply: 0, idle, last: 0, previous: 0, estimate_before: None }
    }
}

struct Search<'a, R, S> {
    simd: S,
    job: &'a Job<'a>,
    ordering: &'a mut Ordering,
    accumulators: &'a mut Accumulators,
    main_thread: Option<MainThread<'a>>,
    table_pieces: u32,
    /// The positions since the last progress in the game, then those of the line being searched.
    keys: Vec<u64>,
    root_index: usize,
    /// The best line from each ply.
    lines: Vec<Vec<Move>>,
    /// The captures of every node on the line being searched.
    captures: Vec<Move>,
    generated: MoveList,
    nodes: u64,
    nodes_shared: u64,
    next_poll: u64,
    node_limit: u64,
    aborted: bool,
    rules: PhantomData<R>,
}

impl<R: Rules, S: Simd> Search<'_, R, S> {
    #[inline(always)]
    fn child(&mut self, node: &Node, mv: Move) -> Node {
        self.accumulators.descend(node.ply);
        let idle = if node.board.is_progress(mv) { 0 } else { node.idle + 1 };
        Node {
            board: node.board.play(mv),
            ply: node.ply + 1,
            idle,
            last: ordering::pack(mv),
            previous: node.last,
            estimate_before: None,
        }
    }

    #[inline(always)]
    fn pass(&mut self, node: &Node) -> Node {
        self.accumulators.descend(node.ply);
        Node { ply: node.ply + 1, previous: node.last, ..Node::root(node.board.passed(), node.idle + 1) }
    }

    /// Counts a node, and gives its score if the rules, the tables or a limit settle it without a search.
    #[inline(always)]
    fn enter(&mut self, node: &Node, key: u64) -> Option<i32> {
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.poll();
        }
        let board = &node.board;
        self.keys[self.root_index + node.ply] = key;
        if self.aborted {
            return Some(0);
        }
        if board.own == 0 {
            return Some(node.ply as i32 - WIN);
        }
        let out_of_plies = node.idle >= R::VARIANT.no_progress_limit();
        if out_of_plies || board.is_one_each_draw::<R>(node.idle) || (node.idle >= 4 && self.repeats(node, key)) {
            return Some(if board.can_move::<R>() { 0 } else { node.ply as i32 - WIN });
        }
        if (board.own | board.enemy).count_ones() <= self.table_pieces {
            return self.job.tables.map(|tables| endings::table_score::<R>(tables, node));
        }
        (node.ply >= MAX_PLY).then_some(0)
    }

    /// A position met once inside the tree can be forced again; one from the game must have been met twice.
    #[inline(always)]
    fn repeats(&self, node: &Node, key: u64) -> bool {
        let (here, mut weight) = (self.root_index + node.ply, 0);
        for back in (4..=node.idle as usize).step_by(2) {
            if self.keys[here - back] == key {
                weight += if back < node.ply { 2 } else { 1 };
            }
        }
        weight >= 2
    }

    /// Fades as the no-progress draw nears, so that the better side makes progress.
    #[inline(always)]
    fn evaluate(&mut self, node: &Node) -> i32 {
        let span = 2 * R::VARIANT.no_progress_limit() as i32;
        let (material, estimate) =
            (material(&node.board), self.accumulators.evaluate(self.simd, &node.board, node.ply));
        let judged = material + (estimate - material) * self.job.style.judgement / FULL_JUDGEMENT;
        judged * (span - node.idle as i32) / span
    }

    /// Pushes the node's captures, and returns where they start.
    #[inline(always)]
    fn push_captures(&mut self, board: &Board) -> usize {
        board.captures::<R>(&mut self.generated);
        let start = self.captures.len();
        if let [only] = *self.generated {
            self.captures.push(only);
        } else {
            self.captures.extend_from_slice(&self.generated);
        }
        // A very long capture can take as long to find as thousands of nodes.
        if self.captures[start].victims().len() >= 8 {
            self.next_poll = 0;
        }
        start
    }

    #[cold]
    fn poll(&mut self) {
        self.next_poll = (self.nodes + NODES_BETWEEN_POLLS).min(self.node_limit);
        let signals = &self.job.request.signals;
        self.aborted |= match &mut self.main_thread {
            Some(main_thread) => {
                self.nodes >= self.node_limit || signals.is_stopped() || main_thread.timer.is_out_of_time(signals)
            }
            None => {
                self.job.helper_nodes.fetch_add(self.nodes - self.nodes_shared, Relaxed);
                self.nodes_shared = self.nodes;
                self.job.finished.load(Relaxed)
            }
        };
    }
}
