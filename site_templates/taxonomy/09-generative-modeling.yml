slug: generative-modeling
name: Generative modeling
name_zh: 生成建模
topics:
  generative-models:
    name: Generative models
    name_zh: 生成模型
    description: Learning to sample from a data distribution.
    description_zh: 学习从数据分布中采样。
    cues: [generative model, generative modeling, generative AI, deep generative]
  diffusion-models:
    name: Diffusion models
    name_zh: 扩散模型
    description: Generating by learning to reverse noise.
    description_zh: 通过学习逆转加噪过程来生成。
    cues: [diffusion model, diffusion, score matching, DDPM, denoising diffusion, diffusion transformer,
      classifier-free guidance, DiT]
    hints: [score-based]
    except: [reaction-diffusion, graph diffusion, heat diffusion, information diffusion, diffusion MRI]
  diffusion-transformers:
    name: Diffusion transformers
    name_zh: 扩散 Transformer
    description: Transformer backbones for diffusion, and how to run them faster.
    description_zh: 扩散模型的 Transformer 骨干及其加速。
    cues: [diffusion transformer, DiT, MMDiT]
  flow-matching:
    name: Flow matching
    name_zh: 流匹配
    description: Learning a velocity field from noise to data.
    description_zh: 学习从噪声到数据的速度场。
    cues: [flow matching, rectified flow, mean-flow]
    hints: [flow-based]
    related: [flow model, stochastic interpolant, flow policy, flow map]
  fast-sampling:
    name: Few-step generation
    name_zh: 少步生成
    description: Making diffusion and flow models fast.
    description_zh: 加速扩散模型和流模型。
    cues: [consistency model, few-step, one-step generation, diffusion distillation, one-step diffusion,
      consistency distillation, diffusion acceleration, fast sampling, distribution matching distillation,
      step distillation, sampling acceleration]
  controllable-generation:
    name: Guidance and controllable generation
    name_zh: 引导与可控生成
    description: Steering a generator towards conditions, subjects or rewards.
    description_zh: 引导生成模型符合给定的条件、主体或奖励。
    cues: [controllable generation, classifier-free guidance, conditional generation, controllable, ControlNet,
      guided generation, subject-driven, constrained generation, customization, guided diffusion]
    hints: [guidance]
  image-generation:
    name: Image generation
    name_zh: 图像生成
    description: Making images, from text or otherwise.
    description_zh: 根据文本或其他条件生成图像。
    cues: [image generation, text-to-image, image synthesis, T2I, visual generation, image generative]
    related: [ImageNet 256, FID]
  text-to-image:
    name: Text-to-image models
    name_zh: 文生图模型
    description: Drawing what a prompt describes.
    description_zh: 画出提示所描述的内容。
    cues: [text-to-image, T2I]
    hints: [Stable Diffusion]
  image-editing:
    name: Image editing
    name_zh: 图像编辑
    description: Changing part of an image and keeping the rest.
    description_zh: 修改图像的一部分，保留其余内容。
    cues: [image editing, object removal, object insertion, image edit]
    hints: [editing]
    related: [inpainting, virtual try-on, video editing, edit]
  style-transfer:
    name: Style transfer
    name_zh: 风格迁移
    description: Redrawing content in another style or domain.
    description_zh: 以另一种风格或在另一个域中重绘内容。
    cues: [style transfer, image-to-image translation, stylization]
    related: [colorization, image translation, style]
  video-generation:
    name: Video generation
    name_zh: 视频生成
    description: Making and editing video.
    description_zh: 生成和编辑视频。
    cues: [video generation, video diffusion, text-to-video, image-to-video, video editing, video synthesis,
      video prediction, T2V, video generative, I2V]
    related: [generated video]
  autoregressive-generation:
    name: Autoregressive generation
    name_zh: 自回归生成
    description: Generating images and other data a token or a scale at a time.
    description_zh: 逐词元或逐尺度地生成图像等数据。
    cues: [auto-regressive, autoregressive model, visual autoregressive, next-scale prediction, autoregression]
  gans:
    name: Generative adversarial networks
    name_zh: 生成对抗网络
    description: A generator trained against a discriminator.
    description_zh: 与判别器对抗训练的生成器。
    cues: [generative adversarial, GAN, StyleGAN]
  autoencoders:
    name: Autoencoders and VAEs
    name_zh: 自编码器与变分自编码器
    description: Latent-variable models that encode and reconstruct.
    description_zh: 先编码再重建的隐变量模型。
    cues: [variational auto-encoder, VAE]
    hints: [latent variable model, auto-encoder]
    except: [sparse autoencoder, masked autoencoder]
  energy-based-models:
    name: Energy-based models
    name_zh: 能量模型
    description: Models that give each input an energy.
    description_zh: 为每个输入赋予能量值的模型。
    cues: [energy-based, EBM, Boltzmann machine]
    related: [density estimation, probabilistic circuit]
  normalizing-flows:
    name: Normalizing flows
    name_zh: 归一化流
    description: Invertible networks with exact likelihoods.
    description_zh: 可精确计算似然的可逆网络。
    cues: [normalizing flow, invertible neural network, invertible network]
