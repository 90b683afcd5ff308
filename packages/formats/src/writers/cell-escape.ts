// A spreadsheet runs a cell that starts with one of these. Apostrophes already in front of one are
// escaped too, so that reading undoes exactly what writing did.
const FORMULA = /^'*\s*[=+\-@＝＋－＠]|^'*[\t\r\n]/;

export function escapeCell(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function unescapeCell(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}
