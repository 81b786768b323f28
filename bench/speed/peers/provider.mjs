import { cases, openPage, summarize } from "./page.mjs";

let opened;
let last = Promise.resolve();

export default class {
  id = () => "bridge";

  callApi(prompt, { vars, repeatIndex = 0 }) {
    opened ??= openPage();
    // The page has one mock, as Chrome has one model.
    last = last.then(async () => summarize((await opened).page, prompt, [cases[vars.n].mock[repeatIndex]]));
    return last.then(([output]) => ({ output }));
  }

  async cleanup() {
    await (await opened)?.close();
  }
}
