export type Turn = <T>(work: () => Promise<T>) => Promise<T>;

/** Gives a function that runs pieces of work one after another, in the order in which they were handed to it. */
export function inTurn(): Turn {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  };
}
