export { evaliteConfig } from "./suite/config.ts";
