import { evaliteConfig } from "nano-evals/config";

export default evaliteConfig();
