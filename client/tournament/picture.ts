import { h, set, svg } from "../ui/dom";
import { box, token, WIDTH } from "./drawing";

const [MARGIN, SCALE] = [10, 3];
/** A page can hold these, and a picture's source cannot. */
const NOT_XML = /[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu;

/** The panels one above another, as the data address of a PNG. */
export async function picture(panels: SVGSVGElement[]) {
  let y = MARGIN;
  const stacked = panels.map((panel) => {
    const { height } = panel.viewBox.baseVal;
    const copy = panel.cloneNode(true) as SVGElement;
    set(copy, { x: MARGIN, y, width: WIDTH, height });
    y += height + MARGIN;
    return copy;
  });
  const across = WIDTH + 2 * MARGIN;
  const size = { width: across * SCALE, height: Math.round(y * SCALE) };
  const ground = box(0, 0, across, y + 1, { fill: token("night") });
  const whole = svg("svg", { ...size, viewBox: `0 0 ${across} ${y}` }, ground, stacked);
  const source = encodeURIComponent(
    new XMLSerializer().serializeToString(whole).replace(NOT_XML, ""),
  );
  const image = h("img", { src: `data:image/svg+xml,${source}` });
  await image.decode();
  const canvas = h("canvas", size);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.toDataURL();
}
