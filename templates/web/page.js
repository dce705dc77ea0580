"use strict";
// The form works without this. It hides what an action doesn't use, and adds the dice pad.
const dispute = document.querySelector("#dispute");
if (dispute) {
  const field = (name) => dispute.elements[name];
  const showRelevant = () => {
    for (const part of dispute.querySelectorAll("[data-for]")) {
      part.hidden = !part.dataset.for.split(" ").includes(field("action").value);
    }
    field("range").required = !field("range").closest("fieldset").hidden;
  };
  dispute.querySelector(".actions").addEventListener("change", showRelevant);
  showRelevant();

  const pad = dispute.querySelector(".faces");
  pad.hidden = false;
  pad.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    const faces = field("roll.own").value.split(/[\s,]+/).filter(Boolean);
    field("roll.own").value = (button.value ? [...faces, button.value] : faces.slice(0, -1)).join(" ");
    field("hits.own").value = "";
  });
  field("hits.own").addEventListener("input", () => (field("roll.own").value = ""));
}
