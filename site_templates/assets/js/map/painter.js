// Draws the map's dots and labels.

/**
 * @typedef {object} Points map.json
 * @property {number} extent
 * @property {number[]} x
 * @property {number[]} y
 * @property {number[]} areas -1 for a paper with no topic
 * @property {[topic: number, x: number, y: number][]} labels largest topic first
 *
 * @typedef {{lit: number[] | undefined, chosen: number}} Emphasis
 */

const LABEL_FONT = "600 12px system-ui, sans-serif";
const LABEL_HEIGHT = 30;
// Past this many, dots are so small that squares look the same, and they are several times quicker to draw.
const MOST_ROUND_DOTS = 7000;
const MOST_REDRAWN_DOTS = 1500;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {import("./view.js").View} view
 */
function clear(pen, view) {
  const [width, height] = [view.width, view.height].map((side) => Math.round(side * devicePixelRatio));
  if (pen.canvas.width !== width || pen.canvas.height !== height) Object.assign(pen.canvas, { width, height });
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, view.width, view.height);
}

export class Painter {
  #dotPen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  /** The view in which the dots were last drawn. @type {Record<string, number> | undefined} */
  #drawn;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Points} points
   * @param {Pick<import("../core/catalogue.js").Facts, "areas" | "topics">} names
   */
  constructor(canvas, points, names) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.points = points;
    this.names = names;
    this.everyPaper = Array.from(points.x.keys());
    this.pen.font = LABEL_FONT;
    this.labelWidths = names.topics.map(([, name]) => this.pen.measureText(name).width + 18);
  }

  /**
   * @param {import("./view.js").View} view
   * @param {Emphasis} emphasis
   * @param {boolean} keepDots shift and scale the dots last drawn, which takes the same time for any number of them
   */
  paint(view, { lit, chosen }, keepDots) {
    const { pen } = this;
    const roomForEach = Math.sqrt((view.width * view.height) / this.everyPaper.length);
    const radius = Math.min(7, Math.max(0.6, 0.2 * roomForEach * Math.sqrt(view.zoom)));
    // A few highlighted dots go over the labels, which would hide them.
    const onTop = lit && lit.length <= MOST_REDRAWN_DOTS ? lit : undefined;
    if (!keepDots || !this.#drawn || this.everyPaper.length <= MOST_REDRAWN_DOTS) {
      clear(this.#dotPen, view);
      this.#dotPen.globalAlpha = lit ? 0.13 : 0.85;
      this.#dots(this.#dotPen, view, this.everyPaper, radius);
      this.#dotPen.globalAlpha = 1;
      if (lit && !onTop) this.#dots(this.#dotPen, view, lit, radius * 1.2);
      this.#drawn = { ...view.transform, width: view.width, height: view.height };
    }
    const [now, then] = [view.transform, this.#drawn];
    const growth = now.scaleX / then.scaleX;
    const [left, top] = [now.left - then.left * growth, now.top - then.top * growth];
    clear(pen, view);
    pen.drawImage(this.#dotPen.canvas, left, top, then.width * growth, then.height * growth);

    const { color: ink, backgroundColor: paper } = getComputedStyle(this.canvas);
    this.#labels(view, ink, paper);
    if (onTop) this.#dots(pen, view, onTop, onTop.length < 500 ? Math.max(4, radius * 1.2) : radius * 1.2);
    if (chosen >= 0) this.#ring(view, chosen, radius + 5, ink);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {import("./view.js").View} view
   * @param {number[]} papers
   * @param {number} radius
   */
  #dots(pen, view, papers, radius) {
    const { points } = this;
    const { scaleX, scaleY, left, top } = view.transform;
    /** Pixels in pairs, by area, since changing colour is slow. @type {number[][]} */
    const byArea = Array.from({ length: this.names.areas.length + 1 }, () => []);
    let visible = 0;
    for (const paper of papers) {
      const x = points.x[paper] * scaleX + left;
      const y = points.y[paper] * scaleY + top;
      if (x < -radius || y < -radius || x > view.width + radius || y > view.height + radius) continue;
      byArea[points.areas[paper] + 1].push(x, y);
      visible += 1;
    }
    byArea.forEach((pixels, place) => {
      pen.fillStyle = place ? `oklch(0.66 0.15 ${this.names.areas[place - 1][2]})` : "#8b8b8b";
      for (let at = 0; at < pixels.length; at += 2) {
        if (visible > MOST_ROUND_DOTS) {
          pen.fillRect(pixels[at] - radius, pixels[at + 1] - radius, 2 * radius, 2 * radius);
        } else {
          pen.beginPath();
          pen.arc(pixels[at], pixels[at + 1], radius, 0, 2 * Math.PI);
          pen.fill();
        }
      }
    });
  }

  /**
   * Larger topics first, and only those that overlap no other.
   * @param {import("./view.js").View} view
   * @param {string} ink
   * @param {string} paper
   */
  #labels(view, ink, paper) {
    const { scaleX, scaleY, left, top } = view.transform;
    const style = { font: LABEL_FONT, textAlign: "center", lineJoin: "round", lineWidth: 3.5 };
    const pen = Object.assign(this.pen, style, { fillStyle: ink, strokeStyle: paper });
    /** @type {{x: number, y: number, width: number}[]} */
    const placed = [];
    for (const [topic, mapX, mapY] of this.points.labels) {
      const [anchor, y, width] = [mapX * scaleX + left, mapY * scaleY + top - 9, this.labelWidths[topic]];
      if (anchor < 0 || anchor > view.width || y < 10 || y > view.height) continue;
      const x = Math.min(view.width - width / 2, Math.max(width / 2, anchor));
      const overlaps = (/** @type {typeof placed[number]} */ other) =>
        Math.abs(other.x - x) < (other.width + width) / 2 && Math.abs(other.y - y) < LABEL_HEIGHT;
      if (placed.some(overlaps)) continue;
      placed.push({ x, y, width });
      pen.strokeText(this.names.topics[topic][1], x, y);
      pen.fillText(this.names.topics[topic][1], x, y);
    }
  }

  /**
   * @param {import("./view.js").View} view
   * @param {number} paper
   * @param {number} radius
   * @param {string} ink
   */
  #ring(view, paper, radius, ink) {
    const { scaleX, scaleY, left, top } = view.transform;
    const pen = Object.assign(this.pen, { strokeStyle: ink, lineWidth: 2 });
    pen.beginPath();
    pen.arc(this.points.x[paper] * scaleX + left, this.points.y[paper] * scaleY + top, radius, 0, 2 * Math.PI);
    pen.stroke();
  }
}
