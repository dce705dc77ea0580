"use strict";
// Everything here is an extra: the page is complete without it.
const folds = [...document.querySelectorAll("article details")];
const unfold = document.querySelector(".unfold");
if (unfold && folds.length) {
  const all = unfold.querySelector("input");
  unfold.hidden = false;
  all.checked = folds.every((fold) => fold.open);
  all.addEventListener("change", () => folds.forEach((fold) => (fold.open = all.checked)));
}

const sources = new Map();
for (const rule of document.querySelectorAll(".working .rules span")) {
  if (rule.title) sources.set(rule.textContent, rule.title);
  else rule.title = sources.get(rule.textContent) ?? "";
}

let closed = [];
addEventListener("beforeprint", () => {
  closed = folds.filter((fold) => !fold.open);
  closed.forEach((fold) => (fold.open = true));
});
addEventListener("afterprint", () => closed.forEach((fold) => (fold.open = false)));

const stepper = document.querySelector(".stepper");
if (stepper) {
  const part = (selector) => stepper.querySelector(selector);
  const frames = [...stepper.querySelectorAll("template")];
  const [back, forward] = stepper.querySelectorAll("button");
  const stock = part(".stock").children;
  const slider = part("input");
  const show = (index) => {
    slider.value = index;
    const frame = frames[slider.value];
    const [map, caption] = frame.content.cloneNode(true).children;
    part(".stage").replaceChildren(map);
    part(".caption").replaceChildren(caption);
    part("output").textContent = `${frame.dataset.number} / ${frames.at(-1).dataset.number}`;
    slider.setAttribute("aria-valuetext", map.getAttribute("aria-label"));
    back.setAttribute("aria-disabled", frame === frames[0]);
    forward.setAttribute("aria-disabled", frame === frames.at(-1));
    const standing = map.querySelector(".ground").dataset.stock.split(" ").map((number) => stock[number]);
    for (const ground of stepper.querySelectorAll(".ground")) {
      ground.replaceChildren(...standing.map((each) => each.cloneNode()));
    }
    if (part(".plan")) {
      const [left, bottom, right, top] = map.dataset.view.split(" ");
      part(".crop").setAttribute("d", `M${left} ${bottom}H${right}V${top}H${left}z`);
    }
  };
  // Browsers limit how often the address may change, so it waits for the slider to be let go.
  const remember = () => history.replaceState(null, "", `#step-${frames[slider.value].dataset.number}`);
  const step = (by) => {
    show(slider.valueAsNumber + by);
    remember();
  };
  const follow = (address) => {
    const wanted = /^#step-(\d+)$/.exec(address);
    if (!wanted) return;
    const index = frames.findIndex((frame) => Number(frame.dataset.number) >= Number(wanted[1]));
    show(index < 0 ? frames.length - 1 : index);
    stepper.scrollIntoView();
  };
  for (const button of [back, forward]) button.addEventListener("click", () => step(Number(button.dataset.step)));
  slider.addEventListener("input", () => show(slider.value));
  slider.addEventListener("change", remember);
  addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const busy = event.altKey || event.ctrlKey || event.metaKey || event.target.matches("textarea, [type=range]");
    if (by && !busy) step(by);
  });
  addEventListener("hashchange", () => follow(location.hash));
  // A link to the step that is already in the address changes nothing, and must still lead to the map.
  addEventListener("click", ({ target }) => target.hash === location.hash && follow(target.hash));
  stepper.hidden = false;
  stepper.closest("article").classList.add("stepping");
  show(0);
  follow(location.hash);
}
