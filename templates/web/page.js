"use strict";
// The pages work without this. It hides what doesn't apply, adds the dice pad and keeps the editor's numbers.
for (const form of document.querySelectorAll("form.dispute")) {
  const hide = (selector, hidden) => document.querySelectorAll(selector).forEach((part) => (part.hidden = hidden));
  const showRelevant = () => {
    const answers = new FormData(form);
    for (const part of form.querySelectorAll("[data-needs]")) {
      const needs = Object.entries(JSON.parse(part.dataset.needs));
      part.hidden = !needs.every(([name, values]) => values.includes(answers.get(name) ?? ""));
      // Safari lists a hidden option. One that is chosen stays, to be pointed out rather than changed unseen.
      if (part.tagName === "OPTION") part.hidden = part.disabled = part.hidden && !part.selected;
    }
    for (const box of form.querySelectorAll("fieldset:not([data-needs]), .fold:not(.faces)")) {
      box.hidden = !box.querySelector(".field:not([hidden]), .thrown:not([hidden])");
    }
  };
  const outdate = () => {
    document.querySelector("article")?.classList.add("outdated");
    hide(".changed", false);
    hide(".keep", true);
  };
  form.addEventListener("input", outdate);
  form.addEventListener("change", showRelevant);
  addEventListener("pageshow", showRelevant);
  showRelevant();

  // What is in force stays in sight.
  for (const fold of form.querySelectorAll(".fold:not(.party, .faces)")) {
    fold.querySelector("summary").addEventListener("click", (event) => {
      const inputs = fold.querySelectorAll(".field:not([hidden]) :is(select, input:not([type]), input:checked)");
      if (fold.open && [...inputs].some((input) => input.value)) event.preventDefault();
    });
  }

  for (const roll of document.querySelectorAll(".thrown, .due")) {
    const [choice, faces, pad] = ["select", ".faces input", ".dice"].map((part) => roll.querySelector(part));
    choice?.addEventListener("change", () => {
      if (faces) faces.value = "";
      if (document.querySelector("article")) form.requestSubmit(form.querySelector(".go"));
    });
    if (!faces) continue;
    faces.addEventListener("input", () => choice && (choice.value = ""));
    pad.hidden = false;
    pad.addEventListener("click", (event) => {
      const button = event.target.closest("button");
      if (!button) return;
      const thrown = faces.value.match(/\d/g) ?? [];
      faces.value = (button.value ? [...thrown, button.value] : thrown.slice(0, -1)).join(" ");
      faces.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }
}

for (const box of document.querySelectorAll(".editor textarea")) {
  const editor = box.parentElement;
  const fit = () => {
    box.rows = Math.max(box.value.split("\n").length + 1, 14);
    editor.querySelector(".numbers").textContent = Array.from({ length: box.rows }, (_, n) => n + 1).join("\n");
    box.setCustomValidity(new Blob([box.value]).size > box.dataset.most ? box.dataset.tooLong : "");
    for (const starters of document.querySelectorAll(".starters")) starters.hidden = Boolean(box.value.trim());
  };
  box.addEventListener("input", fit);
  fit();

  const goTo = ({ line, column }) => {
    const lines = box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    const before = [...(lines[line - 1] ?? "")].slice(0, Math.max(column - 1, 0)).join("");
    box.focus({ preventScroll: true });
    box.setSelectionRange(start + before.length, start + before.length + 1);
    editor.scrollTop = document.getElementById(`line-${line}`).offsetTop - editor.clientHeight / 3;
    box.scrollLeft = (box.scrollWidth * before.length) / Math.max(...lines.map((text) => text.length)) - box.clientWidth / 2;
  };
  const places = document.querySelectorAll(".problems a");
  for (const place of places) {
    place.addEventListener("click", (event) => {
      event.preventDefault();
      goTo(place.dataset);
    });
  }
  if (places.length) goTo(places[0].dataset);
}
