# The SCD paper's ablation (Table 2) and its sweep of the distillation weight (Figure 11), at 320 px.
like: paper-cpu
defaults: {val_every: 10}
vary:
  model: [yolo11n, yolo11n-starnet, yolo11n-starnet-star, scd-yolo11n]
  weight: [0, 0.5, 1, 1.5, 2, 2.5]
stages:
  $model: {stage: train-base, model: $model, epochs: 7}
  pruned: {stage: prune, from: scd-yolo11n, speedup: 2, rule: mixed-group-norm, scope: local}
  weight-$weight:
    stage: distill
    from: pruned
    teacher: yolov8n-rice8.pt
    method: cwd
    distill_weight: $weight
    epochs: 3
    lr: 0.005
  ablation: {stage: benchmark, from: weight-1.5, also: [$model, weight-0], against: yolo11n, seconds: 0.1}
  sweep: {stage: benchmark, from: weight-0, also: [weight-$weight], against: weight-1.5, seconds: 0.1}
