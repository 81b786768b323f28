import { goldenSuites } from "nano-evals/suite";

await goldenSuites();
