# The recipe for deployment, which made the packaged `rice3` model. It needs the `timm` extra.
defaults:
  imgsz: 320
  batch: 16
  val_every: 10
  weight_decay: 0.05
  iou_power: 2
  start_bins: null  # Paddy's heads have only 8
stages:
  base: {stage: train-base, model: paddy-n, epochs: 25}
  teacher: {stage: train-base, model: "timm:convnext_pico.d1_in1k", epochs: 20, val_every: 4, lean_from: base}
  pruned: {stage: prune, from: base, speedup: 1.15, rule: taylor, scope: local}
  distilled:
    stage: distill
    from: pruned
    teacher: teacher
    method: soft,cwd
    lean_from: base
    epochs: 140
    lr: 0.007
  export: {stage: export, from: distilled, format: openvino, precision: int8}
  benchmark: {stage: benchmark, from: export}
