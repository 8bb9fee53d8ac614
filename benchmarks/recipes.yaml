# Screens the long recipes of `compress`. Each student sees 80,000 images, and is scored once, on val.
# ricecompress run benchmarks/recipes.yaml --data data.yaml --set rebuild.from=best.pt --set distill.teacher=best.pt
defaults:
  batch: 32
  epochs: 20
  epoch_images: 4000
  val_every: 20
  warmup_epochs: 0.5
  flipud: 0
  transpose: 0
stages:
  slim: {stage: rebuild, imgsz: 192, multiple: 16}
  slim-soft: {stage: distill, from: slim, method: soft, lr: 0.002}
  slim-mild: {stage: distill, from: slim, method: soft, lr: 0.002, mosaic: 0, scale: 0.25, hsv_s: 0.4, hsv_v: 0.25}
  slim-cwd: {stage: distill, from: slim, method: "soft,cwd", lr: 0.002}
  slim-rate: {stage: distill, from: slim, method: soft, lr: 0.005}
  paddy: {stage: rebuild, model: paddy-m, imgsz: 224}
  paddy-cwd: {stage: distill, from: paddy, method: "soft,cwd", lr: 0.005}
  paddy-mild: {stage: distill, from: paddy, method: "soft,cwd", lr: 0.005, mosaic: 0, scale: 0.25, hsv_s: 0.4, hsv_v: 0.25}
  paddy-soft: {stage: distill, from: paddy, method: soft, lr: 0.005}
  paddy-mixup: {stage: distill, from: paddy, method: "soft,cwd", lr: 0.005, mixup: 0.5}
  paddy-long: {stage: distill, from: paddy, method: "soft,cwd", lr: 0.005, epoch_images: 20000}
  pruned: {stage: prune, from: slim-soft, speedup: 2.25, multiple: 16}
  pruned-soft: {stage: distill, from: pruned, method: soft, lr: 0.002}
