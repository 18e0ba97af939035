import type { VNode } from 'preact';

const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  back: 'M19 12H5M11 5.5L4.5 12l6.5 6.5',
  bell: 'M6.5 10.5a5.5 5.5 0 0 1 11 0c0 4 .7 5 2 6.5h-15c1.3-1.5 2-2.5 2-6.5zM10 20.3h4M12 3.3V5',
  board: 'M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16',
  book: 'M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5c2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13',
  bluetooth: 'M6.5 7.5l11 9L12 21V3l5.5 4.5l-11 9',
  bot: `M5 8.5h14v11H5zM12 8.5V5.5M2.5 12.5v3M21.5 12.5v3M9.5 16.5h5M9 12v.5M15 12v.5${circle(12, 4.3, 1)}`,
  calendar: 'M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4',
  camera: `M4 8h3.5L9 5.5h6L16.5 8H20v11H4z${circle(12, 13, 3.2)}`,
  challenge: 'M4.5 4.5l12 12M19.5 4.5l-12 12M14 19l5-5M10 19l-5-5M17 17l3 3M7 17l-3 3',
  chart: 'M4 4v16h16M8.5 16v-4M13 16V7.5M17.5 16v-6',
  chat: 'M6 4.5h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-7L6.5 20v-3.5H6a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2z',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  clock: `${circle(12, 12, 8.5)}M12 7.5V12l3 2`,
  close: 'M6 6l12 12M18 6L6 18',
  computer: 'M7 7h10v10H7zM10 3.5V7M14 3.5V7M10 17v3.5M14 17v3.5M3.5 10H7M3.5 14H7M17 10h3.5M17 14h3.5',
  copy: 'M9 9h11v11H9zM15 5.5V4H4v11h1.5',
  crown: 'M5.5 18L4 8l4.5 3.5L12 5.5l3.5 6L20 8l-1.5 10z',
  download: 'M12 4v11M7.5 11l4.5 4.5l4.5-4.5M5 20h14',
  draw: 'M5 9h14M5 15h14',
  edit: 'M4 20l1-4.5L16 4.5L19.5 8l-11 11zM13.5 7l3.5 3.5',
  erase: 'M9 19l-5-5l9.5-9.5L20 11l-8 8zM8.5 9.5L15 16M12 19h8',
  eye: `M2.5 12c4.5-8.5 14.5-8.5 19 0c-4.5 8.5-14.5 8.5-19 0z${circle(12, 12, 2.8)}`,
  first: 'M6.5 6v12M17 6l-6 6l6 6',
  flag: 'M6 21V4M6 5h12.5l-3 4l3 4H6',
  flip: 'M8 20V4.5M4 8l4-4l4 4M16 4v15.5M12 16l4 4l4-4',
  folder: 'M3.5 5.5h6l2 2.5h9v11h-17z',
  forward: 'M9.5 6l6 6l-6 6',
  globe: `${circle(12, 12, 8.5)}M3.5 12h17M12 3.5c-4.5 5-4.5 12 0 17c4.5-5 4.5-12 0-17`,
  hint: 'M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5zM10 20.5h4',
  last: 'M17.5 6v12M7 6l6 6l-6 6',
  lesson: 'M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 11.5v5c3 2.5 8 2.5 11 0v-5',
  link: 'M9.5 14.5l5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11',
  lock: 'M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11',
  more: `${circle(5, 12, 0.8)}${circle(12, 12, 0.8)}${circle(19, 12, 0.8)}`,
  next: 'M9.5 6l6 6l-6 6',
  paste: 'M9 3.5h6V7H9zM9 5H5.5v15.5h13V5H15',
  pause: 'M8.5 5.5v13M15.5 5.5v13',
  people: `${circle(9, 8.5, 3.2)}M3 19.5c.5-7 11.5-7 12 0M15.5 5.5a3.2 3.2 0 0 1 0 6M17.5 14.8c2 .7 3.3 2.3 3.5 4.7`,
  person: `${circle(12, 8.5, 3.5)}M5 20c.5-8 13.5-8 14 0`,
  personAdd: `${circle(9.5, 8.5, 3.5)}M3 20c.5-8 12.5-8 13 0M19 8v6M16 11h6`,
  phone: 'M8.5 3h7A1.5 1.5 0 0 1 17 4.5v15a1.5 1.5 0 0 1-1.5 1.5h-7A1.5 1.5 0 0 1 7 19.5v-15A1.5 1.5 0 0 1 8.5 3zM11 18h2',
  piece: 'M3.5 10c0-5.3 17-5.3 17 0s-17 5.3-17 0v4c0 5.3 17 5.3 17 0v-4M8.5 10c0-1.8 7-1.8 7 0s-7 1.8-7 0',
  play: 'M8 5l11 7l-11 7z',
  plus: 'M12 5v14M5 12h14',
  previous: 'M14.5 6l-6 6l6 6',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 13.5h10V20H7z',
  puzzle: `${circle(12, 12, 8.5)}${circle(12, 12, 4.5)}${circle(12, 12, 0.6)}`,
  redo: 'M15.5 5L20 9.5L15.5 14M20 9.5H9a5 5 0 0 0 0 10h4',
  restart: 'M19.5 13a7.5 7.5 0 1 1-2-6L20 9.5M20 4.5v5h-5',
  search: `${circle(10.5, 10.5, 6.5)}M15.5 15.5L20 20`,
  settings: `M4 7.5h8.5M17.5 7.5H20M4 16.5h2.5M11.5 16.5H20${circle(15, 7.5, 2.5)}${circle(9, 16.5, 2.5)}`,
  share: 'M12 14.5v-11M8 7l4-3.5L16 7M8 10.5H5.5v10h13v-10H16',
  sound: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4.5 4.5 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11',
  sync: 'M4.5 11a7.5 7.5 0 0 1 13-4L20 9.5M20 4.5v5h-5M19.5 13a7.5 7.5 0 0 1-13 4L4 14.5M4 19.5v-5h5',
  trash: 'M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13',
  trophy: 'M7.5 4h9v5.5a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3.5 1.5 5 4 5.3M16.5 6H20c0 3.5-1.5 5-4 5.3M12 14v6M8.5 20h7',
  undo: 'M8.5 5L4 9.5L8.5 14M4 9.5h11a5 5 0 0 1 0 10h-4',
  upload: 'M12 15.5v-11M7.5 8.5L12 4l4.5 4.5M5 20h14',
  warning: 'M12 4l9 15.5H3zM12 10v4M12 16.8v.1',
  wifi: `M3 9.5a13 13 0 0 1 18 0M6.3 13a8.3 8.3 0 0 1 11.4 0${circle(12, 17.5, 1)}`,
} satisfies Record<string, string>;

export type IconName = keyof typeof PATHS;

/** A decoration: the text beside it, or its button's label, carries the meaning. */
export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={name === 'back' || name === 'forward' ? 'icon icon-directional' : 'icon'} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
