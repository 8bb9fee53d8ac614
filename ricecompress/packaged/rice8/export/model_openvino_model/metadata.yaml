batch: 1
channels: 3
description: paddy-s, exported by ricecompress
end2end: false
imgsz:
- 320
- 320
names:
  0: bacterial_blight
  1: brown_spot
  2: healthy
  3: blast
  4: leaf_scald
  5: narrow_brown_spot
  6: neck_blast
  7: hispa
stride: 32
task: detect
