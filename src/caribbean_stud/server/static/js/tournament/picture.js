import { h, set, svg } from "../dom.js";
import { box, token, WIDTH } from "./drawing.js";

const [MARGIN, SCALE] = [12, 2.5];

/**
 * The panels one above another, as the data address of a PNG.
 * @param {SVGSVGElement[]} panels
 */
export async function picture(panels) {
  let y = MARGIN;
  const stacked = panels.map((panel) => {
    const { height } = panel.viewBox.baseVal;
    const copy = /** @type {SVGElement} */ (panel.cloneNode(true));
    set(copy, { x: MARGIN, y, width: WIDTH, height });
    y += height + MARGIN;
    return copy;
  });
  const across = WIDTH + 2 * MARGIN;
  const size = { width: across * SCALE, height: Math.round(y * SCALE) };
  const ground = box(0, 0, across, y + 1, { fill: token("night") });
  const whole = svg("svg", { ...size, viewBox: `0 0 ${across} ${y}` }, ground, stacked);
  const source = encodeURIComponent(new XMLSerializer().serializeToString(whole));
  const image = h("img", { src: `data:image/svg+xml,${source}` });
  await image.decode();
  const canvas = h("canvas", size);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.toDataURL();
}
