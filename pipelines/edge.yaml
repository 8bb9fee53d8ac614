# The recipe for deployment, which made the packaged `rice3` model. With a GPU, raise the epochs.
defaults:
  imgsz: 320
  batch: 16
  val_every: 5
  mosaic: 0.8
  scale: 0.4
  hsv_s: 0.5
stages:
  base: {stage: train-base, model: paddy-n, epochs: 180}
  pruned: {stage: prune, from: base, speedup: 1.3, rule: taylor, scope: global}
  distilled: {stage: distill, from: pruned, teacher: base, method: cwd, weight: 0.5, epochs: 50, lr: 0.003}
  export: {stage: export, from: distilled, format: openvino, precision: int8}
  benchmark: {stage: benchmark, from: export}
