export { goldenSuites } from "./suite/suites.ts";
