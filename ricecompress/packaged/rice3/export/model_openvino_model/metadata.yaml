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
  2: blast
stride: 32
task: detect
