# The recipe for deployment, which made the packaged `rice3` model. It needs the `timm` extra.
defaults:
  imgsz: 320
  batch: 16
  val_every: 10
  weight_decay: 0.05
  iou_power: 2
stages:
  teacher: {stage: train-base, model: "timm:convnext_pico.d1_in1k", epochs: 20, val_every: 4}
  base: {stage: train-base, model: paddy-s, epochs: 25}
  pruned:
    stage: prune
    from: base
    speedup: 2
    rule: taylor
    scope: local
    multiple: 16  # with AVX-512, 56 channels take as long as 64
  distilled:
    stage: distill
    from: pruned
    teacher: teacher
    method: soft,cwd
    epochs: 140
    lr: 0.007
  export: {stage: export, from: distilled, format: openvino, precision: int8}
  benchmark: {stage: benchmark, from: export}
