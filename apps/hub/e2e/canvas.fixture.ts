/** Red, green and blue at a point of the canvas, in CSS pixels. It reads a worker's canvas too. */
export const colourAt = (page, x, y) =>
  page.locator('canvas').evaluate(
    (canvas, point) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(canvas, ...point.map((length) => -Math.round(length * devicePixelRatio)));
      return [...context.getImageData(0, 0, 1, 1).data].slice(0, 3);
    },
    [x, y],
  );
