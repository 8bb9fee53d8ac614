# The recipe for deployment, which made the packaged `rice8` model. It needs the `timm` extra, and is sized for a GPU.
defaults:
  imgsz: 320
  weight_decay: 0.05
  scale: 0.6
stages:
  teacher: {stage: train-base, model: "timm:vit_small_patch14_reg4_dinov2.lvd142m", epochs: 32, batch: 32, val_every: 4}
  base: {stage: rebuild, from: teacher, model: paddy-s, levels: all}
  distilled:
    stage: distill
    from: base
    teacher: teacher
    method: soft,cwd
    epochs: 250
    batch: 64
    lr: 0.007
    mixup: 0.5
    close_mosaic: 0.04
    val_every: 10
  export: {stage: export, from: distilled, format: openvino, precision: int8}
  benchmark: {stage: benchmark, from: export}
