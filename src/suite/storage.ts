import type { Evalite } from "evalite";
import { createInMemoryStorage } from "evalite/in-memory-storage";

type Storage = Evalite.Storage;
type Eval = Evalite.Storage.Entities.Eval;

/** evalite's own parses a whole suite again after each of its rows, which takes minutes at a thousand cases. */
function linearEvals(): Storage["evals"] {
  const all: Eval[] = [];
  const bySuite = new Map<number, Eval[]>();
  return {
    async create({ suiteId, order, renderedColumns, trialIndex, ...rest }) {
      const created_at = new Date().toISOString();
      const named = { suite_id: suiteId, col_order: order, rendered_columns: renderedColumns, trial_index: trialIndex };
      const row = { id: all.length + 1, created_at, ...named, ...rest };
      const rows = bySuite.get(suiteId) ?? [];
      rows[order] = row;
      bySuite.set(suiteId, rows);
      all.push(row);
      return row;
    },
    async update({ id, renderedColumns, trialIndex, ...rest }) {
      return Object.assign(all[id - 1] as Eval, rest, { rendered_columns: renderedColumns, trial_index: trialIndex });
    },
    async getMany({ ids, suiteIds, order, statuses } = {}) {
      const suites = (suiteIds?.length ? suiteIds : [...bySuite.keys()]).map((id) => bySuite.get(id) ?? []);
      return ([] as Eval[])
        .concat(...suites.map((rows) => (order === undefined ? rows : rows.slice(order, order + 1))))
        .filter(
          ({ id, status }) => (!ids?.length || ids.includes(id)) && (!statuses?.length || statuses.includes(status)),
        );
    },
  };
}

/** The dashboard's storage, all in memory. A suite that `isGone` leaves the menu, where its last score would stay. */
export function dashboardStorage(isGone: (name: string) => boolean): Storage {
  const storage: Storage = createInMemoryStorage();
  const { getMany } = storage.suites;
  const { create } = storage.runs;
  let first = true;
  // The menu is empty without a full run, and an early edit cancels evalite's only one before it is stored.
  storage.runs.create = (run) => {
    const runType = first ? "full" : run.runType;
    first = false;
    return create({ runType });
  };
  storage.evals = linearEvals();
  storage.suites.getMany = async (query) => {
    const suites = await getMany(query);
    return query?.name ? suites : suites.filter(({ name }) => !isGone(name));
  };
  return storage;
}
