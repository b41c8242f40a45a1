// One video's frames, fetched a little ahead of where they are wanted.
import { link } from "./page.js";
import { ask } from "./requests.js";

const AHEAD = 200; // frames in one request
const NEARBY = 25; // frames in one request while stepping
const KEPT = 600; // frames on either side

export class Frames {
  #held = new Map(); // null for a frame that is too damaged to decode
  #request = null;
  #arrival = Promise.withResolvers();

  constructor(part, track) {
    this.part = part;
    this.track = track;
  }

  has(index) {
    return this.#held.has(index);
  }

  /** Null where the frame is damaged. */
  async get(index, isPlaying, isStillWanted) {
    while (!this.#held.has(index) && isStillWanted()) {
      const request = this.#request;
      if (!request || index < request.next || index > Math.min(request.last, request.next + NEARBY)) {
        const first = this.#held.has(index + 1) ? Math.max(this.part.first, index - NEARBY + 1) : index;
        this.#fetch(first, index, isPlaying ? AHEAD : NEARBY);
      }
      await this.#arrival.promise;
    }
    return this.#held.get(index);
  }

  readAhead(index) {
    let missing = index;
    while (this.#held.has(missing)) missing++;
    if (!this.#request && missing <= this.part.last && missing - index < AHEAD / 2) this.#fetch(missing, index, AHEAD);
  }

  close() {
    this.#request?.abort.abort();
    this.#request = null;
  }

  async #fetch(first, wanted, most) {
    this.close();
    for (const index of this.#held.keys()) if (Math.abs(index - wanted) > KEPT) this.#held.delete(index);
    let last = first;
    while (last < this.part.last && last - first + 1 < most && (last < wanted || !this.#held.has(last + 1))) last++;
    const request = (this.#request = { next: first, last, abort: new AbortController() });
    const url = link(`/videos/${this.part.video}/frames`, { first, count: last - first + 1, track: this.track ?? "" });
    const markDamaged = (before) => {
      for (; request.next < before; request.next++) this.#held.set(request.next, null);
    };
    try {
      const response = await ask(url, { signal: request.abort.signal });
      for await (const frame of linesOf(response)) {
        if (frame.error) throw new Error(frame.error);
        markDamaged(frame.frame);
        this.#held.set(request.next++, frame);
        this.#announce();
      }
      markDamaged(last + 1);
      this.#announce();
    } catch (error) {
      if (error.name !== "AbortError") this.#announce(error);
    }
    if (this.#request === request) this.#request = null;
  }

  #announce(error) {
    const arrival = this.#arrival;
    this.#arrival = Promise.withResolvers();
    arrival.promise.catch(() => {}); // nobody may be waiting
    if (error) arrival.reject(error);
    else arrival.resolve();
  }
}

async function* linesOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = (rest + read.value).split("\n");
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}
