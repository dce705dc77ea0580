"use strict";
// Everything here is an extra: the page is complete without it.
const folds = [...document.querySelectorAll("article details")];
const unfold = document.querySelector(".unfold");
if (folds.length) {
  const all = unfold.querySelector("input");
  unfold.hidden = false;
  all.checked = folds.every((fold) => fold.open);
  all.addEventListener("change", () => folds.forEach((fold) => (fold.open = all.checked)));
}

let closed = [];
addEventListener("beforeprint", () => {
  closed = folds.filter((fold) => !fold.open);
  closed.forEach((fold) => (fold.open = true));
});
addEventListener("afterprint", () => closed.forEach((fold) => (fold.open = false)));

const stepper = document.querySelector(".stepper");
if (stepper) {
  const frames = stepper.querySelectorAll("template");
  const [back, forward] = stepper.querySelectorAll("button");
  let shown = 0;
  const step = (by) => {
    shown = Math.min(Math.max(shown + by, 0), frames.length - 1);
    stepper.querySelector(".stage").replaceChildren(frames[shown].content.cloneNode(true));
    stepper.querySelector("output").textContent = `${shown + 1} / ${frames.length}`;
    back.setAttribute("aria-disabled", shown === 0);
    forward.setAttribute("aria-disabled", shown === frames.length - 1);
  };
  for (const button of [back, forward]) button.addEventListener("click", () => step(Number(button.dataset.step)));
  addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !event.altKey && !event.ctrlKey && !event.metaKey && event.target.tagName !== "TEXTAREA") step(by);
  });
  stepper.hidden = false;
  step(0);
}
