// One download for all the puzzle screens. Apart they are a dozen small files, each of which the first load must name.
export { default as due } from '../DueScreen';
export { default as mistake } from '../MistakeScreen';
export { default as mistakes } from '../MistakesScreen';
export { default as puzzle } from '../PuzzleScreen';
export { default as home } from '../PuzzlesScreen';
export { default as run } from '../run/RunScreen';
