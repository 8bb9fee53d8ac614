# The SCD paper's Figures 8 and 9: where local and global pruning take their channels. Nothing is recovered.
like: paper
vary:
  scope: [local, global]
  speedup: [1.5, 2, 3, 4]
stages:
  base: {stage: train-base, model: scd-yolo11n}
  $scope-x$speedup: {stage: prune, from: base, speedup: $speedup, scope: $scope}
