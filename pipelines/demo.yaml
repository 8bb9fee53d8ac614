# All five stages in a few minutes on a CPU. Without --data it draws a synthetic set, whose scores say
# nothing about real leaves.
sample: true
defaults:
  imgsz: 128
  batch: 8
  val_every: 4
  mosaic: 0
  scale: 0.2
  hsv_s: 0.2
  hsv_v: 0.2
  calibration_images: 64
stages:
  base: {stage: train-base, model: scd-yolo11n, epochs: 8}
  pruned: {stage: prune, from: base, speedup: 2.0}
  distilled: {stage: distill, from: pruned, teacher: base, method: cwd, epochs: 6, lr: 0.005}
  export: {stage: export, from: distilled, format: openvino, precision: int8}
  benchmark: {stage: benchmark, from: export, seconds: 1}
