// In .nano-evals/.
export const GRADES_FOLDER = "grades";
export const DOWNLOADS_FOLDER = "public-labels";
export const DISAGREEMENTS_FOLDER = "disagreements";
