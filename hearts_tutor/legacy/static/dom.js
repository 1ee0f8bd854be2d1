// Building the page. Strings always become text, never markup.

const SYMBOLS = { C: "♣", D: "♦", S: "♠", H: "♥" };
const SUITS = { C: "clubs", D: "diamonds", S: "spades", H: "hearts" };
const RANKS = {
  2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine",
  T: "ten", J: "jack", Q: "queen", K: "king", A: "ace",
};

const present = (child) => child != null && child !== false && child !== "";

export function fill(element, ...children) {
  const wanted = children.flat(Infinity).filter(present);
  const [first, second] = element.childNodes;
  const isSameText = wanted.length === 1 && !second && first?.nodeValue === wanted[0];
  if (!isSameText) element.replaceChildren(...wanted);
  return element;
}

/** Set attributes. Null and false remove one, but for ARIA's, where false is a value. */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) {
      if (value) element.addEventListener(name.slice(2), value);
    } else if (name === "style" && value && typeof value === "object") {
      for (const [property, setting] of Object.entries(value)) {
        element.style.setProperty(property.replace(/[A-Z]/g, "-$&").toLowerCase(), setting);
      }
    } else if (value == null || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else {
      const text = value === true && !name.startsWith("aria-") ? "" : `${value}`;
      // Setting a tabindex, even to what it is, makes the browser lay the page out at once.
      if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    }
  }
  return element;
}

function build(element, [attributes, ...children]) {
  const isChild = typeof attributes === "string" || attributes instanceof Node || Array.isArray(attributes);
  return isChild ? fill(element, attributes, children) : fill(set(element, attributes), children);
}

export const h = (tag, ...rest) => build(document.createElement(tag), rest);

export const svg = (tag, ...rest) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), rest);

export function button(label, onclick, attributes = {}) {
  const classes = `ht-button ${attributes.class ?? ""}`;
  return h("button", { type: "button", ...attributes, class: classes, onclick }, label);
}

export const rankText = (code) => code[0].replace("T", "10");
export const cardText = (code) => rankText(code) + SYMBOLS[code[1]];
export const cardName = (code) => `${RANKS[code[0]]} of ${SUITS[code[1]]}`;
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A sentence with its cards and suit symbols in their colours. */
export function prose(text) {
  const pieces = text.split(/((?:10|[2-9JQKA])?[♣♦♠♥])/).map((piece, place) => {
    if (place % 2 === 0) return piece;
    const suit = Object.keys(SYMBOLS).find((letter) => piece.endsWith(SYMBOLS[letter]));
    return h("span", { class: `ht-suit ht-suit-${suit}` }, piece);
  });
  return fill(document.createDocumentFragment(), pieces);
}
