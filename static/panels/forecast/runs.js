/** This table's forecasts, as the server last told of them. */

import { computed, signal } from "@preact/signals";
import { api, tablePath } from "../../net/api.js";
import { openPanel } from "../../state.js";

/** @import { Forecasts, ForecastView } from "../../net/types.js" */

export const PANEL = "forecast";
export const EVERYBODY = Symbol("every side");

/** The latest and the one before it, oldest first. */
export const runs = signal(/** @type {ForecastView[]} */ ([]));
export const latest = computed(() => runs.value.at(-1));

/** Whose falls the heat map shows: a side's, everybody's or nobody's. */
export const heatOf = signal(/** @type {string | symbol | null} */ (EVERYBODY));

/** The heat map is on the board only while the panel is open. */
export const heat = computed(() => {
  const spots = (openPanel.value === PANEL && latest.value?.heat) || [];
  return spots.filter(({ side }) => heatOf.value === EVERYBODY || side === heatOf.value);
});

let asked = 0;

/** An answer that a later request has overtaken is dropped. @param {Promise<Forecasts>} request */
async function take(request) {
  const number = ++asked;
  const { forecasts } = await request;
  if (number === asked) runs.value = forecasts;
}

export const refresh = () => take(api.get(tablePath("/forecasts")));

/** @param {number} fights */
export const start = (fights) => take(api.post(tablePath("/forecasts"), { fights }));

/** @param {ForecastView} run */
export const stop = ({ id }) => take(api.post(tablePath(`/forecasts/${id}/stop`)));

export function openForecast() {
  openPanel.value = PANEL;
}
