// Dragging a box on an SVG picture, with a mouse or a finger. Coordinates are those of its viewBox.
import { on } from "./page.js";

const LEAST_DRAG = 8; // pixels

export function shape(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

export const rectangle = ([left, top, right, bottom], kind) =>
  shape("rect", { x: left, y: top, width: right - left, height: bottom - top, class: kind });

export function pointAt(svg, event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
  const { width, height } = svg.viewBox.baseVal;
  return [Math.min(Math.max(x, 0), width), Math.min(Math.max(y, 0), height)];
}

/** `take` gets the picture, and the box as left, top, right and bottom. */
export function onBoxDragged(selector, take) {
  on("dragstart", selector, (_, event) => event.preventDefault());
  on("pointerdown", selector, (svg, down) => {
    if (down.button) return;
    const [x0, y0] = pointAt(svg, down);
    const listening = new AbortController();
    const listen = (type, handle) => addEventListener(type, handle, { signal: listening.signal });
    let box, outline;
    listen("pointermove", (move) => {
      if (!box && Math.min(Math.abs(move.clientX - down.clientX), Math.abs(move.clientY - down.clientY)) < LEAST_DRAG) return;
      const [x1, y1] = pointAt(svg, move);
      box = [Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1)];
      outline?.remove();
      outline = svg.appendChild(rectangle(box, "drawn"));
    });
    for (const type of ["pointerup", "pointercancel"]) {
      listen(type, () => {
        listening.abort();
        outline?.remove();
        if (!box || type === "pointercancel") return;
        ignoreNextClick();
        take(svg, box);
      });
    }
  });
}

function ignoreNextClick() {
  const ignore = (click) => {
    if (!click.detail) return; // it came from a key
    click.preventDefault();
    click.stopPropagation();
  };
  addEventListener("click", ignore, { capture: true, signal: AbortSignal.timeout(50) });
}
