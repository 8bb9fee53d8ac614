# The SCD paper's ablation (Table 2) and its sweep of the distillation weight (Figure 11), at 320 px.
like: paper-cpu
defaults: {batch: 32, val_every: 10}
vary:
  model: [yolo11n, yolo11n-starnet, yolo11n-starnet-star, scd-yolo11n, scd-yolo11n-eq]
  weight: [0, 0.5, 1, 1.5, 2, 2.5]
stages:
  teacher: {stage: train-base, model: yolov8n, epochs: 40}
  $model: {stage: train-base, model: $model, epochs: 40}
  pruned: {stage: prune, from: scd-yolo11n, speedup: 2, rule: mixed-group-norm, scope: local}
  weight-$weight: {stage: distill, from: pruned, teacher: teacher, method: cwd, distill_weight: $weight, epochs: 30, lr: 0.005}
  ablation: {stage: benchmark, from: weight-1.5, also: [$model, teacher], against: yolo11n, seconds: 0.1}
  sweep: {stage: benchmark, from: weight-0, also: [weight-$weight], against: weight-0, seconds: 0.1}
