# Both papers' comparisons, sized for two CPU cores. It shares its first steps with `paper-cpu`.
like: paper-cpu
vary:
  model: [yolov5-v2, yolov5-p]
  rule: [mixed-group-norm, depgraph, lamp, slim]
  method: [cwd, mgd, bckd, mimic]
stages:
  teacher: {stage: train-base, model: yolov8n, epochs: 40}
  base: {stage: train-base, model: scd-yolo11n, epochs: 40}
  $model: {stage: train-base, model: $model, epochs: 40}
  pruned-$rule: {stage: prune, from: base, speedup: 2, rule: $rule, scope: local}
  $rule: {stage: distill, from: pruned-$rule, weight: 0, epochs: 5}
  $method: {stage: distill, from: pruned-mixed-group-norm, teacher: teacher, method: $method, epochs: 5}
  detectors: {stage: benchmark, from: teacher, also: [$model], against: teacher}
  recovery: {stage: benchmark, from: base, also: [$rule, $method], against: mixed-group-norm}
