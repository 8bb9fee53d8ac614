# Pruning a user's checkpoint, beside what they could do without us. Run it with recovery.py.
defaults: {epochs: 30, val_every: 5, rule: taylor, scope: global}
vary:
  speedup: [2, 4]
  size: [224, 160]
  method: [cwd, ultralytics]
  seed: [0, 1]
stages:
  control-s$seed: {stage: distill, from: CHECKPOINT, weight: 0, seed: $seed}
  px$size-s$seed: {stage: distill, from: CHECKPOINT, weight: 0, imgsz: $size, seed: $seed}
  x$speedup: {stage: prune, from: CHECKPOINT, speedup: $speedup}
  finetuned-x$speedup-s$seed: {stage: distill, from: x$speedup, weight: 0, seed: $seed}
  $method-x$speedup-s$seed: {stage: distill, from: x$speedup, method: $method, seed: $seed}
