/** The number of the first move in PDN that we wrote. It needs no reader, so a game's screen does not wait for one. */
export function firstMoveNumber(pdn = ''): number {
  return Number(/\n\n(?:\{[^}]*\}\s)?(\d+)\./.exec(pdn)?.[1] ?? 1);
}
