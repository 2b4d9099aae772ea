// An unseen element over each widget that the canvas draws, for screen readers and for typing.

/** @import { App } from "./bindings.js" */

import { stamp } from "./presses.js";

/**
 * @typedef {object} Widget As `src/elements.rs` describes it.
 * @property {string} id
 * @property {keyof typeof KINDS} kind
 * @property {string} label
 * @property {string} description
 * @property {string} value
 * @property {boolean | null} isOn
 * @property {boolean} isDisabled
 * @property {[number, number, number, number] | null} range
 * @property {[number, number, number, number]} place
 */

/**
 * @typedef {object} Screen
 * @property {Widget[]} elements
 * @property {string} focus
 * @property {string | null} dialog
 * @property {string[]} announcements
 * @property {string[]} colours
 */

/** A code or a name must not be corrected, suggested to the next pupil, or sent to be spelt. */
const FIELD = {
  class: "field",
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "off",
  spellcheck: "false",
};

/** @satisfies {Record<string, [string, Record<string, string>]>} A tag and its attributes. */
const KINDS = {
  button: ["button", { type: "button" }],
  checkbox: ["button", { type: "button", role: "checkbox" }],
  radio: ["button", { type: "button", role: "radio" }],
  list: ["button", { type: "button", role: "combobox" }],
  field: ["input", { ...FIELD, type: "text" }],
  password: ["input", { ...FIELD, type: "password" }],
  lines: ["textarea", FIELD],
  slider: ["input", { type: "range" }],
  number: ["div", { role: "spinbutton", tabindex: "-1" }],
  progress: ["div", { role: "progressbar" }],
  heading: ["h2", {}],
  image: ["div", { role: "img" }],
  words: ["p", {}],
};
const COLOURS = ["--ground", "--well", "--text", "--cool"];

const list = /** @type {HTMLElement} */ (document.getElementById("elements"));
const spoken = /** @type {HTMLElement} */ (document.getElementById("announcements"));

/** @type {Map<string, {element: HTMLElement, described: string}>} By kind and id. */
let shown = new Map();
/** @type {string[]} */
let announced = [];
/** The last widget that had the focus. */
let focused = "";
let isComposing = false;
let correction = 0;

/**
 * @param {App} app
 * @param {HTMLCanvasElement} canvas
 */
export function connectElements(app, canvas) {
  /** @param {Event} event */
  const idOf = (event) => /** @type {HTMLElement} */ (event.target).dataset.widget ?? "";
  list.addEventListener("click", (event) => {
    if (!(event.target instanceof HTMLButtonElement)) return;
    stamp(app, "mouse", event);
    app.click(idOf(event));
  });
  list.addEventListener("focusin", (event) => {
    if (idOf(event) !== focused) app.focus(idOf(event));
  });
  list.addEventListener("input", (event) => {
    const { type, value } = /** @type {HTMLInputElement} */ (event.target);
    if (type === "range") app.setNumber(idOf(event), Number(value));
    else app.setText(idOf(event), value);
    // Text that the widget refuses changes no frame, and must be taken out again.
    cancelAnimationFrame(correction);
    const correct = () =>
      shown.forEach(
        ({ element, described }) =>
          element === event.target && update(element, JSON.parse(described))
      );
    correction = requestAnimationFrame(() => (correction = requestAnimationFrame(correct)));
  });
  list.addEventListener("compositionstart", () => (isComposing = true));
  list.addEventListener("compositionend", () => (isComposing = false));
  canvas.setAttribute("aria-label", "Chordcentration");
}

/**
 * Called whenever a frame differs from the last.
 * @param {string} json
 */
export function showElements(json) {
  /** @type {Screen} */
  const screen = JSON.parse(json);
  arrange(screen.elements);
  set(list, "role", screen.dialog === null ? null : "dialog");
  set(list, "aria-label", screen.dialog);
  COLOURS.forEach((name, index) =>
    document.documentElement.style.setProperty(name, screen.colours[index])
  );
  moveFocus(screen.focus);
  announce(screen.announcements);
}

/**
 * An element is kept for as long as its widget, so that a screen reader keeps its place.
 * @param {Widget[]} widgets
 */
function arrange(widgets) {
  const before = shown;
  shown = new Map();
  for (const widget of widgets) {
    // A field that is hidden or shown keeps its text.
    const key = `${widget.kind === "password" ? "field" : widget.kind} ${widget.id}`;
    const described = JSON.stringify(widget);
    const element = before.get(key)?.element ?? create(widget);
    if (before.get(key)?.described !== described) update(element, widget);
    shown.set(key, { element, described });
  }
  for (const [key, { element }] of before) {
    if (!shown.has(key)) element.remove();
  }
  const active = document.activeElement;
  let next = list.firstChild;
  for (const { element } of shown.values()) {
    if (element === next) next = next.nextSibling;
    else list.insertBefore(element, next);
  }
  // One that is moved loses the focus.
  if (active instanceof HTMLElement && list.contains(active)) active.focus({ preventScroll: true });
}

/**
 * @param {Widget} widget
 * @returns {HTMLElement}
 */
function create({ kind, id }) {
  const [tag, attributes] = KINDS[kind];
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.dataset.widget = id;
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Widget} widget
 */
function update(element, widget) {
  const { kind, label, value, range } = widget;
  const [left, top, width, height] = widget.place.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
  if (kind === "words" || kind === "heading") element.textContent = `${label} ${value}`.trim();
  else set(element, "aria-label", label);
  set(element, "aria-description", widget.description || null);
  set(element, "aria-disabled", widget.isDisabled || null);
  set(element, kind === "button" ? "aria-pressed" : "aria-checked", widget.isOn);
  if (kind === "list") element.textContent = value;
  if (range) {
    const [least, most, step, now] = range;
    const prefix = kind === "slider" ? "" : "aria-value";
    set(element, `${prefix}min`, least);
    set(element, `${prefix}max`, most);
    set(element, "aria-valuenow", now);
    set(element, "aria-valuetext", value || null);
    if (kind === "slider") Object.assign(element, { step: step || "any", value: now });
  } else if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
    element.readOnly = widget.isDisabled;
    element.placeholder = label;
    if (kind !== "lines") set(element, "type", kind === "password" ? "password" : "text");
    // A password comes as dots, which tell only whether it has been emptied.
    const isKnown = kind !== "password" || value === "";
    if (isKnown && !isComposing && element.value !== value) element.value = value;
  }
}

/**
 * Only when it moves, or a phone's keyboard would come back each time it is put away.
 * @param {string} id
 */
function moveFocus(id) {
  const element = list.querySelector(`[data-widget="${id}"]`);
  if (!(element instanceof HTMLElement)) {
    focused = "";
    /** @type {HTMLElement | null} */ (list.querySelector(".field:focus"))?.blur();
  } else if (id !== focused) {
    focused = id;
    element.focus({ preventScroll: true });
  }
}

/** @param {string[]} announcements */
function announce(announcements) {
  const news = announcements.filter((words) => words && !announced.includes(words));
  announced = announcements;
  if (news.length > 0) spoken.textContent = news.join(" ");
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string | number | boolean | null} value Null takes the attribute away.
 */
function set(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}
