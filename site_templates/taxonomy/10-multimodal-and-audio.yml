slug: multimodal-and-audio
name: Multimodal learning and audio
name_zh: 多模态与音频
topics:
  multimodal-learning:
    name: Multimodal learning
    name_zh: 多模态学习
    description: Learning from several kinds of signal together.
    description_zh: 同时从多种信号中学习。
    cues: [multi-modal, cross-modal, multi-modality, missing modality, modality gap, omni-modal]
  vision-language-models:
    name: Vision-language models
    name_zh: 视觉语言模型
    description: Models that read images and text together.
    description_zh: 同时理解图像和文本的模型。
    cues: [vision-language model, VLM, vision-language, LVLM, visual language model, vision and language]
    except: [vision-language-action, vision-language navigation, vision-and-language navigation]
  multimodal-llms:
    name: Multimodal LLMs
    name_zh: 多模态大语言模型
    description: Large language models that also see or hear.
    description_zh: 还能看或听的大语言模型。
    cues: [multi-modal large language model, MLLM, multi-modal LLM, large multi-modal model, LMM,
      multi-modal language model, multi-modal large model]
  unified-multimodal-models:
    name: Unified multimodal models
    name_zh: 统一多模态模型
    description: One model that both understands and generates several modalities.
    description_zh: 用一个模型理解并生成多种模态。
    cues: [unified multi-modal, unified model, understanding and generation, multi-modal generation, any-to-any,
      interleaved generation, UMM]
  clip:
    name: Image-text pretraining
    name_zh: 图文预训练
    description: CLIP and other models that embed images and text in one space.
    description_zh: CLIP 等把图像和文本嵌入同一空间的模型。
    cues: [CLIP, contrastive language-image, language-image pre-training, vision-language pre-training,
      image-text retrieval, cross-modal retrieval, vision-language alignment, SigLIP]
  visual-reasoning:
    name: Visual reasoning and question answering
    name_zh: 视觉推理与问答
    description: Answering questions that need both looking and thinking.
    description_zh: 回答既要观察又要思考的问题。
    cues: [visual reasoning, multi-modal reasoning, visual question answering, VQA, thinking with images,
      vision-language reasoning, visual chain-of-thought, video reasoning]
  spatial-reasoning:
    name: Spatial and physical reasoning
    name_zh: 空间与物理推理
    description: Understanding where things are and how they behave.
    description_zh: 理解物体的位置及其行为规律。
    cues: [spatial reasoning, spatial intelligence, spatial understanding, physical reasoning, 3D reasoning,
      spatial cognition, spatial relation]
    related: [intuitive physics, 3D scene understanding]
  visual-grounding:
    name: Visual grounding
    name_zh: 视觉定位
    description: Linking words to regions and moments.
    description_zh: 把词语对应到图像区域和视频片段。
    cues: [visual grounding, referring expression, temporal grounding, referring, reasoning segmentation,
      video grounding, moment retrieval]
    hints: [grounding]
    related: [scene graph]
  captioning:
    name: Captioning
    name_zh: 图像与视频描述
    description: Describing images, video and sound in words.
    description_zh: 用文字描述图像、视频和声音。
    cues: [captioning, caption, captioner]
  video-understanding:
    name: Video understanding
    name_zh: 视频理解
    description: Answering and reasoning about what happens in video.
    description_zh: 就视频内容进行问答和推理。
    cues: [video understanding, video question answering, long video, video-LLM, video reasoning,
      video large language model, video-language, temporal grounding, VideoQA, streaming video, video comprehension,
      video QA]
    related: [action recognition, egocentric, temporal action, video representation, video retrieval, video]
    except: [long video generation]
  action-recognition:
    name: Action recognition
    name_zh: 动作识别
    description: Naming and locating what people do.
    description_zh: 识别并定位人的动作。
    cues: [action recognition, activity recognition, temporal action, action detection, action segmentation,
      action anticipation, skeleton-based, action localization]
  documents:
    name: Documents and charts
    name_zh: 文档与图表
    description: Reading pages, charts and text in images.
    description_zh: 读懂页面、图表和图像中的文字。
    cues: [document understanding, OCR, chart, document parsing, optical character recognition, text recognition,
      document retrieval, SVG, vector graphics, handwriting, document image, scene text]
  speech:
    name: Speech
    name_zh: 语音
    description: Recognising, understanding and conversing in speech.
    description_zh: 语音的识别、理解与对话。
    cues: [speech, speech recognition, text-to-speech, ASR, TTS, spoken, voice]
    hints: [speaker]
    except: [hate speech, part-of-speech]
  speech-synthesis:
    name: Speech synthesis
    name_zh: 语音合成
    description: Making and converting voices.
    description_zh: 合成和转换语音。
    cues: [text-to-speech, TTS, speech synthesis, speech generation, voice conversion, vocoder, voice cloning]
  audio:
    name: Audio
    name_zh: 音频
    description: Understanding and generating sound.
    description_zh: 理解和生成声音。
    cues: [audio, sound, acoustic, audio-visual, audio-language model, source separation]
  music:
    name: Music
    name_zh: 音乐
    description: Composing, transcribing and understanding music.
    description_zh: 音乐的创作、转录与理解。
    cues: [music, musical, song, singing, MIDI]
