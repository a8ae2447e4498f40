/** Holds each animation at its start, in `window.played`, so that a test can choose a moment. */
export const holdAnimations = ({ page }) =>
  page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.played = [];
    Element.prototype.animate = function (...args) {
      const animation = animate.apply(this, args);
      animation.pause();
      animation.cancel = () => undefined;
      window.played.push(animation);
      return animation;
    };
  });
