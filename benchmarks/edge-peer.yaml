# A stock yolo11n with the best of the edge recipe. Run it in the run folder of `edge`, whose teacher it uses.
like: edge
stages:
  yolo11n-base: {stage: train-base, model: yolo11n, epochs: 25}
  yolo11n:
    stage: distill
    from: yolo11n-base
    teacher: teacher
    method: soft,cwd
    lean_from: base
    epochs: 60
    lr: 0.007
