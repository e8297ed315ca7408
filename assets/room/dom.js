// Small helpers for drawing. Text only ever goes in as text nodes, so a name never becomes markup.

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function input(id) {
  return /** @type {HTMLInputElement} */ (element(id));
}

/**
 * Leaves unchanged text alone, or a screen reader would read it again.
 * @param {string | Element} target An element, or its id.
 */
export function setText(target, text = "") {
  const node = typeof target === "string" ? element(target) : target;
  if (node.textContent !== text) node.textContent = text;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {...(string | Node)} children
 */
export function make(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @param {Element} parent @param {Node[]} children */
export function fill(parent, children) {
  parent.textContent = "";
  parent.append(...children);
}

/**
 * Gives a container a button for each item. Buttons are kept between views, so that a view which
 * arrives in the middle of a tap does not take the button away, nor the focus.
 * @template Item
 * @param {string} id @param {Item[]} items
 * @param {(button: HTMLButtonElement, item: Item, place: number) => void} draw
 */
export function buttons(id, items, draw) {
  const container = element(id);
  for (const spare of [...container.children].slice(items.length)) spare.remove();
  items.forEach((item, place) => {
    const button = container.children[place] || container.appendChild(make("button", ""));
    draw(/** @type {HTMLButtonElement} */ (button), item, place);
  });
}

/**
 * Marks a button whose tap is on its way to the host.
 * @param {Element} button @param {boolean} isBusy
 */
export function setBusy(button, isBusy) {
  button.setAttribute("aria-busy", String(isBusy));
}

/**
 * Plays one of the animations in cards.css from its start.
 * @param {HTMLElement} target @param {string} name
 */
export function animate(target, name) {
  target.style.animationName = "none";
  // Reading the layout makes the browser notice that the animation was removed.
  target.getBoundingClientRect();
  target.style.animationName = name;
}
