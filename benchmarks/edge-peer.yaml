# A trained stock yolo11n, `best.pt`, distilled as in `edge`. Run it in the run folder of `edge`, for its teacher.
like: edge
stages:
  yolo11n:
    stage: distill
    from: best.pt
    teacher: teacher
    method: soft,cwd
    lean_from: base
    epochs: 60
    lr: 0.007
