import { computed } from "@preact/signals";
import { controls, view } from "../../net/session.js";
import { selectedModel } from "../../state.js";

/** The model whose budget matters to this user now: the selected one if it is theirs, else theirs whose turn it is. */
export const actingModel = computed(() => {
  const { models, active } = view.value;
  const candidates = [selectedModel.value, ...active.map((id) => models[id])];
  return candidates.find((model) => model?.budget && controls(model.id)) ?? null;
});
