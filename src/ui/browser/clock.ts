const MINUTE_MS = 60_000;

/**
 * Calls `listener` as each minute begins, for whatever shows the date or the time left. A sleeping device's timers stand
 * still, so it is also called when the page comes back into view.
 */
export function everyMinute(listener: () => void, signal?: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wait = (): void => {
    clearTimeout(timer);
    if (!document.hidden) timer = setTimeout(tick, MINUTE_MS - (Date.now() % MINUTE_MS));
  };
  const tick = (): void => {
    wait();
    listener();
  };
  wait();
  document.addEventListener('visibilitychange', tick, { signal });
  for (const type of ['pageshow', 'focus']) window.addEventListener(type, tick, { signal });
  signal?.addEventListener('abort', () => clearTimeout(timer));
}
