// A swipe or a wheel that starts on a field or a real button scrolls the card under it.

(() => {
  const { canvas } = hunchPage;
  /** A finger that has gone this far up or down is no longer tapping. */
  const SWIPE_PIXELS = 10;

  /** @type {PointerEvent | undefined} */
  let touch;

  for (const layer of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#fields, #controls"))) {
    layer.addEventListener("pointerdown", (event) => (touch = event.pointerType === "touch" ? event : undefined));

    layer.addEventListener("pointermove", ({ pointerId, clientY }) => {
      if (touch?.pointerId !== pointerId || Math.abs(clientY - touch.clientY) < SWIPE_PIXELS) return;
      canvas.dispatchEvent(new PointerEvent("pointerdown", touch));
      canvas.setPointerCapture(pointerId);
      touch = undefined;
    });

    layer.addEventListener("wheel", (event) => {
      // The game scrolls whatever is under the pointer, so it must hear where that is.
      const move = { pointerType: "mouse", button: -1, clientX: event.clientX, clientY: event.clientY };
      const coalescedEvents = [new PointerEvent("pointermove", move)];
      canvas.dispatchEvent(new PointerEvent("pointermove", { ...move, coalescedEvents }));
      canvas.dispatchEvent(new WheelEvent("wheel", event));
    }, { passive: true });
  }
})();
