slug: computer-vision
name: Computer vision
name_zh: 计算机视觉
topics:
  image-recognition:
    name: Image recognition
    name_zh: 图像识别
    description: Classifying, matching and retrieving images.
    description_zh: 图像的分类、匹配与检索。
    cues: [image classification, object recognition, image recognition, visual recognition, image retrieval,
      re-identification, fine-grained classification, fine-grained visual]
    related: [image classifier, computer vision, place recognition]
  object-detection:
    name: Object detection
    name_zh: 目标检测
    description: Finding and naming the objects in a scene.
    description_zh: 找出并识别场景中的物体。
    cues: [object detection, object detector, DETR, YOLO, 3D detection, open-vocabulary detection]
    related: [object counting, detector]
  segmentation:
    name: Segmentation
    name_zh: 图像分割
    description: Labelling every pixel or point.
    description_zh: 为每个像素或点标注类别。
    cues: [segmentation, segment anything, semantic segmentation, instance segmentation, panoptic]
    related: [matting, segmenting]
    except: [binary segmentation, time-series segmentation, word segmentation, text segmentation,
      sentence segmentation, market segmentation, customer segmentation, sequence segmentation]
    needs: [image, video, pixel, mask, vision, visual, scene, object, 3D, medical, semantic, tumor, organ, lesion,
      MRI, point cloud]
  tracking:
    name: Tracking and optical flow
    name_zh: 跟踪与光流
    description: Following objects and points through time.
    description_zh: 随时间跟踪物体和点。
    cues: [object tracking, optical flow, point tracking, visual tracking, scene flow, motion estimation,
      event camera]
    hints: [tracking, tracker]
    except: [state tracking]
  image-restoration:
    name: Image restoration
    name_zh: 图像复原
    description: Removing noise, blur and other damage.
    description_zh: 去除噪声、模糊等退化。
    cues: [image restoration, super-resolution, image denoising, deblurring, image enhancement, low-light, dehazing,
      low-level vision, video restoration, deraining, super-resolved]
    hints: [restoration]
    related: [image fusion]
  super-resolution:
    name: Super-resolution
    name_zh: 超分辨率
    description: Recovering fine detail from coarse images and signals.
    description_zh: 从粗糙的图像和信号中恢复细节。
    cues: [super-resolution]
  quality-assessment:
    name: Visual quality assessment
    name_zh: 视觉质量评价
    description: Predicting how good an image or video looks.
    description_zh: 预测图像或视频的观感质量。
    cues: [image quality assessment, quality assessment, IQA, aesthetic, perceptual metric]
  inverse-problems:
    name: Inverse problems and imaging
    name_zh: 逆问题与计算成像
    description: Recovering a signal from indirect measurements.
    description_zh: 从间接测量中恢复信号。
    cues: [inverse problem, computational imaging, compressed sensing, phase retrieval, MRI reconstruction,
      compressive sensing, CT reconstruction]
    related: [tomography, image reconstruction, posterior sampling]
  neural-compression:
    name: Image, video and data compression
    name_zh: 图像、视频与数据压缩
    description: Learned codecs.
    description_zh: 通过学习得到的编解码器。
    cues: [image compression, video compression, neural compression, rate-distortion, lossless compression,
      data compression, lossy compression, entropy coding]
    hints: [codec]
  faces-and-avatars:
    name: Faces and avatars
    name_zh: 人脸与数字人
    description: Recognising, modelling and animating people's looks.
    description_zh: 人物外观的识别、建模与动画。
    cues: [face recognition, avatar, talking head, facial, portrait, digital human, face generation, talking face,
      lip sync, gaze estimation, face swapping]
  human-motion:
    name: Human pose and motion
    name_zh: 人体姿态与运动
    description: Estimating and generating how bodies move.
    description_zh: 估计和生成人体运动。
    cues: [human motion, motion generation, human pose, text-to-motion, motion synthesis, human-object interaction,
      motion capture, character animation, human mesh, hand pose, dance]
    related: [gesture, skeleton-based, hand-object]
  remote-sensing:
    name: Remote sensing
    name_zh: 遥感
    description: Satellite, aerial and geographic data.
    description_zh: 卫星、航空和地理数据。
    cues: [remote sensing, earth observation, satellite, geo-spatial, aerial imagery, SAR]
    related: [geo-localization, hyperspectral]
  3d-reconstruction:
    name: 3D reconstruction
    name_zh: 三维重建
    description: Recovering shape and motion from images.
    description_zh: 从图像中恢复形状和运动。
    cues: [3D reconstruction, 4D reconstruction, scene reconstruction, surface reconstruction, structure-from-motion,
      multi-view stereo, 3D vision, 3D computer vision, shape reconstruction]
    related: [reconstruction]
  gaussian-splatting:
    name: Gaussian splatting
    name_zh: 高斯泼溅
    description: Scenes made of many small Gaussians.
    description_zh: 由大量小高斯体构成的场景。
    cues: [Gaussian splatting, 3DGS, 3D Gaussian, splatting, Gaussian primitive, 4DGS, Gaussian splat]
  view-synthesis:
    name: View synthesis and neural rendering
    name_zh: 新视角合成与神经渲染
    description: Drawing a scene from new viewpoints or in new light.
    description_zh: 从新视角或在新光照下渲染场景。
    cues: [novel view synthesis, view synthesis, NeRF, radiance field, neural rendering, inverse rendering,
      differentiable rendering, relighting]
    hints: [rendering]
  3d-generation:
    name: 3D generation
    name_zh: 三维生成
    description: Making shapes, scenes and designs.
    description_zh: 生成形状、场景和设计。
    cues: [3D generation, text-to-3D, scene generation, mesh generation, shape generation, 4D generation, image-to-3D,
      3D generative, CAD, 3D asset, 3D editing, scene synthesis, texture generation, 3D content]
    related: [3D shape]
  point-clouds:
    name: Point clouds
    name_zh: 点云
    description: Perception from sets of 3D points.
    description_zh: 基于三维点集的感知。
    cues: [point cloud]
    related: [scene understanding, 3D perception, occupancy prediction, 3D understanding, 3D object detection,
      3D visual grounding, LiDAR, 3D scene understanding]
  depth-estimation:
    name: Depth estimation
    name_zh: 深度估计
    description: How far away each pixel is.
    description_zh: 估计每个像素的远近。
    cues: [depth estimation, monocular depth, stereo matching, depth completion, metric depth, depth prediction,
      geometry estimation]
  pose-estimation:
    name: Pose estimation and matching
    name_zh: 位姿估计与匹配
    description: Where objects, bodies and cameras are, and which points correspond.
    description_zh: 物体、人体和相机的位姿，以及点之间的对应关系。
    cues: [pose estimation, camera pose, image matching, visual localization, object pose]
    related: [registration, feature matching, key-point]
