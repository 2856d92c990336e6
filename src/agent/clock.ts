/** Working time: it passes while at least one agent works, and stands still during setup, verify and git. */
export interface Clock {
  /** Aborts when the time is up. */
  readonly signal: AbortSignal;
  leftMs(): number;
  during<T>(work: () => Promise<T>): Promise<T>;
}

/** A clock that ends when `whole` has `keptMs` left. */
export function clockWithin(whole: Clock, keptMs: number): Clock {
  const own = createClock(whole.leftMs() - keptMs);
  return {
    signal: AbortSignal.any([whole.signal, own.signal]),
    leftMs: () => Math.min(own.leftMs(), whole.leftMs()),
    during: (work) => whole.during(() => own.during(work)),
  };
}

export function createClock(limitMs: number): Clock {
  const alarm = new AbortController();
  let working = 0;
  let spentMs = 0;
  let since = 0;
  let timer: NodeJS.Timeout | undefined;
  const leftMs = () => Math.max(0, limitMs - spentMs - (working > 0 ? performance.now() - since : 0));

  return {
    signal: alarm.signal,
    leftMs,
    async during(work) {
      if (working === 0) {
        timer = setTimeout(() => alarm.abort(), leftMs());
        since = performance.now();
      }
      working++;
      try {
        return await work();
      } finally {
        if (--working === 0) {
          clearTimeout(timer);
          spentMs += performance.now() - since;
        }
      }
    },
  };
}
