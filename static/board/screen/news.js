// The shared screen's newest card. Nobody is there to push it aside, so it takes the corner where it hides the least.
import { useEffect, useRef } from "preact/hooks";
import { Latest } from "../../panels/log/latest.js";
import { html } from "../../ui/index.js";
import { allModels, centreOf } from "../bases.js";
import { timeToRest, toScreen } from "../camera.js";
import { lastAction } from "../motion/playing.js";
import { isWithin } from "../shapes.js";

/** @import { Point } from "../shapes.js" */

const CORNERS = ["bottom left", "top left", "bottom right", "top right"];
/** Room for a base and its name. */
const MARGIN_PX = 40;
/** To hide one spot of the action is as bad as to hide this many bystanders. */
const ACTION_WEIGHT = 10;

/** It stays where it is unless another corner is better. @param {HTMLElement} news */
function takeFreestCorner(news) {
  const models = allModels.peek().flatMap((model) => (model.defeated ? [] : [centreOf(model)]));
  /** The panels may be turned, so the browser is asked where a corner is. @param {string} corner */
  const harmIn = (corner) => {
    news.dataset.corner = corner;
    const { left, top, right, bottom } = news.getBoundingClientRect();
    /** @param {Point[]} spots */
    const hidden = (spots) =>
      spots.filter((at) => isWithin([left, top, right, bottom], toScreen(at), MARGIN_PX)).length;
    return hidden(models) + ACTION_WEIGHT * hidden(lastAction.peek()?.spots ?? []);
  };
  const corners = [news.dataset.corner ?? CORNERS[0], ...CORNERS];
  const harms = corners.map(harmIn);
  news.dataset.corner = corners[harms.indexOf(Math.min(...harms))];
}

export function News() {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const news = /** @type {HTMLElement} */ (element.current);
    let timer = 0;
    const placeAtRest = () => {
      clearTimeout(timer);
      timer = window.setTimeout(() => (timeToRest() ? placeAtRest() : takeFreestCorner(news)), timeToRest());
    };
    const observer = new ResizeObserver(placeAtRest);
    observer.observe(news);
    const stopWatching = lastAction.subscribe(placeAtRest);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
      stopWatching();
    };
  }, []);
  return html`<div ref=${element} class="screen-news"><${Latest} onScreen /></div>`;
}
