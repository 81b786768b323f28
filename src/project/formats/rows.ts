/** A row of a CSV file or a sheet. A date stays one, since nothing says how it was spelled. */
export interface Row {
  line: number;
  cells: (string | Date)[];
}

/** How far down a title and export details may push the header. */
export const HEADER_LINES = 30;

export const isBlank = (cell: string | Date): boolean => typeof cell === "string" && cell.trim() === "";
