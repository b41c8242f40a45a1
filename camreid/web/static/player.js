// <footage-player>: plays stored footage frame by frame, with its people as boxes that can be clicked.
import { rectangle, shape } from "./dragging.js";
import { Frames } from "./frames.js";
import { link, setInAddress } from "./page.js";

const LONGEST_PAUSE = 1; // seconds; a gap in the recording is not sat through
const PATIENCE = 250; // milliseconds before saying that a frame is awaited
const SLIDER_REST = 120; // milliseconds
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

class FootagePlayer extends HTMLElement {
  #parts; // a sighting may run on through several videos
  #position; // counts the frames of all parts, from 0
  #turn = 0; // changes whenever the user asks for something else
  #isPlaying = false;

  connectedCallback() {
    const parts = JSON.parse(this.dataset.parts);
    this.#parts = parts.map((part) => new Frames(part, this.dataset.track));
    this.length = parts.reduce((sum, part) => sum + part.last - part.first + 1, 0);
    this.slider = Object.assign(this.querySelector("[type=range]"), { max: this.length - 1 });
    this.slider.oninput = () => this.#scrubTo(this.slider.valueAsNumber);
    const actions = { back: () => this.step(-1), forward: () => this.step(1), toggle: () => this.toggle() };
    for (const button of this.querySelectorAll("[data-does]")) button.onclick = actions[button.dataset.does];
    this.querySelector("svg").onclick = (event) => event.target.closest("a") || this.toggle();
    this.querySelector("svg").onpointerdown = (event) => event.target.closest("a") && this.#isPlaying && this.#hold();
    this.go(parts[0].start - parts[0].first, Boolean(this.dataset.track));
  }

  disconnectedCallback() {
    this.#turn++;
    for (const part of this.#parts) part.close();
  }

  /** Returns whether the key is one of the player's. */
  press(key, isShifted) {
    const step = { ArrowLeft: -1, ",": -1, ArrowRight: 1, ".": 1 }[key];
    if (step) this.step(step * (isShifted ? 10 : 1));
    else if (key === " ") this.toggle();
    return Boolean(step) || key === " ";
  }

  step(frames) {
    this.go(Math.min(Math.max(this.#position + frames, 0), this.length - 1), false);
  }

  toggle() {
    const isOver = this.#position === this.length - 1;
    this.go(isOver && !this.#isPlaying ? 0 : this.#position, !this.#isPlaying);
  }

  /** Every place that the slider passes would start a decoder, so it must rest first. */
  async #scrubTo(position) {
    this.#hold();
    const [turn, [part, index]] = [this.#turn, this.#locate((this.#position = position))];
    if (!part.has(index)) await sleep(SLIDER_REST);
    if (turn === this.#turn) this.go(position, false);
  }

  /** Stops without drawing again, which would take a box from under the pointer. */
  #hold() {
    this.#turn++;
    this.#setPlaying(false);
  }

  async go(position, plays) {
    const turn = ++this.#turn;
    const isCurrent = () => turn === this.#turn;
    this.#setPlaying(plays);
    this.#position = position;
    let due = performance.now();
    let previous = null;
    try {
      for (; position < this.length && isCurrent(); position++) {
        const [part, index] = this.#locate(position);
        const waiting = setTimeout(() => isCurrent() && this.#say("Reading the video", "loading"), PATIENCE);
        const frame = await part.get(index, plays, isCurrent).finally(() => clearTimeout(waiting));
        if (!isCurrent()) return;
        if (plays) part.readAhead(index);
        if (frame) {
          const interval = Math.min(Math.max(frame.seconds - (previous ?? frame).seconds, 0), LONGEST_PAUSE);
          due = Math.max(due + (1000 * interval) / this.querySelector("select").value, performance.now() - 100);
          previous = frame;
          const picture = Object.assign(new Image(), { src: `data:image/jpeg;base64,${frame.jpeg}` });
          await Promise.all([picture.decode(), sleep(due - performance.now())]);
          if (!isCurrent()) return;
          this.#draw(part, frame, picture);
        } else this.#say("This frame is too damaged to show.");
        this.slider.value = this.#position = position;
        if (!plays) break;
      }
    } catch (error) {
      if (isCurrent()) this.#say(error.message, "error");
    }
    if (!isCurrent()) return;
    this.#setPlaying(false);
    if (!this.dataset.track && this.frame !== undefined) setInAddress("frame", this.frame);
  }

  #locate(position) {
    for (const frames of this.#parts) {
      const { first, last } = frames.part;
      if (position <= last - first) return [frames, first + position];
      position -= last - first + 1;
    }
  }

  #draw(part, frame, picture) {
    const canvas = this.querySelector("canvas");
    if (canvas.width !== picture.width || canvas.height !== picture.height) {
      Object.assign(canvas, { width: picture.width, height: picture.height });
      this.style.setProperty("--aspect", picture.width / picture.height);
    }
    canvas.getContext("2d").drawImage(picture, 0, 0);
    const largestFirst = frame.people.toSorted((a, b) => b.box[3] - b.box[1] - (a.box[3] - a.box[1]));
    this.querySelector("svg").replaceChildren(...largestFirst.map((person) => this.#box(person)));
    const reading = frame.moment.replace("T", " ").replace(/(\.\d+).*/, "$1");
    this.querySelector("output").textContent = `${reading} · frame ${frame.frame + 1}`;
    for (const input of (this.closest("dialog") ?? document).querySelectorAll("[data-follows-player]")) {
      if (input !== document.activeElement) input.value = input.dataset.followsPlayer ? reading.slice(0, -4) : frame.moment;
    }
    this.video = part.part.video;
    this.frame = this.dataset.frame = frame.frame;
    this.#say("");
  }

  #box({ track, person, box }) {
    const anchor = shape("a", { href: link("/search", { like: `track:${track}` }), "data-box": track });
    const title = Object.assign(shape("title", {}), { textContent: `Search for person ${person}` });
    anchor.append(title, rectangle(box, String(track) === this.dataset.track ? "subject" : "person"));
    return anchor;
  }

  #say(message, kind = "") {
    Object.assign(this.querySelector(".status"), { textContent: message, className: `status ${kind}`, hidden: !message });
  }

  #setPlaying(isPlaying) {
    this.#isPlaying = isPlaying;
    this.classList.toggle("paused", !isPlaying);
    this.querySelector("[data-does=toggle]").textContent = isPlaying ? "Pause" : "Play";
  }
}

customElements.define("footage-player", FootagePlayer);
