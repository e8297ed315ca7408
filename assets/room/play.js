// The scene of a hand in play: its cards, signs, buttons and answer box.

/** @import { Page, Play } from "./messages" */
import { animatePiles, drawTable } from "./cards.js";
import { animate, buttons, element, input, setBusy, setText } from "./dom.js";
import * as hand from "./hand.js";
import { isWaiting, send } from "./outbox.js";

const answer = input("answer");
const game = element("game");

/** @param {Page & Play} page @param {boolean} isEntered Whether another scene was showing. */
export function drawPlay(page, isEntered) {
  const news = hand.follow(page);
  if (news) answer.value = "";
  drawTable(page.target, hand.shownPiles(page), hand.picked, hand.pickCard);
  if (news) animatePiles(news);
  buttons("signs", page.signs, (button, { key, symbol, name }) => {
    setText(button, symbol);
    button.setAttribute("aria-label", name);
    button.setAttribute("aria-pressed", String(key === hand.sign));
    button.onclick = () => {
      if (!hand.pickSign(key)) animate(element("piles"), "nudge");
    };
  });

  setText("undo", page.words.undo);
  input("undo").disabled = !hand.canUndo(page);
  element("undo").onclick = () => hand.undo(page);
  setBusy(element("undo"), isWaiting("undo"));

  setText("hint-word", page.words.hint);
  setText("hint-cost", page.is_open ? page.hint_cost : "");
  setText("pass", page.words.pass);
  for (const move of ["hint", "pass"]) {
    input(move).disabled = !page.is_open;
    setBusy(element(move), isWaiting(move));
    element(move).onclick = () => {
      if (!isWaiting(move)) send({ move, hand: page.hand, text: answer.value });
    };
  }

  answer.placeholder = page.words.answer || "";
  answer.setAttribute("aria-label", answer.placeholder);
  setBusy(answer, isWaiting("answer"));
  element("typing").onsubmit = (event) => {
    event.preventDefault();
    if (answer.value.trim()) send({ move: "answer", hand: page.hand, text: answer.value });
  };
  if (isEntered && game.classList.contains("has-keyboard")) answer.focus();
}

// The answer box is for real keyboards, so that a phone never opens its own in play.
game.classList.toggle("has-keyboard", matchMedia("(hover: hover) and (pointer: fine)").matches);

document.onkeydown = ({ key, ctrlKey, metaKey }) => {
  const isTyping = !ctrlKey && !metaKey && /^(\S|Process|Backspace)$/.test(key);
  if (game.dataset.scene !== "play" || !isTyping) return;
  game.classList.add("has-keyboard");
  answer.focus();
};

// A click leaves the focus in the answer box, so that Enter still sends what was typed.
game.addEventListener("mousedown", (event) => {
  if (document.activeElement === answer && event.target !== answer) event.preventDefault();
});
