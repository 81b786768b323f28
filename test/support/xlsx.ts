import { strToU8, zipSync } from "fflate";

const SPACE = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const KIND = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** A cell is text, a number, or `{ xml }` for what follows `<c r="A1"`. */
function cell(value, address: string): string {
  if (typeof value === "string") return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  return `<c r="${address}"${value.xml ?? `><v>${value}</v></c>`}`;
}

export function sheet(rows: unknown[][], after = ""): string {
  const cells = (row, line) => row.map((value, index) => cell(value, String.fromCharCode(65 + index) + line)).join("");
  const data = rows.map((row, index) => `<row r="${index + 1}">${cells(row, index + 1)}</row>`).join("");
  return `<worksheet ${SPACE}><sheetData>${data}</sheetData>${after}</worksheet>`;
}

/** The least that makes a workbook. Style 1 is a date. */
export function workbook(...sheets: string[]): Uint8Array {
  const each = (line) => sheets.map((_, index) => line(index + 1)).join("");
  const files = {
    "xl/workbook.xml": `<workbook ${SPACE} xmlns:r="${KIND}"><sheets>${each((n) => `<sheet name="S${n}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${KIND}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}<Relationship Id="s" Type="${KIND}/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml": `<styleSheet ${SPACE}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(sheets.map((xml, index) => [`xl/worksheets/sheet${index + 1}.xml`, xml])),
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])), { level: 1 });
}
