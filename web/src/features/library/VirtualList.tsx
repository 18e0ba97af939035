import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface VirtualListProps<Item> {
  items: readonly Item[];
  rowHeight: number;
  row: (item: Item) => VNode;
}

/** Rows drawn beyond each edge of the window, so that scrolling and the Tab key always find one. */
const SPARE_ROWS = 4;

/** A list that scrolls with the page and draws only the rows in view. */
export function VirtualList<Item extends { id: string }>({ items, rowHeight, row }: VirtualListProps<Item>): VNode {
  const list = useRef<HTMLUListElement | null>(null);
  const [first, setFirst] = useState(0);
  const [count, setCount] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void => {
      const scrolledPast = -(list.current?.getBoundingClientRect().top ?? 0);
      setFirst(Math.max(0, Math.floor(scrolledPast / rowHeight) - SPARE_ROWS));
      setCount(Math.ceil(innerHeight / rowHeight) + 2 * SPARE_ROWS);
    };
    measure();
    const listening = new AbortController();
    for (const type of ['scroll', 'resize']) addEventListener(type, measure, { signal: listening.signal });
    return () => listening.abort();
  }, [items, rowHeight]);
  return (
    <ul ref={list} class="virtual-list" style={{ height: `${items.length * rowHeight}px` }}>
      {items.slice(first, first + count).map((item, index) => (
        <li
          key={item.id}
          aria-posinset={first + index + 1}
          aria-setsize={items.length}
          style={{ top: `${(first + index) * rowHeight}px`, height: `${rowHeight}px` }}
        >
          {row(item)}
        </li>
      ))}
    </ul>
  );
}
