// Numbers as people type them. A browser's own number box drops or misreads what it dislikes,
// each browser differently, and changes under the mouse wheel; so these are boxes of text.

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
// 1.500 is fifteen hundred in much of the world. The server knows where that is likely.
const MAYBE_THOUSANDS = /^[+-]?[1-9]\d{0,2}\.\d\d0$/;

// As a tape measure is read, and as the list of counters prints it: 19½, or 19 1/2.
const FRACTION = /^([+-]?)(?:(\d+)[ ]+)?([1-7])[/⁄]([248])$/;

/** @param {string} typed Make its full-width digits, typeset minus signs and fractions plain. */
function plain(typed) {
  const narrow = typed.trim().replace(/[０-９＋－．]/g, (wide) => wide.normalize("NFKC"));
  const text = narrow.replace(/^[−–]/, "-");
  const spelt = text.replace(/(\d?) ?([¼½¾⅛⅜⅝⅞])$/, (_, last, sign) =>
    [last, sign.normalize("NFKC")].join(last && " "),
  );
  const [, sign, whole = 0, above, below] = FRACTION.exec(spelt) ?? [];
  return +above < +below ? `${sign}${+whole + +above / +below}` : text;
}

/** @param {string} text Say why it is no number; or nothing, if it is one or is empty. */
export function numberFault(text) {
  const typed = plain(text);
  if (!typed) return "";
  if (/\d[,\s]\d/.test(typed))
    return `“${typed}” is not one number. Write 1500 or 1.5, with no comma or space.`;
  return NUMBER.test(typed) ? "" : `“${typed}” is not a number. Type one number and nothing else.`;
}

/**
 * Text that a number would not do justice to is kept, so that the server judges what was typed.
 * It is never taken for empty.
 * @param {string} text
 * @param {boolean} [relative] Whether a sign makes it a change to the present value.
 */
export function readNumber(text, relative = false) {
  const typed = plain(text);
  if (!typed) return undefined;
  const exact = NUMBER.test(typed) && Math.abs(Number(typed)) <= Number.MAX_SAFE_INTEGER;
  const change = relative && /^[+-]/.test(typed);
  return exact && !change && !MAYBE_THOUSANDS.test(typed) ? Number(typed) : typed;
}
