# The YOLOv5 paper's comparison over five seeds, with flips and colour changes only. It gives no schedule,
# so this takes the SCD paper's.
like: paper
defaults: {mosaic: 0, scale: 0, translate: 0}
vary:
  model: [yolov8n, yolov5-v2, yolov5-p]
  seed: [0, 1, 2, 3, 4]
stages:
  $model-s$seed: {stage: train-base, model: $model, seed: $seed}
  benchmark: {stage: benchmark, from: yolov8n-s0, also: [$model-s$seed], against: yolov8n-s0}
