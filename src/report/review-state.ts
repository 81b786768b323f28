import type { ReviewAnswer, ReviewItem, ReviewOverview } from "./review-item.ts";

export interface ReviewState {
  overview?: ReviewOverview;
  position: number;
  item?: ReviewItem;
  /** It stays as it was last set, so that a person who is making labels says so once. */
  reusable: boolean;
  notice?: { text: string; bad?: boolean };
}

async function ask<T>(path: string, body?: unknown): Promise<T> {
  const response = await fetch(path, body ? { method: "POST", body: JSON.stringify(body) } : {}).catch(() => {
    throw new Error("Not saved: nano-evals review has stopped.");
  });
  const value = await response.json();
  if (!response.ok) throw new Error(value.error);
  return value;
}

/** What the review page shows, and what its keys do. */
export class ReviewPage {
  readonly state: ReviewState = { position: 0, reusable: false };
  readonly #draw: () => void;
  #last: Promise<void> = Promise.resolve();

  constructor(draw: () => void) {
    this.#draw = draw;
  }

  /** Actions run in turn, so that a quick typist's key never lands on the item before. */
  #act(action: () => Promise<void>): void {
    this.#last = this.#last
      .then(action)
      .catch((error: Error) => {
        this.state.notice = { text: error.message, bad: true };
      })
      .then(this.#draw);
  }

  async #show(position: number): Promise<void> {
    const item = await ask<ReviewItem>(`/items/${position}`);
    Object.assign(this.state, { item, position, notice: undefined });
  }

  async #showUndecided(): Promise<void> {
    const decided = this.state.overview?.decided ?? [];
    const later = decided.indexOf(false, this.state.position + 1);
    const position = later < 0 ? decided.indexOf(false) : later;
    if (position >= 0) await this.#show(position);
    else this.state.notice = { text: "All are decided. See them with: nano-evals report" };
  }

  async #save(change: Partial<ReviewAnswer>): Promise<void> {
    const { state } = this;
    const { decision } = state.item ?? {};
    const outcome = change.outcome ?? decision?.outcome;
    if (!outcome || !state.overview) return;
    const answer = { rationale: decision?.rationale, reusable: this.reusable, ...change, outcome };
    state.item = await ask<ReviewItem>(`/items/${state.position}`, answer);
    state.overview.decided[state.position] = true;
    state.notice = { text: "Saved." };
  }

  get reusable(): boolean {
    const { item, reusable } = this.state;
    return item?.needed ? Boolean(item.decision ? item.decision.reusable : reusable) : false;
  }

  open(): void {
    this.#act(async () => {
      this.state.overview = await ask<ReviewOverview>("/items");
      await this.#show(Math.max(0, this.state.overview.decided.indexOf(false)));
    });
  }

  decide(outcome: ReviewAnswer["outcome"]): void {
    this.#act(() => this.#save({ outcome }));
  }

  /** Saves a rationale, and then goes on if asked. A failure to save keeps the text in view. */
  explain(rationale: string, position: number, onward: boolean): void {
    this.#act(async () => {
      // The field loses its focus as the page moves on, and its text is not about the next output.
      if (position !== this.state.position) return;
      if (rationale.trim() && !this.state.item?.decision) throw new Error("Decide first: Esc, then P or F.");
      if (rationale.trim() !== (this.state.item?.decision?.rationale ?? "")) await this.#save({ rationale });
      if (onward) await this.#showUndecided();
    });
  }

  toggleReusable(): void {
    this.#act(async () => {
      if (!this.state.item?.needed) throw new Error("A bare sentence takes no labels. Give it a rubric file first.");
      this.state.reusable = !this.reusable;
      await this.#save({ reusable: this.state.reusable });
    });
  }

  keepAsBad(): void {
    this.#act(async () => {
      await this.#save({ outcome: "fail" });
      const { file } = await ask<{ file: string }>(`/items/${this.state.position}/bad`, {});
      this.state.notice = { text: `Kept as a bad example in ${file}.` };
    });
  }

  move(step: number): void {
    this.#act(async () => {
      const position = this.state.position + step;
      if (this.state.overview?.decided[position] !== undefined) await this.#show(position);
    });
  }

  nextUndecided(): void {
    this.#act(() => this.#showUndecided());
  }
}
