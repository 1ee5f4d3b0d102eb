import { definePart } from "../parts";

export const spawnWaveAction = definePart("action", {
  type: "SpawnWaveAction",
  about: "Starts the next wave. It does not fire again until all of that wave is out.",
  role: "starts waves",
  parameters: {},
  create: () => {
    let wave: { readonly isOut: boolean } | undefined;
    return {
      perform: (controls): void =>
        void (wave = wave?.isOut === false ? wave : controls.startWave()),
    };
  },
});
