// A photograph opens at full size, to pinch and pan. It has an entry in the history, so that Back closes it.
{
  const links = [...document.querySelectorAll("a.photo")];
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  let box;

  const viewer = (link) => {
    const small = link.querySelector("img");
    const [across, down] = ["width", "height"].map((side) => Number(small.getAttribute(side)));
    const pixels = Number(link.dataset.width ?? across);
    const picture = make("img", { src: link.href, alt: small.alt, draggable: false });
    picture.style.aspectRatio = `${across} / ${down}`;
    // The page's copy stands in while the large one loads.
    picture.style.backgroundImage = `url("${small.src}")`;
    const pane = make("div", { className: "pane", tabIndex: 0 });
    pane.append(picture);

    const whole = () => Math.min(pane.clientWidth, (pane.clientHeight * across) / down, pixels);
    // A dot of the screen for each pixel. On a very fine screen that would be hardly larger than in the page.
    const full = Math.max(pixels / devicePixelRatio, Math.min(pixels, 2 * small.width));
    const width = () => picture.getBoundingClientRect().width;

    // The part of the picture that is at (x, y) on the screen stays there.
    const resize = (wanted, x, y) => {
      const before = picture.getBoundingClientRect();
      picture.style.width = `${Math.max(whole(), Math.min(wanted, 3 * pixels))}px`;
      const after = picture.getBoundingClientRect();
      const scale = after.width / before.width;
      pane.scrollBy(after.left + (x - before.left) * scale - x, after.top + (y - before.top) * scale - y);
    };

    // One finger is left to the browser, which scrolls the pane.
    const spread = ([one, other]) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    let widthPerSpread;
    pane.addEventListener("touchstart", ({ touches }) => {
      if (touches.length === 2) widthPerSpread = width() / spread(touches);
    }, { passive: true });
    pane.addEventListener("touchmove", (event) => {
      if (event.touches.length !== 2) return;
      if (event.cancelable) event.preventDefault();
      const [one, other] = event.touches;
      resize(widthPerSpread * spread(event.touches), (one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2);
    }, { passive: false });
    pane.addEventListener("click", (event) => {
      if (event.target === picture) resize(width() > whole() + 1 ? whole() : full, event.clientX, event.clientY);
      else box.close();
    });

    const start = () => {
      picture.style.width = `${full}px`;
      pane.scrollTo((pane.scrollWidth - pane.clientWidth) / 2, (pane.scrollHeight - pane.clientHeight) / 2);
    };
    return { pane, start };
  };

  const open = (link) => {
    const { pane, start } = viewer(link);
    const words = link.closest("figure")?.querySelector("figcaption")?.textContent ?? "";
    const bar = make("p");
    bar.append(make("span", { textContent: words }), make("button", { className: "button", textContent: "Close", onclick: () => box.close() }));
    box = make("dialog", { className: "lightbox", ariaLabel: link.querySelector("img").alt });
    box.append(pane, bar);
    box.addEventListener("close", ({ target }) => {
      target.remove();
      if (target === box && links[history.state?.photo]) history.back();
    });
    document.body.append(box);
    // Closing gives the focus back and scrolls to it, and that may still be on a footnote.
    link.focus({ preventScroll: true });
    box.showModal();
    start();
  };

  const followHistory = () => {
    const link = links[history.state?.photo];
    if (!link) box?.close();
    else if (!box?.open) open(link);
  };

  links.forEach((link, photo) => link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // Going back to an address that ends in a footnote's anchor would jump to that footnote.
    history.replaceState(null, "", location.pathname + location.search);
    history.pushState({ photo }, "");
    followHistory();
  }));
  window.addEventListener("popstate", followHistory);
  followHistory();
}
