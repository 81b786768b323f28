export const LATE = Symbol("late");

/** The promise's result, or `LATE` after `ms`. It rejects as soon as the signal aborts. */
export function within<T>(ms: number, promise: Promise<T>, signal?: AbortSignal): Promise<T | typeof LATE> {
  return new Promise((resolve, reject) => {
    const settle = (how: () => void): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", onAbort);
      how();
    };
    const onAbort = (): void => settle(() => reject(signal?.reason));
    const timer = setTimeout(() => settle(() => resolve(LATE)), ms);
    signal?.addEventListener("abort", onAbort);
    if (signal?.aborted) onAbort();
    promise.then(
      (value) => settle(() => resolve(value)),
      (error) => settle(() => reject(error)),
    );
  });
}
