// Safari 15 lacks it. The reason is an `AbortError`, and not the standard's `TimeoutError`.
AbortSignal.timeout ??= (milliseconds) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
};
