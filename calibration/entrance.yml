%YAML:1.0
---
# OpenCV FileStorage. A camera 3.5 m above the origin, looking along y and 25 degrees down.
image_width: 1920
image_height: 1080
camera_matrix: !!opencv-matrix
   rows: 3
   cols: 3
   dt: d
   data: [ 1500, 0, 960, 0, 1500, 540, 0, 0, 1 ]
distortion_coefficients: !!opencv-matrix
   rows: 1
   cols: 5
   dt: d
   data: [ -0.12, 0.03, 0, 0, 0 ]
rvec: !!opencv-matrix
   rows: 3
   cols: 1
   dt: d
   data: [ 2.00713, 0, 0 ]
tvec: !!opencv-matrix
   rows: 3
   cols: 1
   dt: d
   data: [ 0, 3.17208, 1.47916 ]
