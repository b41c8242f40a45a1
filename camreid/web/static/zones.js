// Drawing a zone on a camera's picture: a dragged box, or clicked corners.
import { onBoxDragged, pointAt, shape } from "./dragging.js";
import { on } from "./page.js";

const PICTURE = "[data-draws=zone] svg";
const field = () => document.querySelector("#zone [name=points]");

function draw(corners) {
  const svg = document.querySelector(PICTURE);
  for (const old of svg.querySelectorAll(".drawn")) old.remove();
  const r = svg.viewBox.baseVal.width / 160;
  svg.append(shape("polygon", { points: corners.join(" "), class: "drawn" }));
  svg.append(...corners.map(([cx, cy]) => shape("circle", { cx, cy, r, class: "drawn" })));
  field().value = corners.length > 2 ? corners.flat().map(Math.round).join() : "";
}

onBoxDragged(PICTURE, (_, [left, top, right, bottom]) => {
  draw([[left, top], [right, top], [right, bottom], [left, bottom]]);
  field().form.elements.name.focus({ preventScroll: true });
});

on("click", PICTURE, (svg, event) => {
  const corners = [...svg.querySelectorAll("circle.drawn")].map(({ cx, cy }) => [cx.baseVal.value, cy.baseVal.value]);
  draw([...corners, pointAt(svg, event)]);
});

on("reset", "#zone", () => draw([]));
