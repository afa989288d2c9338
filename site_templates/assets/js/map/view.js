// Which part of the map is on screen.

const MARGIN = 24;
// The zoom buttons and, on a phone, the count lie over these strips.
const COVERED = { right: 56, top: 44 };
const MOST_STRETCH = 2;
const MOST_ZOOM = 80;

export class View {
  width = 1;
  height = 1;
  zoom = 1;
  /** The point of the map at the centre of the screen. */
  centre = { x: 0, y: 0 };

  /** @param {number} extent the map's side, in its own units */
  constructor(extent) {
    this.extent = extent;
    this.reset();
  }

  reset() {
    this.zoom = 1;
    this.centre = { x: this.extent / 2, y: this.extent / 2 };
  }

  /** The zoom and the centre, as the address holds them; empty for the whole map. */
  get text() {
    const parts = [+this.zoom.toFixed(2), Math.round(this.centre.x), Math.round(this.centre.y)];
    return parts[0] === 1 && parts[1] === this.extent / 2 && parts[2] === parts[1] ? "" : parts.join("_");
  }

  set text(text) {
    const [zoom, x, y] = text.split("_").map(Number);
    if (![zoom, x, y].every(Number.isFinite)) return;
    this.zoom = Math.min(MOST_ZOOM, Math.max(1, zoom));
    this.centre = { x: this.#onMap(x), y: this.#onMap(y) };
  }

  /** @param {number} value */
  #onMap(value) {
    return Math.min(this.extent, Math.max(0, value));
  }

  /**
   * Pan and zoom out just enough to show these papers.
   * @param {{x: number[], y: number[]}} points
   * @param {number[]} papers
   */
  reveal(points, papers) {
    if (!papers.length) return;
    const [[west, east], [north, south]] = [points.x, points.y].map((axis) =>
      papers.reduce(([least, most], paper) => [Math.min(least, axis[paper]), Math.max(most, axis[paper])], [Infinity, 0]),
    );
    const [right, bottom] = [this.width - COVERED.right, this.height - MARGIN];
    const before = this.transform;
    const fit = Math.min((right - MARGIN) / ((east - west) * before.scaleX), (bottom - COVERED.top) / ((south - north) * before.scaleY));
    if (fit * this.zoom < 1) return this.reset();
    this.zoom *= Math.min(1, fit);
    const { scaleX, scaleY, left, top } = this.transform;
    const shift = (/** @type {number} */ atLeast, /** @type {number} */ atMost) => Math.min(atMost, Math.max(atLeast, 0));
    this.pan(
      shift(MARGIN - west * scaleX - left, right - east * scaleX - left),
      shift(COVERED.top - north * scaleY - top, bottom - south * scaleY - top),
    );
  }

  /** Pixels to a unit, and the pixel of the map's corner. The square map is stretched a little to fill the screen. */
  get transform() {
    const [wide, tall] = [this.width - 2 * MARGIN, this.height - 2 * MARGIN];
    const scaleX = (Math.min(wide, tall * MOST_STRETCH) / this.extent) * this.zoom;
    const scaleY = (Math.min(tall, wide * MOST_STRETCH) / this.extent) * this.zoom;
    return { scaleX, scaleY, left: this.width / 2 - this.centre.x * scaleX, top: this.height / 2 - this.centre.y * scaleY };
  }

  /**
   * @param {number} right pixels
   * @param {number} down
   */
  pan(right, down) {
    const { scaleX, scaleY } = this.transform;
    this.centre = { x: this.#onMap(this.centre.x - right / scaleX), y: this.#onMap(this.centre.y - down / scaleY) };
  }

  /**
   * Zoom, keeping in place what is under a pixel.
   * @param {number} factor
   */
  zoomBy(factor, x = this.width / 2, y = this.height / 2) {
    const zoom = Math.min(MOST_ZOOM, Math.max(1, this.zoom * factor));
    const growth = zoom / this.zoom - 1;
    this.zoom = zoom;
    this.pan((this.width / 2 - x) * growth, (this.height / 2 - y) * growth);
  }

  /**
   * The closest of these papers within `reach` pixels, or -1.
   * @param {{x: number[], y: number[]}} points
   * @param {Iterable<number>} papers
   * @param {{x: number, y: number}} pixel
   * @param {number} reach
   */
  nearest(points, papers, pixel, reach) {
    const { scaleX, scaleY, left, top } = this.transform;
    let [best, least] = [-1, reach ** 2];
    for (const paper of papers) {
      const distance = (points.x[paper] * scaleX + left - pixel.x) ** 2 + (points.y[paper] * scaleY + top - pixel.y) ** 2;
      if (distance < least) [best, least] = [paper, distance];
    }
    return best;
  }
}
