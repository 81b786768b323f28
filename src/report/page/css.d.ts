/** The build bundles a style sheet that browser code imports. */
declare module "*.css";
