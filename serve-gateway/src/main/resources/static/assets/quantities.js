// Scales an ingredient line and converts it between cups and grams. A line it cannot read is left as written.

import { gramsPerCup, isLiquid } from "./densities.js";

const CUP_ML = 240;
const GLYPHS = { "⅛": 1 / 8, "¼": 1 / 4, "⅓": 1 / 3, "½": 1 / 2, "⅔": 2 / 3, "¾": 3 / 4 };
const GLYPH = `[${Object.keys(GLYPHS).join("")}]`;
const NUMBER = String.raw`(?:\d+\s+\d+/[1-9]\d*|\d+/[1-9]\d*|\d*\s?${GLYPH}|\d{1,3}(?:,\d{3})+|\d+(?:[.,]\d+)?)`;
const AMOUNT = new RegExp(String.raw`^((?:juice|zest) of |about )?(${NUMBER})(?:\s*(?:-|–|to)\s*(${NUMBER}))?\s*(.*)$`, "is");
// In "2-inch piece of ginger" or "14-ounce can" the number is a size, and in "2% milk" a strength.
const NOT_A_COUNT = /^(?:-|%|")/;

const UNITS = [
  { pattern: /^cups?\b\.?/i, ml: CUP_ML, cup: true },
  { pattern: /^(?:ml|millilit(?:re|er)s?)\b\.?/i, ml: 1, metric: true },
  { pattern: /^(?:l|lit(?:re|er)s?)\b\.?/i, ml: 1000, metric: true },
  { pattern: /^(?:g|grams?)\b\.?/i, grams: 1, metric: true },
  { pattern: /^(?:kg|kilograms?)\b\.?/i, grams: 1000, metric: true },
  { pattern: /^(?:oz|ounces?)\b\.?/i, grams: 28.35 },
  { pattern: /^(?:lbs?|pounds?)\b\.?/i, grams: 453.6 },
];
const COUNTED = /^(cup|tablespoon|teaspoon|clove|can|tin|pound|ounce|sprig|slice|stick|piece)s?\b/i;
const SECOND_MEASURE = /^\s*\(\s*(?:about\s+)?[\d\s./½¼¾]+\s*(?:g|kg|ml|oz|lb|cups?)\s*\)/i;

/** Returns {amount, rest}: the line for `factor` times as much, in "written", "cups" or "grams". */
export function measure(line, factor, units) {
  const match = AMOUNT.exec(line);
  if (!match || NOT_A_COUNT.test(match[4])) {
    return { amount: factor === 1 || !match ? "" : `${fraction(factor)} ×`, rest: line };
  }
  const [, lead = "", low, high, tail] = match;
  const values = [low, high].filter(Boolean).map((text) => parse(text) * factor);
  const unit = UNITS.find(({ pattern }) => pattern.test(tail));
  // "1 cup (200 g) rice" states the amount twice; the second would be wrong once the first has changed.
  const food = unit ? tail.replace(unit.pattern, "").replace(SECOND_MEASURE, "").trim() : tail;
  const converted = unit && convert(values, unit, food, units);
  if (converted) return { amount: lead + converted, rest: food };

  const word = (unit?.pattern ?? COUNTED).exec(tail)?.[0] ?? "";
  if (factor === 1) {
    const rest = tail.slice(word.length);
    return { amount: line.slice(0, line.length - rest.length).trim(), rest: rest.trim() };
  }
  const number = values.map(unit?.metric ? rounded : fraction).join("–");
  const name = word.replace(COUNTED, (_, singular) => plural(singular, values.at(-1)));
  return { amount: `${lead}${number} ${name}`.trim(), rest: unit ? food : tail.slice(word.length).trim() };
}

function convert(values, unit, food, units) {
  const density = gramsPerCup(food);
  const all = (size, name) => `${values.map((value) => rounded(value * size)).join("–")} ${name}`;
  if (units === "grams" && !unit.metric) {
    if (unit.grams) return all(unit.grams, "g");
    return density && !isLiquid(food) ? all(density, "g") : all(unit.ml, "ml");
  }
  if (units === "cups" && !unit.cup && (unit.ml || density)) {
    const cups = values.map((value) => (unit.ml ? (value * unit.ml) / CUP_ML : (value * unit.grams) / density));
    if (cups.at(-1) < 1 / 4) return `${cups.map((value) => fraction(value * 16)).join("–")} tbsp`;
    return `${cups.map(fraction).join("–")} ${plural("cup", cups.at(-1))}`;
  }
  return null;
}

function parse(text) {
  const plain = text.replace(/,(?=\d{3})/g, "").replace(",", ".");
  const parts = plain.match(new RegExp(`${GLYPH}|[\\d./]+`, "g"));
  return parts.reduce((sum, part) => {
    const [top, bottom = 1] = part.split("/");
    return sum + (GLYPHS[part] ?? top / bottom);
  }, 0);
}

/** The nearest amount that spoons and cups can measure. */
export function fraction(value) {
  if (value >= 10) return String(Math.round(value));
  if (value < 0.1) return `1/${Math.round(1 / value)}`.replace("1/Infinity", "0");
  const whole = Math.floor(value);
  const marks = [["", 0], ...Object.entries(GLYPHS), ["", 1]];
  const distance = ([, size]) => Math.abs(value - whole - size);
  const [glyph, size] = marks.reduce((best, mark) => (distance(mark) < distance(best) ? mark : best));
  return size === 1 ? String(whole + 1) : `${whole || ""}${glyph}`;
}

function rounded(value) {
  if (value >= 50) return String(Math.round(value / 5) * 5);
  return String(value >= 10 ? Math.round(value) : Math.round(value * 100) / 100);
}

function plural(word, value) {
  return value > 1.06 ? `${word}s` : word;
}
